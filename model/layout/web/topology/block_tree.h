#pragma once

#include "model/layout/web/topology/network.h"

#include <cstdint>

namespace espalier::layout::web {

/// A connected network as a tree of its blocks, which are its bridges and the largest parts that no single node cuts.
/// The tree hangs from its centroid: a node, or a block that has no `parent`.
struct BlockTree {
    /// What hangs from a node, or a block with what hangs from it. Equal branches have equal measures.
    struct Branch {
        int size = 0; ///< in nodes
        std::uint32_t digest = 0;

        auto operator<=>(const Branch&) const = default;
    };

    struct Block {
        int parent = none; ///< the node that it hangs from
        Branch branch;
    };

    explicit BlockTree(const Network& network);

    int rootNode = none;
    int rootBlock = none;
    std::vector<Block> blocks;
    std::vector<int> order;    ///< of the blocks, parents first
    Lists edgesOf;             ///< each block
    Lists nodesOf;             ///< each block, ascending, with its parent
    Lists blocksUnder;         ///< each node
    std::vector<Branch> under; ///< each node, without the node itself
};

} // namespace espalier::layout::web
