#include "model/progress/rulebook.h"

#include <algorithm>
#include <numeric>

namespace espalier::progress {

Rulebook::Rulebook(const content::Content& content) : m_content(content), m_runningCosts(content.skills.size())
{
    for (int skill = 0; skill < skillCount(); ++skill)
        addSkill(skill);
    std::map<std::string_view, int> firstWithPool;
    for (int index = 0; index < groupCount(); ++index)
        m_pools.push_back(firstWithPool.try_emplace(group(index).pool, index).first->second);
}

void Rulebook::addSkill(int index)
{
    const content::Skill& skill = m_content.skills[index];
    for (const content::Unlock& unlock : skill.unlocks)
        m_unlockers[{unlock.kind, unlock.index}].push_back(index);
    std::int64_t sum = 0;
    for (int rank = 1; !skill.cost.own.isConstant() && rank <= skill.ranks; ++rank)
        m_runningCosts[index].push_back(sum += skill.costOf(rank));
}

int Rulebook::groupOf(int node) const
{
    return (links().isGate(node) ? node : links().gateOf(m_content.skills[node].discipline)) - skillCount();
}

const content::Discipline& Rulebook::group(int group) const
{
    return group == groupCount() - 1 ? m_noDiscipline : m_content.disciplines[group];
}

std::span<const int> Rulebook::unlockersOf(content::Kind kind, int index) const
{
    const auto found = m_unlockers.find({kind, index});
    return found == m_unlockers.end() ? std::span<const int>() : found->second;
}

const content::Tier* Rulebook::tierOf(int skill) const
{
    const std::vector<content::Tier>& tiers = group(groupOf(skill)).tiers;
    const int tier = m_content.skills[skill].tier;
    return tier < std::ssize(tiers) ? &tiers[tier] : nullptr;
}

int Rulebook::minSpentOf(int skill) const
{
    const content::Tier* tier = tierOf(skill);
    return std::max(m_content.skills[skill].minSpent.wholeAt(1), tier ? tier->minSpent : 0);
}

std::int64_t Rulebook::priceOf(int skill, int rank) const
{
    constexpr std::int64_t dearest = 1'000'000'000'000;
    const std::vector<std::int64_t>& running = m_runningCosts[skill];
    const std::int64_t listed = std::min<std::int64_t>(rank, std::ssize(running));
    const std::int64_t beyond = rank > listed ? (rank - listed) * m_content.skills[skill].costOf(rank) : 0;
    return std::min(dearest, (listed > 0 ? running[listed - 1] : 0) + beyond);
}

std::vector<int> costsByRank(const content::Skill& skill)
{
    std::vector<int> costs(skill.cost.own.isConstant() ? 1 : skill.ranks);
    for (int rank = 0; int& cost : costs)
        cost = skill.costOf(++rank);
    return costs;
}

} // namespace espalier::progress
