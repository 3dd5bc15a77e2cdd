#include "model/content/fields/fields.h"

#include "model/content/fields/codec.h"
#include "model/content/fields/key_paths.h"
#include "model/content/format.h"
#include "model/content/text.h"

#include <fmt/core.h>

namespace espalier::content {
namespace {

Value wholeFieldValue(const Content& content, Kind kind, int index, const Field& field)
{
    if (field.type == FieldType::Tier) {
        const Skill& skill = content.skills[index];
        if (skill.discipline != none && !content.disciplines[skill.discipline].tiers.empty())
            return Value::ofText(content.disciplines[skill.discipline].tiers[skill.tier].id);
    }
    return field.codec->write(content, field, content.entry(kind, index));
}

/// A rule is shown with the fields of its own type alone.
bool isOfOtherRuleType(const Rule& rule, const Field& field, const Value& value)
{
    const bool part = field.refers == Kind::Element;
    return (part && value.items().empty()) || (field.name == "max" && rule.type != Rule::Type::Limit);
}

} // namespace

bool Field::isList() const
{
    using enum FieldType;
    return type == Words || type == References || type == Unlocks || type == Prerequisites || type == Parts ||
           type == Tiers || type == Dependencies || type == Options || type == Takes || type == CastModes;
}

bool Field::hasKeys() const
{
    using enum FieldType;
    return type == Data || type == Needs || type == Pin || type == Cost || type == Effects || type == Expectations;
}

const Field* findField(Kind kind, std::string_view path)
{
    const std::string_view name = splitPath(path).first;
    const auto isSpelt = [name](std::string_view word) {
        return word.size() == name.size() && equalIgnoringCase(word, name);
    };
    for (const Field& field : fieldsOf(kind)) {
        if (isSpelt(field.name) || (!name.empty() && isSpelt(field.otherSpelling)))
            return &field;
    }
    return nullptr;
}

Value defaultOf(Kind kind, const Field& field)
{
    return field.codec->write(Content(), field, *blankEntry(kind));
}

Value fieldValue(const Content& content, Kind kind, int index, std::string_view path)
{
    const Field* field = findField(kind, path);
    if (!field)
        return {};
    const Value whole = wholeFieldValue(content, kind, index, *field);
    const std::string_view within = splitPath(path).second;
    return within.empty() ? whole : valueAtKey(content, none, index, *field, whole, within);
}

Value describe(const Content& content, Kind kind, int index)
{
    std::vector<Member> members;
    members.reserve(fieldsOf(kind).size());
    for (const Field& field : fieldsOf(kind)) {
        // What came after the first format stays out of sight until it is used.
        const bool isLater = field.sinceFormat > formatOf(kind);
        if (isLater && !hasField(content.entry(kind, index), field))
            continue;
        const bool isFormat = kind == Kind::Mod && field.name == "format";
        Value value = isFormat ? Value::ofInteger(formatUsedBy(content.mods[index]))
                               : wholeFieldValue(content, kind, index, field);
        if (isLater && isBlankOrEmpty(value))
            continue;
        if (kind != Kind::Rule || !isOfOtherRuleType(content.rules[index], field, value))
            members.push_back({std::string(field.name), std::move(value)});
    }
    return Value::ofMap(std::move(members));
}

Value describe(const Content& content)
{
    std::vector<Member> sections;
    for (const Kind kind : allKinds) {
        if (formatOf(kind) > 1 && content.count(kind) == 0)
            continue;
        std::vector<Value> entries;
        entries.reserve(content.count(kind));
        for (int index = 0; index < content.count(kind); ++index)
            entries.push_back(describe(content, kind, index));
        sections.push_back({std::string(kind == Kind::Mod ? "mods" : sectionOf(kind)),
                            kind == Kind::Spellbar ? entries.front() : Value::ofList(std::move(entries))});
    }
    return Value::ofMap(std::move(sections));
}

Result<void> validate(const Content& content, int mod, Kind kind, const Field& field, const Value& value)
{
    if (isUnset(field, value))
        return {};
    const SourceEntry holder;
    Reader reader(content, {mod, nullptr, &holder}, kind);
    field.codec->read(reader, field, value, *blankEntry(kind));
    for (const Diagnostic& problem : reader.problems()) {
        if (problem.isError() || problem.code == Code::UnknownKey)
            return fail(problem.message);
    }
    for (const auto& [ignored, end] : reader.takeUnresolved()) {
        if (content.findFrom(mod, end.wanted, end.id) != none)
            continue;
        const auto elsewhere = content.lookUp(end.wanted, end.id);
        return fail(elsewhere ? fmt::format("write {} in full", content.entry(end.wanted, *elsewhere).id)
                              : elsewhere.error().message);
    }
    return {};
}

bool isMisread(Kind kind, const Entry& entry, std::initializer_list<std::string_view> fields)
{
    return !entry.misread.empty() && std::ranges::any_of(fields, [&](std::string_view name) {
        return entry.misread.contains(*findField(kind, name));
    });
}

Origin originOf(const Content& content, Kind kind, int index, std::string_view path)
{
    const Field* field = findField(kind, path);
    if (!field)
        return {};
    const Entry& entry = content.entry(kind, index);
    const std::string canonical = entry.patches.empty() ? std::string() : canonicalPath(content, none, *field, path);
    for (auto patch = entry.patches.rbegin(); patch != entry.patches.rend(); ++patch) {
        if (pathsOverlap(patch->path, canonical))
            return {patch->place.mod == entry.place.mod ? Origin::Type::Written : Origin::Type::Patched,
                    patch->place.mod};
    }
    const std::string_view within = splitPath(path).second;
    const auto writesKey = [&] {
        const Value& written = content.mods[entry.place.mod].files->entryAt(entry.source).value[field->name];
        return !valueAtKey(content, entry.place.mod, index, *field, written, within).isNothing();
    };
    if (entry.given.contains(*field) && (within.empty() || writesKey()))
        return {Origin::Type::Written, entry.place.mod};
    if (kind == Kind::Skill && entry.inherited.contains(*field) && !fieldValue(content, kind, index, path).isNothing())
        return {Origin::Type::Inherited, content.skills[content.skills[index].like].place.mod};
    return {};
}

} // namespace espalier::content
