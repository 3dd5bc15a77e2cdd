#pragma once

#include "model/layout/grid/solution.h"

namespace espalier::layout {

/// The classic drawing of a tree in which no skill has two parents; see offsetsFromParents. Empty for any other tree,
/// or if it is too wide.
std::vector<GridPosition> placeRootedTree(const Dag& dag);

/// For such a tree that is too wide, with compact rows and one tier: places in more rows, where nothing crosses and no
/// link has over two bends if each trunk drops straight from its parent. Empty if there are none.
std::vector<GridPosition> indentRootedTree(const Dag& dag);

} // namespace espalier::layout
