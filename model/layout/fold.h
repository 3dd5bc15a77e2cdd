#pragma once

#include "model/layout/order.h"
#include "model/layout/plan.h"

namespace espalier::layout {

/// How a level that is too wide is dealt to its rows.
enum class Folding : std::uint8_t {
    /// Neighbours go to different rows, so that each keeps its place across the width.
    Interleaved,
    /// Each row takes a stretch of the level, from the left and from the right on alternate levels, and trunks run down
    /// the sides. This adds no crossing to a rooted tree, however wide.
    Snaking,
};

/// Puts a spread on the grid, with the bundles of `plan`. After: the places are legal and the trunks clear.
Plan fold(const Spread& spread, Plan plan, int slots, Folding folding);

} // namespace espalier::layout
