#pragma once

#include "model/layout/support/random.h"
#include "model/layout/web/topology/network.h"

#include <cstdint>

namespace espalier::layout::web {

/// A planar network that stands for a connected one that is not: the same nodes, and after them one for each crossing.
/// Edges for which the work did not suffice, or that would cross too many, are left out.
Network planarised(const Network& network, Random& random, std::int64_t work);

} // namespace espalier::layout::web
