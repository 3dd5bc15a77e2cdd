#pragma once

#include "model/layout/plan.h"

namespace espalier::layout {

/// The classic drawing of a tree in which no skill has two parents: each parent exactly over the middle of its
/// children, and branches as close as their outlines allow. Empty for any other tree, or if it is too wide.
std::vector<Place> placeRootedTree(const Structure& structure);

} // namespace espalier::layout
