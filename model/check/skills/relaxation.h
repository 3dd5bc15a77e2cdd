#pragma once

#include "model/check/skills/cycles.h"
#include "model/progress/search/floors.h"

namespace espalier::check {

/// The question of what a player can reach, solved as if no skill ruled out another and there were no budgets. That
/// needs no search, and gives optimistic bounds for the real question.
struct Relaxation {
    Relaxation(const progress::Rulebook& rulebook, const Cycles& cycles);

    bool isExcused(int skill) const { return outset.excused[skill]; }
    bool isReached(int skill) const { return reach.rankOf(skill) > 0; }

    const progress::Rulebook& rules;
    /// A skill that is broken, or caught in a cycle, has its own error. So it is excused: owned at any rank, with the
    /// points that it might have cost counted as spent.
    progress::Outset outset;
    progress::Reach reach; ///< with everything bought that can be
    progress::Floors floors;
    std::vector<int> order;           ///< of the skills that it bought. The rest never can be.
    std::vector<int> highestMinSpent; ///< of any skill of `order`, in each discipline
    std::vector<int> mostTagged;      ///< by tag, the skills that it owns
};

} // namespace espalier::check
