#pragma once

#include "app/cli/commands/commands.h"
#include "model/content/content.h"

#include <functional>

namespace espalier::cli {

/// Calls `act` with the merged mods now, and again whenever they or their dependencies change on disk. It returns only
/// if they cannot be loaded at the start. A QCoreApplication must exist.
Status watchMods(const std::vector<std::string>& paths, const std::function<void(const content::Content&)>& act);

} // namespace espalier::cli
