#pragma once

#include "model/bridges/puffish/export/category.h"

namespace espalier::bridges::puffish {

/// The `connections.json` of a new category.
content::Value connectionsOf(const BuiltTree& tree);

/// That of an imported one: what still holds stays as it was written, and the rest follows it.
content::Value revisedConnections(const CategoryFiles& files, const BuiltTree& tree);

} // namespace espalier::bridges::puffish
