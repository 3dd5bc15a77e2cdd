#pragma once

#include "model/layout/order.h"

namespace espalier::layout {

/// How a level that is too wide is dealt to its rows.
enum class Folding : std::uint8_t {
    /// Neighbours go to different rows, so that each keeps its place across the width.
    Interleaved,
    /// Each row takes a stretch of the level, from the left and from the right on alternate levels, and trunks run down
    /// the sides. This adds no crossing to a rooted tree, however wide.
    Snaking,
};

struct Folded {
    Plan plan;
    int slots = 0; ///< with room to spare at the sides, where the limit allows
};

/// Puts an order on the grid, with the bundles of `plan`. After: the places are legal and the trunks clear.
Folded fold(const Levels& levels, const Order& order, Plan plan, int slotLimit, Folding folding);

} // namespace espalier::layout
