#pragma once

#include "model/layout/plan.h"

namespace espalier::layout {

/// A connected tree on levels of unlimited width. Its items are the skills, and after them a post for each level that
/// a trunk passes. Each edge joins items on neighbouring levels; trunks too long to be worth their posts have none.
struct Levels {
    Levels(const Structure& structure, std::span<const Bundle> bundles);

    int itemCount() const { return sizeOf(levelOf); }

    int count = 0;
    int skillCount = 0;
    std::vector<int> levelOf;
    std::vector<Span> posts;                                 ///< by bundle
    std::array<std::vector<std::vector<int>>, 2> neighbours; ///< above and below each item
};

} // namespace espalier::layout
