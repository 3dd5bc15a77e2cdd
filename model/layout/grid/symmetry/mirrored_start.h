#pragma once

#include "model/layout/grid/order/layer_sweep.h"
#include "model/layout/grid/symmetry/mirror.h"

namespace espalier::layout {

/// A legal solution that is symmetric about the middle of its slots, for a search to improve. Only a link on the axis
/// that has to go round something is not its own image.
struct MirroredStart {
    Mirror mirror;
    Solution solution;
    int slots = 0;
    bool isFolded = false;
};

/// The start whose order has the fewest crossings, of those found with about that much work. Empty if the tree has no
/// mirror, or if its pairs do not fit in the rows. `layered` is made from the bundles of `bundled`.
std::optional<MirroredStart> findMirroredStart(const Dag& dag, const Solution& bundled, const LayeredGraph& layered,
                                               std::int64_t work);

} // namespace espalier::layout
