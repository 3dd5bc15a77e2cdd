#include "model/edit/writing/reference_rewriting.h"

#include "model/content/fields/key_paths.h"
#include "model/content/fields/link_formats.h"
#include "model/content/merge/id_table.h"
#include "model/content/merge/patches.h"
#include "model/content/text.h"

#include <algorithm>

namespace espalier::edit {
namespace {

using content::Field;
using content::Member;

Mention mentionOf(const WorkingCopy& working, Kind kind, const Value& written)
{
    return {kind, working.content().findFrom(working.mod(), kind, written.text()), written};
}

IdChanger changerFor(const WorkingCopy& working, const Rewording& reword)
{
    return [&](const WrittenId& written) {
        const auto [kind, index] = meaningIn(working.content(), working.mod(), written);
        return reword({kind, index, written.id, written.isEmbedded});
    };
}

/// A map with each member changed by `change`; those that become nothing go. The same map if none changes.
template <typename Change>
Value withMembersChanged(const Value& map, const Change& change)
{
    std::optional<std::vector<Member>> changed;
    const auto members = map.members();
    for (auto member = members.begin(); member != members.end(); ++member) {
        const std::optional<Member> result = change(*member);
        const bool same = !result || (result->key == member->key && result->value == member->value);
        if (!same && !changed)
            changed.emplace(members.begin(), member);
        if (changed && (same || !result->value.isNothing()))
            changed->push_back(same ? *member : *result);
    }
    if (!changed)
        return map;
    return changed->empty() ? Value() : Value::ofMap(std::move(*changed));
}

Value rewordedPatch(const WorkingCopy& working, const Value& patch, const Rewording& reword, Removals removals)
{
    const std::optional<Kind> kind = content::patchedKind(patch);
    if (!kind)
        return patch;
    const Value target = reword(mentionOf(working, *kind, patch[nameOf(*kind)]));
    if (target.isNothing())
        return {};
    const Value changed = withMembersChanged(patch, [&](const Member& member) -> std::optional<Member> {
        const std::string key = content::lowered(member.key);
        if (key == nameOf(*kind))
            return Member{member.key, target};
        if (key != "set" && key != "add" && (key != "remove" || removals == Removals::Keep))
            return std::nullopt;
        Value fields = rewordedFields(working, *kind, member.value, reword);
        // A field that is set to nothing must still be set, or the patched mod's value would come back.
        for (const Member& field : key == "set" ? member.value.members() : std::span<const Member>()) {
            const bool isWhole = content::splitPath(field.key).second.empty();
            if (isWhole && fields[field.key].isNothing() && !field.value.isNothing())
                fields = fields.with(field.key, field.value.isList() ? Value::ofList({}) : Value::ofPlain("~"));
        }
        return Member{member.key, fields};
    });
    return changed.members().size() > 1 || changed == patch ? changed : Value();
}

Value rewordedTranslations(const WorkingCopy& working, const Value& languages, const Rewording& reword)
{
    const auto rewordSection = [&](const Member& section) -> std::optional<Member> {
        const auto kind = content::kindOfSection(section.key);
        if (!kind || kind == Kind::Mod || kind == Kind::Spellbar)
            return std::nullopt;
        return Member{section.key, withMembersChanged(section.value, [&](const Member& entry) {
                          const Value id = reword(mentionOf(working, *kind, Value::ofText(entry.key)));
                          return std::optional(Member{id.text(), id.isNothing() ? id : entry.value});
                      })};
    };
    return withMembersChanged(languages, [&](const Member& language) {
        return std::optional(Member{language.key, withMembersChanged(language.value, rewordSection)});
    });
}

bool dependencyHas(const WorkingCopy& working, Kind kind, std::string_view local)
{
    const content::Mod& mod = working.content().mods[working.mod()];
    return std::ranges::any_of(working.content().ids->owners(kind, local),
                               [&mod](const auto& owner) { return mod.buildsOn(owner.mod); });
}

} // namespace

Value valueOf(const content::Content& content, const content::Prerequisite& link)
{
    return content::formats::PrerequisiteItem::write(content, *findField(Kind::Skill, "requires"), link);
}

Value reworded(const WorkingCopy& working, const Field& field, const Value& value, const Rewording& reword)
{
    return withEachId(field, value, changerFor(working, reword));
}

Member rewordedPath(const WorkingCopy& working, const Field& field, const Member& member, const Rewording& reword)
{
    const auto [name, within] = content::splitPath(member.key);
    if (within.empty() && hasStatKeys(field) && !member.value.isMap() && !member.value.isBlank()) {
        // A patch removes stats by their ids alone.
        const Field ids{.type = content::FieldType::References, .refers = Kind::Stat};
        return {member.key, reworded(working, ids, member.value, reword)};
    }
    if (within.empty() || !hasStatKeys(field))
        return {member.key, reworded(working, field, member.value, reword)};
    const content::StatKey key = content::statKeyOf(working.content(), working.mod(), within);
    const Value id = reword({Kind::Stat, key.stat, Value::ofText(std::string(key.id)), true});
    if (id.isNothing())
        return {};
    return {std::string(name).append(".").append(id.text()).append(within.substr(key.id.size())),
            withEachIdInAmounts(field, member.value, changerFor(working, reword))};
}

Value rewordedFields(const WorkingCopy& working, Kind kind, const Value& fields, const Rewording& reword)
{
    return withMembersChanged(fields, [&](const Member& member) -> std::optional<Member> {
        const Field* field = findField(kind, member.key);
        if (!field || !holdsReferences(*field))
            return std::nullopt;
        return rewordedPath(working, *field, member, reword);
    });
}

Value rewordedEntry(const WorkingCopy& working, std::string_view section, const Value& entry, const Rewording& reword,
                    Removals removals)
{
    if (content::equalIgnoringCase(section, content::patchesSection))
        return rewordedPatch(working, entry, reword, removals);
    if (content::equalIgnoringCase(section, content::translationsSection))
        return rewordedTranslations(working, entry, reword);
    const std::optional<Kind> kind = content::kindOfSection(section);
    return kind ? rewordedFields(working, *kind, entry, reword) : entry;
}

void rewordAll(WorkingCopy& working, const Rewording& reword, Removals removals,
               const std::function<bool(const content::Skill&)>& isUnconcerned)
{
    working.reachAnchors();
    // Of a skill that is patched or misread, the merged fields do not tell all that is written.
    std::vector<SourceIndex> skipped;
    for (const content::Skill& skill : working.content().skills) {
        if (isUnconcerned && skill.place.mod == working.mod() && skill.patches.empty() && skill.misread.empty() &&
            isUnconcerned(skill))
            skipped.push_back(skill.source);
    }
    const auto rewordSection = [&](std::string_view section) {
        std::vector<SourceIndex> concerned;
        std::ranges::set_difference(working.entriesIn(section), skipped, std::back_inserter(concerned));
        for (const SourceIndex index : concerned) {
            const Value& entry = working.entry(index);
            if (Value changed = rewordedEntry(working, section, entry, reword, removals); changed != entry)
                working.open(index) = std::move(changed);
        }
    };
    for (const Kind kind : content::allKinds)
        rewordSection(sectionOf(kind));
    rewordSection(content::patchesSection);
    rewordSection(content::translationsSection);
}

std::string spellingOfOwn(const WorkingCopy& working, Kind kind, std::string_view local)
{
    return (dependencyHas(working, kind, local) ? working.modId() + ':' : std::string()).append(local);
}

std::string spellingOf(const WorkingCopy& working, Kind kind, int index)
{
    const std::string& id = working.content().entry(kind, index).id;
    return working.owns(kind, index) ? spellingOfOwn(working, kind, content::localPart(id)) : id;
}

void unshadow(WorkingCopy& working, Kind kind, std::string_view local)
{
    if (!dependencyHas(working, kind, local))
        return;
    rewordAll(working, [&](const Mention& mention) {
        const bool shadowed =
            mention.kind == kind && mention.index != none && content::equalIgnoringCase(mention.written.text(), local);
        return shadowed ? Value::ofText(working.content().entry(kind, mention.index).id) : mention.written;
    });
}

void fixRuleIds(WorkingCopy& working, const std::function<bool(int rule)>& changes)
{
    const auto& rules = working.content().rules;
    std::vector<bool> named(rules.size());
    for (const content::Rule& rule : rules) {
        if (rule.before != none)
            named[rule.before] = true;
    }
    for (int index = 0; index < std::ssize(rules); ++index) {
        const content::Rule& rule = rules[index];
        if (!working.owns(Kind::Rule, index) || !changes(index) ||
            (!named[index] && rule.patches.empty() && rule.translations.empty()))
            continue;
        if (Value& entry = working.open(rule.source); !entry.isNothing() && entry["id"].isBlank())
            entry = entry.with("id", Value::ofText(std::string(content::localPart(rule.id))));
    }
}

} // namespace espalier::edit
