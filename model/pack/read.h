#pragma once

#include "model/content/source.h"

namespace espalier::pack {

inline constexpr std::string_view extension = "espack";

/// Whether a file that starts with these bytes is a zip, and so no YAML. Four bytes are enough.
bool looksLikePack(std::string_view start);

/// The mods in a pack, in the order in which they load; `path` stands before their files' names in diagnostics.
/// A pack that is damaged, newer or past a limit gives one mod with no files, whose `problems` say so.
std::vector<content::ModPointer> read(std::string_view bytes, const std::string& path);

} // namespace espalier::pack
