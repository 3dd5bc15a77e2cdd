#pragma once

#include "model/layout/web/topology/network.h"

#include <cstdint>

namespace espalier::layout::web {

/// What a block's nodes ask of its embedding.
struct FaceWishes {
    std::vector<int> weights;    ///< how much room each node wants beside it
    std::vector<int> remoteness; ///< of each node from the middle of the web
    int outerNode = none;        ///< must be on the outer face
};

/// The nodes round each face of a planar block with a cycle, the outer face first.
///
/// Wherever two nodes cut the block, the part between them can be flipped. Flips are made while they turn the heavier
/// side of a part to the larger face, so that small faces stay small and as much as possible lies on the outside.
std::vector<std::vector<int>> facesOfBlock(const Network& block, FaceWishes wishes, std::int64_t work);

} // namespace espalier::layout::web
