#pragma once

#include "model/pack/write.h"

namespace espalier::pack {

/// The arrangement to pack for each of the content's mods, so that a game draws the shipment's very picture.
///
/// An add-on's arrangement holds only on top of the one that it was made on. In a game that is the one in the base
/// game's pack, which exists even if the sources have none, so the mods below are first arranged as their own export
/// would arrange them.
std::vector<std::string> arrangementsOf(const Shipment& shipment);

} // namespace espalier::pack
