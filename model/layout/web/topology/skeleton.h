#pragma once

#include "model/layout/web/topology/network.h"

namespace espalier::layout::web {

/// What decides a network's crossings: it has no hanging trees, and each chain of edges is one edge.
struct Skeleton {
    explicit Skeleton(const Network& whole);

    Network network;
    std::vector<std::vector<int>> chains; ///< for each edge, the nodes of the whole from its `a` to its `b`
    std::vector<Edge> others;             ///< the edges of the whole that are in no chain
};

} // namespace espalier::layout::web
