#pragma once

#include "model/layout/web/topology/block_tree.h"

namespace espalier::layout::web {

/// How a connected planar network lies in the plane: the faces of each block, and the face that each branch goes into.
struct Embedding {
    struct Face {
        std::vector<int> nodes; ///< in order round it
        int load = 0;           ///< the nodes of the branches in it
    };

    /// The outer face is chosen far from the `starts`, which may be empty.
    Embedding(const Network& network, std::span<const int> starts);

    /// The nodes that touch the outside of the whole.
    std::vector<bool> exposedNodes() const;

    BlockTree tree;
    /// Of each block. The first is the outer face, which begins at the block's parent; a bridge has no other.
    std::vector<std::vector<Face>> faces;
    /// For each block, the face of the block above that it lies in.
    std::vector<int> hostFaces;
};

} // namespace espalier::layout::web
