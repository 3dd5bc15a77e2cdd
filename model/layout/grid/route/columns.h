#pragma once

#include "model/layout/grid/solution.h"

namespace espalier::layout {

/// Something that takes up width: a skill, the legs in one column of a channel, or a run of a trunk.
struct Vertical {
    int x = 0;     ///< on the trunks' scale
    Span halfRows; ///< 2n stands for row `n`, and 2n + 1 for the channel below it
    int left = 0;
    int right = 0; ///< how far it reaches to each side, in sub-grid units
};

struct Columns {
    std::vector<int> slotMiddles;
    std::vector<int> verticals; ///< the middle of each
    int width = 0;
};

/// Turns the order from left to right into x coordinates. Slots stay evenly spaced unless a gap has more trunks than
/// fit. After: verticals that are side by side keep their order and are at least trackPitch apart, and symmetric
/// ones are drawn so.
Columns spaceColumns(std::span<const Vertical> verticals, int slotCount, int rowCount);

inline constexpr int trackPitch = 2;

} // namespace espalier::layout
