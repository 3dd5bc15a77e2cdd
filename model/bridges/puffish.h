#pragma once

#include "model/bridges/formats.h"

namespace espalier::bridges {

/// A zipped Minecraft data pack for the mod Pufferfish's Skills, with a category for each discipline.
Result<Exported> writePuffish(const pack::Shipment& shipment, std::string_view stem);

} // namespace espalier::bridges
