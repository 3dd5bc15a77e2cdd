#pragma once

#include "model/layout/levels.h"

#include <cstdint>

namespace espalier::layout {

struct Order {
    std::vector<std::vector<int>> levels; ///< the items of each, from left to right
    std::int64_t crossings = 0;           ///< if the edges were straight lines
    std::int64_t work = 0;
};

/// A first order, from a depth-first walk and barycentre sweeps. Variant 0 keeps siblings in the graph's order, and
/// has no crossing if no skill has two parents; the others are shuffled.
Order orderLevels(const Levels& levels, int variant);

} // namespace espalier::layout
