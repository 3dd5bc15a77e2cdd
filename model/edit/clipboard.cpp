#include "model/edit/clipboard.h"

#include "model/content/reader.h"
#include "model/content/text.h"
#include "model/edit/entry_adder.h"
#include "model/yaml/emit.h"
#include "model/yaml/parse.h"

#include <algorithm>

namespace espalier::edit {
namespace {

using content::Field;

/// Its place and its past stay with the original, and what it inherits is spelled out.
bool isCopied(const Field& field)
{
    return field.name != "pin" && field.name != "aliases" && field.name != "like";
}

/// What a pasted skill may not find where it lands.
Value adapted(Draft& draft, Value skill, const content::Discipline& discipline)
{
    const auto isItsTier = [&](const content::Tier& tier) {
        return content::equalIgnoringCase(tier.id, skill["tier"].text());
    };
    if (std::ranges::none_of(discipline.tiers, isItsTier))
        skill = skill.with("tier", {});
    if (const auto choices = std::ssize(skill["requires_any"].items()); skill["any_count"].toInteger() > choices)
        skill = skill.with("any_count", choices > 1 ? Value::ofInteger(choices) : Value());
    const std::string path = skill["icon"].text();
    for (int mod = 0; mod < std::ssize(draft.content().mods) && !draft.files().assets->contains(path); ++mod) {
        if (const auto image = draft.content().bytesOf({mod, path})) {
            skill = skill.with("icon", Value::ofText(draft.addIcon(path, image)));
            break;
        }
    }
    return skill.with("discipline", Value::ofText(discipline.id)).with("aliases", {}).with("pin", {});
}

} // namespace

std::string copySkills(const Snapshot& snapshot, std::span<const std::string> ids)
{
    const Draft draft(snapshot);
    const content::Content& content = draft.content();
    std::map<int, std::string> copied;
    std::set<std::string> used;
    for (const std::string& id : ids) {
        const int index = content.find(Kind::Skill, id);
        if (index == none || copied.contains(index))
            continue;
        std::string local(content::localPart(content.skills[index].id));
        while (!used.insert(local).second)
            local += '_';
        copied[index] = local;
    }
    const Rewording withinCopy = [&](const Mention& mention) {
        if (mention.kind != Kind::Skill)
            return Value::ofText(spellingOf(draft, mention.kind, mention.index));
        return copied.contains(mention.index) ? Value::ofText(copied.at(mention.index)) : Value();
    };

    std::vector<Value> skills;
    for (const auto& [index, local] : copied) {
        Value skill;
        const std::uint32_t present = content.skills[index].given | content.skills[index].inherited;
        for (const content::Field& field : fieldsOf(Kind::Skill)) {
            if ((present & content::bitOf(Kind::Skill, field)) != 0 && isCopied(field))
                skill = skill.with(field.name, fieldValue(content, Kind::Skill, index, field.name));
        }
        skills.push_back(rewordedFields(draft, Kind::Skill, skill, withinCopy).with("id", Value::ofText(local)));
    }
    return yaml::emitBlock(Value().with(sectionOf(Kind::Skill), Value::ofList(std::move(skills))));
}

Result<Added> pasteSkills(const Snapshot& snapshot, std::string_view text, std::string_view discipline)
{
    const auto pasted = yaml::parseValue(text);
    const Value whole = pasted.value_or(Value());
    const Value& section = whole[sectionOf(Kind::Skill)];
    const auto written = (section.isNothing() ? whole : section).items();
    if (written.empty() || !std::ranges::all_of(written, [](const Value& skill) { return skill["id"].isScalar(); }))
        return fail("the clipboard holds no skills" + (pasted ? "" : ": " + pasted.error().message));

    Draft draft(snapshot);
    const int home = draft.find({Kind::Discipline, std::string(discipline)});
    if (home == none)
        return tl::unexpected(draft.finish().error());
    IdMaker maker(draft.content(), Kind::Skill);
    std::vector<std::string> ids;
    std::map<std::string, std::string> newIds;
    for (const Value& skill : written) {
        ids.push_back(maker.make(content::localPart(skill["id"].text())));
        newIds.emplace(content::lowered(skill["id"].text()), ids.back());
    }
    const Rewording toNewIds = [&](const Mention& mention) {
        const auto renamed = newIds.find(content::lowered(mention.written.text()));
        if (mention.kind == Kind::Skill && renamed != newIds.end())
            return Value::ofText(renamed->second);
        return mention.index == none && mention.kind != Kind::Discipline ? Value() : mention.written;
    };

    std::vector<Value> skills;
    for (const Value& skill : written) {
        const Value renamed =
            rewordedFields(draft, Kind::Skill, skill, toNewIds).with("id", Value::ofText(ids[skills.size()]));
        skills.push_back(adapted(draft, renamed, draft.content().disciplines[home]));
    }
    return finishWithEntries(draft, Kind::Skill, skills);
}

} // namespace espalier::edit
