#pragma once

#include "model/layout/web/topology/embedding.h"
#include "model/layout/web/vec.h"

namespace espalier::layout::web {

/// A first drawing of an embedding, with no crossing and edges of very roughly length 1. It is radial: each branch
/// has a wedge of its own, in which the outer face of a block lies on an arc. Equal branches get equal drawings.
std::vector<Vec> sketchOf(const Embedding& embedding);

} // namespace espalier::layout::web
