#pragma once

#include "model/layout/plan.h"
#include "model/layout/shares.h"

namespace espalier::layout {

/// Puts those ends of a bundle that have no other link and no pin in the graph's order. They only trade places, so
/// the ink stays the same.
void sortTwins(const Structure& structure, const Pins& pins, const Bundle& bundle, std::vector<Place>& places);

} // namespace espalier::layout
