#pragma once

#include "model/layout/web/component.h"

namespace espalier::layout::web {

/// Lays out each component, and puts those with no pin beside the others. Several starts are gathered round the middle
/// where that costs no crossing and does not turn the web inside out. Pinned nodes only come near their pins.
std::vector<Vec> layOutAfresh(const Network& network, std::span<const int> starts, std::span<const Tether> pins,
                              Effort effort, const StopToken& stop);

} // namespace espalier::layout::web
