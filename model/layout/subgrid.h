#pragma once

#include "model/layout/plan.h"

namespace espalier::layout {

/// Something that takes up width: a skill, the legs in one column of a channel, or a run of a trunk.
struct Upright {
    int x = 0;   ///< on the trunks' scale
    Span levels; ///< row `n` is level 2n, and the channel below it 2n + 1
    int left = 0;
    int right = 0; ///< how far it reaches to each side, in sub-grid units
};

struct Columns {
    std::vector<int> slotMiddles;
    std::vector<int> uprights; ///< the middle of each
    int width = 0;
};

/// Turns the order from left to right into distances. Slots stay evenly spaced unless a gap needs more lanes than the
/// empty slots beside it hold. After: uprights that share a level keep their order, and a lane's pitch between them.
Columns spaceColumns(std::span<const Upright> uprights, int slotCount, int rowCount);

inline constexpr int lanePitch = 2;

} // namespace espalier::layout
