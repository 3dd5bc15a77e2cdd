#include "model/progress/reach.h"

#include <algorithm>
#include <utility>

namespace espalier::progress {
namespace {

bool isGranted(const Goal& goal, int rank)
{
    return goal.holding && (*goal.holding)[rank - 1];
}

} // namespace

Reach::Reach(const Rulebook& rules, std::vector<Goal> goals, std::vector<int> firstStarts)
    : m_rules(rules), m_goals(std::move(goals)), m_firstStarts(std::move(firstStarts)), m_openings(rules),
      m_ranks(rules.skillCount()), m_spent(rules.groupCount()), m_awaitingPoints(rules.groupCount())
{
    m_firstStarts.resize(rules.groupCount(), content::none);
    for (int skill = 0; skill < rules.skillCount(); ++skill)
        raise(skill, m_goals[skill].owned);
    // Grants go first, so that it is never a grant that an exclusion keeps out when the steps are taken again.
    for (int skill = 0; skill < rules.skillCount(); ++skill) {
        while (m_ranks[skill] < m_goals[skill].rank && isGranted(m_goals[skill], m_ranks[skill] + 1) &&
               advance(skill)) {
        }
    }
    advanceAll();
}

void Reach::give(int skill, int rank)
{
    raise(skill, rank);
    advanceAll();
}

void Reach::credit(int group, std::int64_t points)
{
    spend(group, points);
    advanceAll();
}

void Reach::advanceAll()
{
    for (int skill = m_openings.nextWoken(); skill != content::none; skill = m_openings.nextWoken()) {
        while (m_ranks[skill] < m_goals[skill].rank && advance(skill)) {
        }
    }
}

bool Reach::advance(int skill)
{
    const int before = m_ranks[skill];
    const int rank = nextStepOf(skill);
    if (rank == before)
        return false;
    m_steps.push_back({skill, rank});
    raise(skill, rank);
    if (!isGranted(m_goals[skill], rank))
        spend(m_rules.groupOf(skill), m_rules.priceBetween(skill, before, rank));
    return true;
}

int Reach::nextStepOf(int skill)
{
    const Goal& goal = m_goals[skill];
    const int rank = m_ranks[skill];
    const int group = m_rules.groupOf(skill);
    const int first = m_firstStarts[group];
    const bool isLaterStart = rank == 0 && first != content::none && first != skill && m_rules.isRivalStart(skill);
    if (isLaterStart && m_ranks[first] == 0)
        return rank;
    if (isGranted(goal, rank + 1))
        return rank + 1;
    if (!m_openings.isOpen(skill) || (isLaterStart && !m_openings.hasWayIn(skill)))
        return rank;
    if (const int minSpent = m_rules.minSpentOf(skill, rank + 1); m_spent[group] < minSpent) {
        m_awaitingPoints[group].emplace(minSpent, skill);
        return rank;
    }
    const content::Skill& entry = m_rules.content().skills[skill];
    const bool ranksDiffer = goal.holding || (!entry.minSpent.isConstant() && rank + 1 < entry.ranks);
    return ranksDiffer ? rank + 1 : goal.rank;
}

void Reach::raise(int skill, int rank)
{
    if (rank <= m_ranks[skill])
        return;
    const int before = std::exchange(m_ranks[skill], rank);
    for (const content::Link& link : m_rules.linksHelpedBy(skill)) {
        if (before < link.rank && link.rank <= rank)
            m_openings.meet(link);
    }
    if (before > 0)
        return;
    m_openings.countTagsOf(skill);
    if (const int group = m_rules.groupOf(skill); m_firstStarts[group] == skill) {
        for (const int rival : m_rules.rivalStartsIn(group))
            m_openings.wake(rival);
    }
}

void Reach::spend(int group, std::int64_t points)
{
    m_spent[group] += points;
    for (auto& waiting = m_awaitingPoints[group]; !waiting.empty() && waiting.top().first <= m_spent[group];
         waiting.pop())
        m_openings.wake(waiting.top().second);
}

} // namespace espalier::progress
