#pragma once

#include "model/bridges/freeciv/registry/registry_editor.h"
#include "model/bridges/freeciv/technology.h"

namespace espalier::bridges::freeciv {

/// Changes, removes and adds the sections in which the wanted technologies differ from the original ones.
void writeTechnologies(RegistryEditor& editor, std::span<const Technology> originals,
                       std::span<const Technology> wanted);

} // namespace espalier::bridges::freeciv
