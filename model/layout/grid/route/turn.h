#pragma once

#include "model/layout/drawing.h"

namespace espalier::layout {

/// Turns the drawing of a grid that grows down. Its slots then count from the left or from the top.
void turn(Drawing& drawing, Grid& grid, Direction direction);

} // namespace espalier::layout
