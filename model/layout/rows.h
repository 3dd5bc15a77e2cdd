#pragma once

#include "model/layout/shares.h"

namespace espalier::layout {

/// Gives each skill the legal place nearest to its hint. What has no room in its hinted row gets a new row, so that the
/// rest keep their slots. A pin that cannot hold is treated as a wish.
/// After: every rule of the grid holds, and a row is empty only above a pinned row. Legal hints come back unchanged.
std::vector<Place> seatNear(const Structure& structure, std::span<const Place> hints, const Pins& pins);

/// As seatNear, but with each skill as high as it can be, which leaves the most room for pinned rows.
std::vector<Place> seatTightly(const Structure& structure, std::span<const Place> hints, const Pins& pins);

} // namespace espalier::layout
