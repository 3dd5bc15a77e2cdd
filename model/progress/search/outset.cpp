#include "model/progress/search/outset.h"

#include <algorithm>

namespace espalier::progress {

Outset::Outset(const Rulebook& rulebook)
    : rules(rulebook), ranks(rules.skillCount()), excused(rules.skillCount()), spent(rules.groupCount())
{
    caps.reserve(rules.skillCount());
    for (const content::Skill& skill : rules.content().skills)
        caps.push_back(skill.ranks);
    for (int group = 0; group < rules.groupCount(); ++group)
        budgets.emplace_back(rules.group(group).budget);
}

Outlay Outset::outlayBetween(int skill, int from, int to) const
{
    Outlay outlay{rules.priceBetween(skill, from, to)};
    const content::Skill& entry = rules.content().skills[skill];
    if (!weighsOtherPools || entry.cost.byPool.empty())
        return outlay;
    for (const Price& price : rules.pricesBetween(skill, from, std::min(to, entry.ranks)))
        outlay.others += price.pool == rules.poolOf(rules.groupOf(skill)) ? 0 : price.amount;
    return outlay;
}

std::int64_t Outset::gapBefore(int skill, int rank) const
{
    return std::max<std::int64_t>(0, rules.minSpentOf(skill, rank) - spent[rules.groupOf(skill)]);
}

int Outset::startIn(int group) const
{
    const std::span<const int> starts = rules.rivalStartsIn(group);
    const auto found = std::ranges::find_if(starts, [this](int start) { return ranks[start] > 0 && !excused[start]; });
    return found == starts.end() ? content::none : *found;
}

Reach Outset::reach(std::span<const int> highest, std::vector<int> firstStarts) const
{
    std::vector<Goal> goals(rules.skillCount());
    for (int skill = 0; skill < rules.skillCount(); ++skill)
        goals[skill] = {highest[skill], ranks[skill]};
    Reach found(rules, std::move(goals), std::move(firstStarts));
    for (int group = 0; group < rules.groupCount(); ++group)
        found.credit(group, spent[group]);
    return found;
}

} // namespace espalier::progress
