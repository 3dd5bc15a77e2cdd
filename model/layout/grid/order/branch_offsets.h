#pragma once

#include "model/layout/grid/dag.h"

namespace espalier::layout {

/// For a tree in which no skill has two parents, each skill's slot counted from its parent's. A parent stands exactly
/// over the middle of its children, and branches are as close as their contours allow. Equal branches have one shape or
/// its mirror image, and a branch that can be symmetric is.
std::vector<int> offsetsFromParents(const Dag& dag);

} // namespace espalier::layout
