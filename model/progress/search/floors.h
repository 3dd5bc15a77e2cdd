#pragma once

#include "model/progress/search/outset.h"

namespace espalier::progress {

/// Whether each alternative is one skill of its own, so that their prices add up.
bool namesNoSkillTwice(const content::Clause& clause);

/// What must at least be bought before each skill's next rank, by Knuth's form of Dijkstra's algorithm for and-or
/// graphs. On a plain web these are the shortest paths.
struct Floors {
    explicit Floors(const Outset& outset);

    std::vector<Outlay> before;
    std::vector<std::int64_t> beforeHere; ///< the points of that in the skill's own discipline
    std::vector<int> order;               ///< the skills that links can open, each after enough of what it needs
    std::vector<int> positions;           ///< in `order`, or none
    std::vector<int> via;                 ///< the last skill that it waited for, or none
};

} // namespace espalier::progress
