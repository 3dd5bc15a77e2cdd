#pragma once

#include "model/layout/grid/symmetry/colouring.h"
#include "model/layout/grid/symmetry/mirror.h"

/// Finds symmetries by individualisation and refinement. It never goes back on a choice, so it may miss one.
namespace espalier::layout {

struct MirrorWanted {
    std::span<const int> layerOf;  ///< a skill and its image share a layer
    std::span<const int> axisRoom; ///< by layer, how many skills may be their own image
    Kinds kinds = Kinds::Differ;
    /// Variant 0 pairs equal skills in the graph's order, and the others at random.
    int variant = 0;
};

/// A mirror with few skills on its axis. Takes its work from `workLeft`, and gives up when that is spent.
std::optional<Mirror> findMirror(const Dag& dag, const MirrorWanted& wanted, std::int64_t& workLeft);

/// A mirror that swaps the two trees of a graph, if they are equal.
std::optional<Mirror> findSwapOfTrees(const Dag& dag, std::int64_t work);

} // namespace espalier::layout
