#pragma once

#include "model/layout/bar.h"

/// Stacks the bars of one channel.
namespace espalier::layout {

/// Sorts the bars, given by index, from the top of the channel to its bottom so that they cross least.
void orderBars(const std::vector<Bar>& bars, const BarMaker& maker, std::span<int> channel);

struct Lanes {
    int count = 0;
    /// For each bar, in half lanes from the top: one that has room to spare is in the middle of it.
    std::vector<int> halves;
};

/// Before: the bars' true extents are in order from top to bottom. After: two that meet keep that order, a lane apart.
Lanes assignLanes(std::span<const Span> extents);

} // namespace espalier::layout
