#pragma once

#include "model/bridges/format.h"
#include "model/bridges/losses.h"
#include "model/bridges/puffish/original.h"

namespace espalier::bridges::puffish {

/// Finds the categories among a source's files, and the other files that belong with them. Categories stand as
/// `config.json` lists them, and have no discipline yet. A failure starts with the name of a file.
Result<Original> discoverPack(const ImportSource& source, Losses& notes);

} // namespace espalier::bridges::puffish
