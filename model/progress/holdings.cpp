#include "model/progress/holdings.h"

#include <algorithm>

namespace espalier::progress {

int leadingGrants(const Holding& holding)
{
    return static_cast<int>(std::find(holding.begin(), holding.end(), false) - holding.begin());
}

Reach retrace(const Rulebook& rules, std::span<const Holding> holdings)
{
    std::vector<Goal> goals(holdings.size());
    for (int skill = 0; skill < rules.skillCount(); ++skill) {
        Goal& goal = goals[skill];
        for (const bool granted : holdings[skill]) {
            ++goal.rank;
            goal.price += granted ? 0 : rules.content().skills[skill].costOf(goal.rank);
        }
    }
    Reach reach(rules, std::move(goals));
    for (int skill = 0; skill < rules.skillCount(); ++skill)
        reach.give(skill, leadingGrants(holdings[skill]));
    return reach;
}

} // namespace espalier::progress
