#pragma once

#include "model/layout/web/point_tree.h"

namespace espalier::layout::web {

/// The push on each point from all others, which falls as 1 / distance. For a few hundred points it is exact, and so
/// keeps a drawing's symmetry; for more, far cells of the tree act as one (Barnes and Hut 1986).
std::vector<Vec> repulsionAmong(std::span<const Vec> points, const PointTree& tree);

} // namespace espalier::layout::web
