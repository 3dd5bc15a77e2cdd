#include "model/check/unreachable_reasons.h"

#include "model/check/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace espalier::check {
namespace {

/// A message takes no more patches once they fill this much.
constexpr std::size_t lettersForPatches = 400;

} // namespace

Reasons::Reasons(const Terrain& terrain) : m_terrain(terrain), m_rules(terrain.rules), m_content(m_rules.content()) {}

std::optional<Reason> Reasons::ownFault(int index) const
{
    const content::Skill& skill = m_content.skills[index];
    if (std::optional<Reason> reason = missingRank(skill.requiresAll, std::ssize(skill.requiresAll)))
        return reason;
    if (m_rules.anyCountOf(index) <= std::ssize(skill.requiresAny))
        return missingRank(skill.requiresAny, m_rules.anyCountOf(index));
    return Reason{fmt::format("its any_count is {}, but requires_any lists only {}; lower it or list more",
                              skill.anyCount, countOf(std::ssize(skill.requiresAny), "skill")) +
                      patchesTo(skill, {"any_count", "requires_any"}),
                  skill.place};
}

std::optional<Reason> Reasons::missingRank(const std::vector<content::Prerequisite>& links, std::ptrdiff_t needed) const
{
    const auto isTooHigh = [&](const content::Prerequisite& link) {
        return link.rank > m_content.skills[link.skill].ranks && !m_terrain.excused[link.skill];
    };
    if (std::ssize(links) - std::ranges::count_if(links, isTooHigh) >= needed)
        return std::nullopt;
    const content::Prerequisite& link = *std::ranges::find_if(links, isTooHigh);
    const content::Skill& parent = m_content.skills[link.skill];
    return Reason{fmt::format("it needs {} at rank {}, but that has only {} ({}){}", parent.id, link.rank,
                              countOf(parent.ranks, "rank"), m_content.cite(parent.place),
                              patchesTo(parent, {"ranks"})),
                  link.place,
                  {link.skill}};
}

Reason Reasons::explain(const DeadEnd& why, int subject, const content::Place& place) const
{
    Reason reason{why.oneOfSeveral ? "every choice among requires_any fails; with one, " : "", place, {why.skill}};
    switch (why.type) {
    case DeadEnd::Type::Exclusion:
        reason.words += explainExclusion(why, subject);
        reason.skills.push_back(why.rival);
        break;
    case DeadEnd::Type::Budget:
        reason.words += explainBudget(why);
        break;
    case DeadEnd::Type::MinSpent:
        reason.words += explainMinSpent(why.skill, subject);
        break;
    case DeadEnd::Type::Prerequisite:
        reason.words += fmt::format("what {} requires cannot be had", m_content.skills[why.skill].id);
        break;
    }
    if (subject == content::none)
        return reason;
    reason.words += patchesTo(m_content.skills[subject],
                              {"requires", "requires_any", "any_count", "min_spent", "cost", "tier", "discipline"});
    if (why.type == DeadEnd::Type::MinSpent)
        reason.words += patchesWithin(m_rules.groupOf(why.skill));
    else if (why.type == DeadEnd::Type::Budget)
        reason.words += patchesAbove(subject, {"requires", "requires_any", "any_count", "min_spent", "cost"});
    else
        reason.words += patchesAbove(subject, {"requires", "requires_any", "any_count"});
    return reason;
}

std::string Reasons::explainExclusion(const DeadEnd& why, int subject) const
{
    const auto [first, second] = std::minmax(why.skill, why.rival);
    std::string where;
    for (const auto& [writer, named] : {std::pair(first, second), std::pair(second, first)}) {
        const std::vector<content::Exclusion>& excludes = m_content.skills[writer].excludes;
        if (const auto found = std::ranges::find(excludes, named, &content::Exclusion::skill); found != excludes.end())
            where = m_content.cite(found->place);
    }
    if (first == subject || second == subject) {
        return fmt::format("it needs {}, and the two exclude each other ({})",
                           m_content.skills[first == subject ? second : first].id, where);
    }
    return fmt::format("it needs both {} and {}, which exclude each other ({})", m_content.skills[first].id,
                       m_content.skills[second].id, where);
}

std::string Reasons::explainBudget(const DeadEnd& why) const
{
    const content::Discipline& discipline = m_rules.group(m_rules.groupOf(why.skill));
    const int minSpent = m_rules.minSpentOf(why.skill);
    return fmt::format("it takes at least {} in {}{}, but the budget there is {} ({}){}", countOf(why.points, "point"),
                       discipline.id, minSpent > 0 ? fmt::format(", with a min_spent of {}", minSpent) : "",
                       *discipline.budget, m_content.cite(discipline.place),
                       patchesTo(discipline, {"budget", "tiers"}));
}

std::string Reasons::explainMinSpent(int waiting, int subject) const
{
    const int group = m_rules.groupOf(waiting);
    const content::Discipline& discipline = m_rules.group(group);
    const int minSpent = m_rules.minSpentOf(waiting);
    if (minSpent == 0)
        return fmt::format("{} waits for a discipline that it is needed to open", m_content.skills[waiting].id);
    const std::string limit = minSpent > m_terrain.mostSpent[group]
                                  ? fmt::format("at most {} can be spent before it", m_terrain.mostSpent[group])
                                  : fmt::format("{} no way to spend that much before it",
                                                discipline.budget ? "costs, exclusions and the budget leave"
                                                                  : "exclusions and the other rules leave");
    return fmt::format("{} needs {} spent in {} (min_spent), but {}{}",
                       waiting == subject ? "it" : m_content.skills[waiting].id, countOf(minSpent, "point"),
                       discipline.id, limit, patchesTo(discipline, {"budget", "tiers"}));
}

std::string Reasons::patchesTo(const content::Entry& entry, std::initializer_list<std::string_view> fields) const
{
    std::string words;
    for (const content::Patching& patch : entry.patches) {
        if (std::ranges::find(fields, patch.path) != fields.end())
            words += fmt::format("; {} of {} is patched ({})", patch.path, entry.id, m_content.cite(patch.place));
    }
    return words;
}

std::string Reasons::patchesAbove(int subject, std::initializer_list<std::string_view> fields) const
{
    constexpr std::size_t mostVisited = 100;
    std::vector<int> queue{subject};
    std::set<int> seen{subject};
    std::string words;
    const auto visit = [&](const std::vector<content::Prerequisite>& links) {
        for (const content::Prerequisite& link : links) {
            if (queue.size() >= mostVisited || words.size() >= lettersForPatches)
                return;
            if (seen.insert(link.skill).second) {
                queue.push_back(link.skill);
                words += patchesTo(m_content.skills[link.skill], fields);
            }
        }
    };
    for (std::size_t next = 0; next < queue.size();) {
        const content::Skill& skill = m_content.skills[queue[next++]];
        visit(skill.requiresAll);
        visit(skill.requiresAny);
    }
    return words;
}

const std::string& Reasons::patchesWithin(int group) const
{
    const auto [known, isNew] = m_patchesWithin.try_emplace(group);
    std::string& words = known->second;
    if (isNew) {
        for (const int skill : m_rules.group(group).skills) {
            if (words.size() < lettersForPatches)
                words += patchesTo(m_content.skills[skill], {"cost", "ranks", "excludes"});
        }
    }
    return words;
}

} // namespace espalier::check
