#pragma once

#include "model/layout/grid/order/layer_sweep.h"

namespace espalier::layout {

/// An order in which each layer reads the same from both ends, given the image of each node. Two edges do not cross if
/// their upper ends are in the same order as their lower ends (Randerath and others), so this solves those equations,
/// and leaves out any that contradicts the ones before. The variants take them in different orders. Empty if the layers
/// are too wide for that.
std::optional<Order> orderMirrored(const LayeredGraph& layered, std::span<const int> images, int variant);

} // namespace espalier::layout
