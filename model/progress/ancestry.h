#pragma once

#include "model/progress/components.h"

#include <functional>

namespace espalier::progress {

/// A want that another want of the same node brings with it.
struct ImpliedWant {
    int node = 0;
    int want = 0;    ///< among the node's
    int through = 0; ///< the wanted node that implies it
};

struct Ancestry {
    /// For each node, the price of all that it needs, however indirectly, each counted once at its highest rank.
    /// None in or below a cycle.
    std::vector<std::optional<std::int64_t>> prices;
    std::vector<ImpliedWant> implied;
    /// False if the graph is so tangled that the work was cut short, and some nodes were left out.
    bool complete = true;
};

/// A node's ancestors are those of its deepest parent and few others, so only the others are walked.
Ancestry traceAncestry(const WantGraph& graph, const std::function<std::int64_t(Want)>& priceOf);

} // namespace espalier::progress
