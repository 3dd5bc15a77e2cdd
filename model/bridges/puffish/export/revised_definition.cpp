#include "model/bridges/puffish/export/revised_definition.h"

#include "model/bridges/puffish/export/passed_data.h"
#include "model/content/look.h"

namespace espalier::bridges::puffish {

using content::Value;

namespace {

/// One run of text keeps its colour and font. Anything else becomes plain.
Value withWords(const Value& json, std::string_view key, const std::string& words, const content::Entry& entry,
                Losses& losses)
{
    const Value& old = json[key];
    if (words.empty())
        return json.with(key, {});
    if (old["text"].isScalar() && old["extra"].isNothing())
        return json.with(key, old.with("text", Value::ofText(words)));
    if (old.isMap() || old.isList())
        losses.add("an edited name or description is plain text, in place of the translated or styled one", entry.id);
    return json.with(key, Value::ofText(words));
}

Value withIcon(const Value& json, const Value& data)
{
    const Value icon = iconIn(data);
    return icon.isNothing() || icon == json["icon"] ? json : json.with("icon", icon);
}

} // namespace

Value revisedDefinition(const Revising& revising, const Value& json, std::string_view id, const BuiltNode& node,
                        int requiredSkills)
{
    const content::Skill& skill = revising.content.skills[node.skill];
    const Value& fresh = node.definition;
    const Definition had = readDefinition(json, id, revising.texts);
    Definition now = readDefinition(fresh, id, {});
    Value revised = withIcon(json, node.data);
    const auto takeIf = [&](bool differs, std::string_view key) {
        if (differs)
            revised = revised.with(key, fresh[key]);
    };

    if (fresh["title"].text() != had.name)
        revised = withWords(revised, "title", fresh["title"].text(), skill, revising.losses);
    if (skill.description != had.description && fresh["description"].text() != had.description)
        revised = withWords(revised, "description", fresh["description"].text(), skill, revising.losses);
    takeIf(now.cost != had.cost, "cost");
    takeIf(now.minSpent != had.minSpent, "required_spent_points");
    if (requiredSkills != had.requiredSkills)
        revised = revised.with("required_skills", Value::ofInteger(requiredSkills));
    takeIf(!node.data["frame"].isNothing() || now.frame != had.frame, "frame");
    takeIf(!node.data["size"].isNothing() || node.rank > 1 ||
               content::lookOf(revising.content, node.skill).size != sizeClassOf(had.size, revising.files.usualSize),
           "size");

    // Only data that names its definition is all of it, so that a key which it lacks was removed.
    const bool isWhole = !node.data["definition"].isNothing();
    for (const std::string_view key : verbatimKeys)
        takeIf(node.data[key] != json[key] && (isWhole || !node.data[key].isNothing()), key);
    if (!isWhole && node.data["rewards"].isNothing())
        now.rewards.others = had.rewards.others;
    if (const Value rewards = revisedRewards(json["rewards"], now.rewards); rewards != json["rewards"])
        revised = revised.with("rewards", rewards);
    return revised;
}

Value revisedGeneral(const Revising& revising, const content::Discipline& discipline, std::string_view id)
{
    const Value& json = revising.files.general.value();
    const Value& data = discipline.data["puffish"];
    const Value fresh = categoryOf(discipline, revising.losses);
    Value revised = withIcon(json, data);
    if (discipline.name != titleOf(json["title"], revising.texts, id))
        revised = withWords(revised, "title", discipline.name, discipline, revising.losses);
    if (json["description"].isNothing() && !discipline.description.empty())
        revising.losses.add("'description' of disciplines is left out", discipline.id);
    else if (discipline.description != wordsOf(json["description"], revising.texts))
        revised = withWords(revised, "description", discipline.description, discipline, revising.losses);
    if (discipline.oneStart != revising.files.exclusiveRoot)
        revised = revised.with("exclusive_root", Value::ofBoolean(discipline.oneStart));
    if (discipline.budget != revising.files.budget)
        revised = revised.with("spent_points_limit", fresh["spent_points_limit"]);
    for (const content::Member& member : fresh.members()) {
        if (member.key != "icon" && member.value == data[member.key])
            revised = revised.with(member.key, member.value);
    }
    if (data.isMap() && data["starting_points"].isNothing())
        revised = revised.with("starting_points", {});
    return revised;
}

} // namespace espalier::bridges::puffish
