#pragma once

#include "model/layout/web/topology/embedding.h"
#include "model/layout/web/vec.h"

#include <cstdint>

namespace espalier::layout::web {

/// Places the inner nodes of a block whose outer face is already a convex polygon in `at`, and gives a point in each
/// inner face from which all of that face can be seen.
///
/// Each node goes to a weighted mean of its neighbours, which makes no crossing (Tutte 1963). The weights are adjusted
/// over a few rounds, so that each face gets an area that suits its length and load.
std::vector<Vec> fillBlock(std::span<const int> nodes, std::span<const Embedding::Face> faces, std::span<Vec> at,
                           std::int64_t work);

} // namespace espalier::layout::web
