#include "model/content/text.h"
#include "model/edit/entry_edits.h"
#include "model/edit/skills/skill_moves.h"
#include "model/edit/skills/ways_in.h"
#include "model/edit/writing/field_writer.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::edit {
namespace {

/// Updates the skills' `tier` when a tier is renamed, and clears it when the tier is deleted.
void followTiers(const WorkingCopy& working, FieldWriter& writer, const content::Discipline& discipline,
                 const Value& tiers)
{
    std::vector<std::string> ids;
    for (const Value& tier : tiers.items())
        ids.push_back(content::lowered((tier.isMap() ? tier["id"] : tier).text()));
    for (const int index : discipline.skills) {
        const content::Skill& skill = working.content().skills[index];
        const auto old = std::ranges::find(discipline.tiers, skill.tierId, &content::Tier::id);
        if (old == discipline.tiers.end() || std::ranges::find(ids, skill.tierId) != ids.end())
            continue;
        if (ids.size() == discipline.tiers.size())
            writer.set(Kind::Skill, index, "tier", Value::ofText(ids[old - discipline.tiers.begin()]));
        else
            writer.clear(Kind::Skill, index, "tier");
    }
}

/// Updates the edited mod's takes when an option is renamed. One that is deleted leaves them to be mended.
void followOptions(WorkingCopy& working, int skill, const Value& options)
{
    const content::Content& content = working.content();
    const std::vector<content::Option>& former = content.skills[skill].options;
    std::vector<std::string> ids;
    for (const Value& option : options.items())
        ids.push_back(content::lowered((option.isMap() ? option["id"] : option).text()));
    const auto renamed = [&](const Value& take) {
        const std::string& text = take.text();
        const std::size_t slash = text.find('/');
        if (slash == std::string::npos || content.findFrom(working.mod(), Kind::Skill, text.substr(0, slash)) != skill)
            return take;
        const int option = content.skills[skill].findOption(content::trimmed(text.substr(slash + 1)));
        const bool isRenamed = option != none && std::ranges::count(ids, former[option].id) == 0 &&
                               content.skills[skill].findOption(ids[option]) == none;
        return isRenamed ? Value::ofText(text.substr(0, slash + 1) + ids[option]) : take;
    };
    if (ids.size() != former.size())
        return;
    for (const Kind kind : {Kind::Build, Kind::Test}) {
        for (const SourceIndex index : working.entriesIn(sectionOf(kind))) {
            const Value old = working.entry(index)["take"];
            std::vector<Value> takes;
            std::ranges::transform(old.items(), std::back_inserter(takes), renamed);
            if (!std::ranges::equal(takes, old.items()))
                working.open(index) = working.entry(index).with("take", Value::ofList(std::move(takes)));
        }
    }
}

bool hasTier(const content::Content& content, int discipline, std::string_view id)
{
    return discipline != none &&
           std::ranges::any_of(content.disciplines[discipline].tiers,
                               [id](const content::Tier& tier) { return content::equalIgnoringCase(tier.id, id); });
}

/// Makes the changes that an assignment entails elsewhere, or refuses it.
void keepConsistent(WorkingCopy& working, FieldWriter& writer, Kind kind, int index, const Assignment& assignment)
{
    const content::Content& content = working.content();
    const std::string path = content::lowered(assignment.path);
    const Value& value = assignment.value;
    if (kind == Kind::Rule)
        fixRuleIds(working, [index](int rule) { return rule == index; });
    if (kind == Kind::Discipline && path == "tiers" && (working.owns(kind, index) || !value.isNothing()))
        followTiers(working, writer, content.disciplines[index], value);
    if (kind != Kind::Skill || value.isBlank())
        return;
    const content::Skill& skill = content.skills[index];
    if (path == "options")
        followOptions(working, index, value);
    if (path == "tier" && !hasTier(content, skill.discipline, value.text()))
        working.refuse(fmt::format("the discipline of {} has no tier {}", skill.id, content::inQuotes(value.text())));
    if (path == "discipline" && !skill.tierId.empty() &&
        !hasTier(content, working.find({Kind::Discipline, value.text()}), skill.tierId))
        writer.clear(kind, index, "tier");
}

} // namespace

Result<Snapshot> setFields(const Snapshot& snapshot, std::span<const Assignment> assignments)
{
    WorkingCopy working(snapshot);
    FieldWriter writer(working);
    for (const Assignment& assignment : assignments) {
        const int index = working.find(assignment.target);
        if (working.isRefused())
            break;
        keepConsistent(working, writer, assignment.target.kind, index, assignment);
        writer.set(assignment.target.kind, index, assignment.path, assignment.value);
    }
    const bool movesSkills = std::ranges::any_of(
        assignments, [](const Assignment& one) { return content::equalIgnoringCase(one.path, "discipline"); });
    const bool joinsSkills = std::ranges::any_of(assignments, [](const Assignment& one) {
        return findField(one.target.kind, one.path) == findField(Kind::Skill, fieldNameOf(LinkKind::Neighbour));
    });
    return working.finish()
        .and_then([&](const Snapshot& after) { return movesSkills ? settleTiers(snapshot.content(), after) : after; })
        .and_then([&](const Snapshot& after) { return joinsSkills ? keepOpen(snapshot.content(), after) : after; });
}

Result<Snapshot> setField(const Snapshot& snapshot, const Target& target, std::string path, Value value)
{
    const Assignment assignment{target, std::move(path), std::move(value)};
    return setFields(snapshot, std::span(&assignment, 1));
}

Result<Snapshot> setIcon(const Snapshot& snapshot, std::span<const Target> targets, std::string_view fileName,
                         std::string bytes)
{
    WorkingCopy working(snapshot);
    FieldWriter writer(working);
    const Value path = Value::ofText(working.addIcon(fileName, std::make_shared<const std::string>(std::move(bytes))));
    for (const Target& target : targets) {
        if (const int index = working.find(target); index != none)
            writer.set(target.kind, index, "icon", path);
    }
    return working.finish();
}

} // namespace espalier::edit
