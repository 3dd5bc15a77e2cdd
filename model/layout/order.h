#pragma once

#include "model/layout/random.h"
#include "model/layout/structure.h"

namespace espalier::layout {

/// Positions along a level are in these parts of a slot.
inline constexpr int slotParts = 64;

/// A connected tree on levels of unlimited width.
struct Spread {
    std::vector<std::vector<int>> levels; ///< each from left to right
    std::vector<std::int64_t> x;          ///< by skill; the least is 0, and neighbours are two slots apart
    std::int64_t width = 0;               ///< the greatest
};

/// A first order, from a depth-first walk and barycentre sweeps. Variant 0 keeps siblings in the graph's order, and
/// has no crossing if no skill has two parents.
Spread spreadOut(const Structure& structure, int variant);

/// Moves ascending positions as little as it takes to set them two slots apart, and between `low` and `high`.
void keepApart(std::span<std::int64_t> positions, std::int64_t low, std::int64_t high);

} // namespace espalier::layout
