#pragma once

#include "model/content/content.h"

namespace espalier::progress {

/// That a node of a graph needs another, at some rank.
struct Want {
    int node = 0;
    int rank = 1;
};

/// What each node needs.
using WantGraph = std::vector<std::vector<Want>>;

/// A node for each skill, which wants all of its `requires` and `requires_any`.
WantGraph linkGraphOf(const content::Content& content);

/// The strongly connected components of a graph.
struct Components {
    std::vector<int> order;    ///< every node after those that it needs, but for cycles; a component stands together
    std::vector<int> indexOf;  ///< each node's component, ascending along `order`
    std::vector<bool> inCycle; ///< for each node
};

Components componentsOf(const WantGraph& graph);

} // namespace espalier::progress
