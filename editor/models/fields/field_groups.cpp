#include "editor/models/fields/field_groups.h"

#include "model/base/link_kind.h"
#include "model/content/look.h"

#include <QCoreApplication>

#include <algorithm>

namespace espalier::editor {
namespace {

using content::Field;
using content::FieldType;
using content::Kind;

struct FieldGroups {
    Q_DECLARE_TR_FUNCTIONS(FieldGroups)
};

constexpr auto identityFields = std::to_array<std::string_view>({"name", "id", "version", "icon", "description"});

bool isOneOf(const Field& field, std::initializer_list<std::string_view> names)
{
    return std::ranges::find(names, field.name) != names.end();
}

bool isRequirement(const Field& field)
{
    using enum FieldType;
    return field.type == Dependencies || field.type == Tier || field.type == Tiers || field.type == Needs ||
           std::ranges::count(linkKinds, field.name, &LinkTraits::field) > 0 ||
           isOneOf(field, {"start", "any_count", "min_spent", "one_start", "link_rank"});
}

bool isInWeb(const content::Content& content, Kind kind, int entry)
{
    if (kind != Kind::Skill && kind != Kind::Discipline)
        return false;
    const int discipline = kind == Kind::Skill ? content.skills[entry].discipline : entry;
    return discipline != content::none && content.disciplines[discipline].shape == Shape::Web;
}

bool hasEffect(const content::Content& content, Kind kind, int entry, const Field& field)
{
    if (kind == Kind::Discipline && isOneOf(field, {"direction", "lines", "slots", "rows"}))
        return !isInWeb(content, kind, entry);
    if (kind == Kind::Rule && isOneOf(field, {"ordered", "adjacent"})) {
        const content::Rule& rule = content.rules[entry];
        return !rule.combine.empty() || !rule.cancel.empty() || hasField(rule, field);
    }
    return kind != Kind::Stat || field.name != "base" || !content.stats[entry].formula;
}

/// Whether something else in the mods makes a field worth showing, though no entry gives it yet.
bool isCalledFor(const content::Content& content, Kind kind, int entry, const Field& field)
{
    if (field.type == FieldType::Unlocks)
        return hasSpells(content);
    if (field.sinceFormat == 1 || kind == Kind::Tag || kind == Kind::Build)
        return true;
    if (field.refers == Kind::Stat || field.refers == Kind::Tag)
        return content.count(field.refers) > 0;
    if (isOneOf(field, {"neighbours", "start", "one_start"}))
        return isInWeb(content, kind, entry);
    if (isOneOf(field, {"frame", "size", "color"}))
        return content::lookOf(content, entry) != content::Look();
    return isOneOf(field, {"shape", "direction", "modes"});
}

} // namespace

QString groupLabel(FieldGroup group)
{
    const std::array labels{FieldGroups::tr("General"),   FieldGroups::tr("Behaviour"), FieldGroups::tr("Requirements"),
                            FieldGroups::tr("Game data"), FieldGroups::tr("Look"),      FieldGroups::tr("Animation"),
                            FieldGroups::tr("Upkeep")};
    return labels.at(static_cast<std::size_t>(group));
}

FieldGroup groupOf(Kind kind, const Field& field)
{
    if (field.type == FieldType::Data)
        return FieldGroup::Data;
    if (isOneOf(field, {"aliases", "allow", "format"}))
        return FieldGroup::Upkeep;
    if (std::ranges::count(identityFields, field.name) > 0 || kind == Kind::Element)
        return FieldGroup::General;
    if (kind == Kind::Spellbar)
        return field.analysed || field.isList() ? FieldGroup::Behaviour : FieldGroup::Animation;
    if (kind != Kind::Mod && kind != Kind::Discipline && kind != Kind::Skill && kind != Kind::Tag)
        return FieldGroup::Behaviour;
    if (isRequirement(field))
        return FieldGroup::Requirements;
    using enum FieldType;
    const bool isLook = field.type == Choice || field.type == Color || field.type == Slots || field.type == Pin;
    return isLook ? FieldGroup::Layout : FieldGroup::General;
}

std::vector<const Field*> fieldsByUse(Kind kind)
{
    std::vector<const Field*> fields;
    for (const Field& field : content::fieldsOf(kind))
        fields.push_back(&field);
    std::ranges::stable_sort(fields, {}, [kind](const Field* field) {
        return std::pair(groupOf(kind, *field), std::ranges::find(identityFields, field->name));
    });
    return fields;
}

bool hasSpells(const content::Content& content)
{
    return !content.elements.empty() || !content.rules.empty() || !content.spells.empty() ||
           !content.spellbar.given.empty() || !content.spellbar.patches.empty();
}

content::FieldSet fieldsInUse(const content::Content& content, Kind kind)
{
    content::FieldSet fields;
    for (int entry = 0, count = content.count(kind); entry < count; ++entry)
        fields |= content.entry(kind, entry).given;
    return fields;
}

Relevance relevanceOf(const content::Content& content, Kind kind, int entry, const Field& field,
                      const content::FieldSet& inUse)
{
    if (!hasEffect(content, kind, entry, field) && !content.entry(kind, entry).misread.contains(field))
        return Relevance::None;
    return inUse.contains(field) || isCalledFor(content, kind, entry, field) ? Relevance::Plain : Relevance::Spare;
}

} // namespace espalier::editor
