#include "model/progress/reach.h"

#include <algorithm>
#include <utility>

namespace espalier::progress {

Reach::Reach(const Rulebook& rules, std::vector<Goal> goals)
    : m_rules(rules), m_goals(std::move(goals)), m_ranks(rules.skillCount()), m_spent(rules.groupCount()),
      m_awaitingPoints(rules.groupCount())
{
    for (int group = 0; group < rules.groupCount(); ++group)
        m_gateLacking.push_back(static_cast<int>(rules.group(group).requiresAll.size()));
    for (int skill = 0; skill < rules.skillCount(); ++skill) {
        const int group = rules.groupOf(skill);
        const int minSpent = rules.minSpentOf(skill);
        if (minSpent > 0)
            m_awaitingPoints[group].emplace_back(minSpent, skill);
        m_anyLacking.push_back(rules.anyCountOf(skill));
        m_lacking.push_back(static_cast<int>(rules.content().skills[skill].requiresAll.size()) +
                            (m_anyLacking.back() > 0) + !isGateOpen(group) + (minSpent > 0));
        if (hasGrounds(skill))
            m_order.push_back(skill);
    }
    for (auto& waiting : m_awaitingPoints)
        std::ranges::sort(waiting, std::greater{});
    buyAllThatIsOpen();
}

void Reach::give(int skill, int rank)
{
    raise(skill, rank);
    buyAllThatIsOpen();
}

void Reach::credit(int group, std::int64_t points)
{
    spend(group, points);
    buyAllThatIsOpen();
}

void Reach::raise(int skill, int rank)
{
    if (rank <= m_ranks[skill])
        return;
    const int before = std::exchange(m_ranks[skill], rank);
    for (const Dependent& dependent : m_rules.dependentsOf(skill)) {
        if (dependent.rank <= before || dependent.rank > rank)
            continue;
        if (dependent.type != Dependent::Type::Gate) {
            if (dependent.type == Dependent::Type::AllOf || --m_anyLacking[dependent.index] == 0)
                meetOne(dependent.index);
        } else if (--m_gateLacking[dependent.index] == 0) {
            for (const int member : m_rules.group(dependent.index).skills)
                meetOne(member);
        }
    }
}

void Reach::spend(int group, std::int64_t points)
{
    m_spent[group] += points;
    for (auto& waiting = m_awaitingPoints[group]; !waiting.empty() && waiting.back().first <= m_spent[group];) {
        meetOne(waiting.back().second);
        waiting.pop_back();
    }
}

void Reach::meetOne(int skill)
{
    if (--m_lacking[skill] == 0)
        m_order.push_back(skill);
}

void Reach::buyAllThatIsOpen()
{
    while (m_bought < m_order.size()) {
        const int skill = m_order[m_bought++];
        raise(skill, m_goals[skill].rank);
        spend(m_rules.groupOf(skill), m_goals[skill].price);
    }
}

} // namespace espalier::progress
