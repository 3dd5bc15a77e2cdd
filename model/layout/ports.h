#pragma once

#include "model/layout/bar.h"

namespace espalier::layout {

/// The furthest that a port lies from the middle of its skill.
inline constexpr int portReach = 3;

/// Where one bar meets one slot's column.
struct Port {
    int x = 0;
    int bar = 0;
    std::array<bool, 2> hasLeg{};
    /// In sub-grid units from the middle of the slot. Past portReach the leg takes a step to get to its skill.
    int offset = 0;
};

/// Appends a bar's ports from left to right.
void addPorts(const Bar& bar, int index, const BarMaker& maker, std::vector<Port>& ports);

/// Spreads the legs in one column of one channel. Before: `column` is in the bars' order from top to bottom.
/// After: no two legs overlap, a trunk keeps to the middle, and legs cross only where the bars' order makes them.
void spreadPorts(const std::vector<Bar>& bars, std::span<Port*> column);

} // namespace espalier::layout
