#pragma once

#include "model/layout/grid/dag.h"

#include <cstdint>

namespace espalier::layout {

/// The same for equal trees, whatever the order of their skills and links, and hardly ever for others.
std::uint64_t fingerprintOf(const Dag& tree);

/// The arrangement of one tree, for another that is equal to it. Empty if that much work does not show that it is.
/// Neither has a cycle.
std::optional<Arrangement> copyArrangement(const Graph& from, const Arrangement& arrangement, const Graph& to,
                                           std::int64_t work);

} // namespace espalier::layout
