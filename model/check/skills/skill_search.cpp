#include "model/check/skills/skill_search.h"

#include <algorithm>
#include <ranges>

namespace espalier::check {

SkillSearch::SkillSearch(const Relaxation& relaxed)
    : m_relaxed(relaxed), m_search(relaxed.outset, relaxed.floors), m_wasBought(relaxed.rules.links().nodeCount()),
      m_workLeft(30'000'000 + std::int64_t{500} * relaxed.rules.skillCount()), m_workForOne(m_workLeft / 8)
{
}

void SkillSearch::surveyWebs(const std::vector<bool>& reached)
{
    constexpr std::int64_t briefly = 50'000;
    const std::int64_t reserve = m_workLeft - 2 * m_workForOne;
    for (const int skill : m_relaxed.floors.order | std::views::reverse) {
        const bool isInWeb = !m_relaxed.rules.links().neighboursOf(skill).empty();
        if (isInWeb && !reached[skill] && !m_wasBought[skill] && m_workLeft > reserve)
            search(skill, briefly);
    }
}

progress::Route SkillSearch::search(int node, std::int64_t workAllowed)
{
    progress::Route route = m_search.find(node, progress::RouteSearch::Aim::AnyWay, workAllowed);
    m_workLeft -= route.work;
    for (const progress::Reach::Step& purchase : route.purchases)
        m_wasBought[purchase.skill] = true;
    return route;
}

Verdict SkillSearch::find(int node)
{
    const bool isSkill = !m_relaxed.rules.links().isGate(node);
    if (m_wasBought[node] || (isSkill && m_relaxed.isExcused(node)))
        return {Verdict::Type::Reachable};
    if (isSkill && !m_relaxed.isReached(node))
        return {Verdict::Type::Unreachable, whyNeverOpen(node)};
    if (m_workLeft <= 0)
        return {};

    const progress::Route route = search(node, std::min(m_workLeft, m_workForOne));
    if (route.outlay || !route.isProved)
        return {route.outlay ? Verdict::Type::Reachable : Verdict::Type::Unknown};
    if (isSkill) {
        m_search.ruleOut(node);
        m_search.ruleOutWhatIsCutOff();
    }
    return {Verdict::Type::Unreachable, route.why};
}

DeadEnd SkillSearch::whyNeverOpen(int skill) const
{
    const progress::Rulebook& rules = m_relaxed.rules;
    for (const content::TagCount& asked : rules.links().tagCountsOf(skill)) {
        if (m_relaxed.mostTagged[asked.tag] < asked.count)
            return {DeadEnd::Type::TagCount, skill, content::none, asked.count, asked.tag};
    }
    // A skill that it requires may be stuck below the rank that it asks for.
    for (const content::Link& link : rules.links().linksInto(skill)) {
        const int rank = m_relaxed.reach.rankOf(link.from);
        const bool isStuck = rank > 0 && rank < std::min(link.rank, rules.content().skills[link.from].ranks);
        if (isStuck && !m_relaxed.reach.isOpen(skill))
            return {.type = DeadEnd::Type::MinSpent, .skill = link.from, .rank = rank + 1};
    }
    return {DeadEnd::Type::MinSpent, skill};
}

} // namespace espalier::check
