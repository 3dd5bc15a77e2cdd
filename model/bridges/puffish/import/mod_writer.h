#pragma once

#include "model/bridges/losses.h"
#include "model/bridges/puffish/original.h"

namespace espalier::bridges::puffish {

/// A mod's files, by name.
using ModTexts = std::map<std::string, std::string>;

/// Writes a pack's categories as a mod, and enters the ids and scales that it chose into `original`, where only the
/// texts in use remain. A failure starts with the name of a file.
Result<ModTexts> writeMod(Original& original, const std::string& name, bool oneFile, Losses& notes);

content::SourceMod parseMod(ModTexts texts, bool oneFile);

} // namespace espalier::bridges::puffish
