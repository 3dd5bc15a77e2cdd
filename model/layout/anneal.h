#pragma once

#include "model/layout/board.h"
#include "model/layout/shares.h"

#include <stop_token>

namespace espalier::layout {

/// What the search may pick up. Others move only if pushed.
struct Focus {
    std::vector<int> skills;
    std::vector<int> links;

    static Focus all(const Structure& structure)
    {
        return {indices(structure.skillCount()), indices(sizeOf(structure.links))};
    }
};

struct Schedule {
    std::int64_t work = 0; ///< a unit takes about a nanosecond
    int heat = 0;          ///< at first, a move that costs this much is kept half of the time
    std::uint64_t seed = 1;
};

struct Outcome {
    Plan plan;
    Score score;
};

/// Simulated annealing on the crossings of the bundles as they will be drawn, then A* for each trunk, then a polish of
/// the looks that adds no crossing. Before and after: the places are legal and the trunks clear.
Outcome anneal(Board& board, const Pins& pins, const Focus& focus, const Schedule& schedule,
               const std::stop_token& stop);

} // namespace espalier::layout
