#pragma once

#include <span>
#include <string>
#include <string_view>

/// Mods travel between systems, so the files that Espalier names keep to the rules of the strictest, which is Windows.
namespace espalier {

/// Whether Windows can have a file or a folder of this name, which is one step of a path.
bool isPortableName(std::string_view name);

/// An id as the start of a file's name: `con`, which is a device on Windows, gives `con_`.
std::string portableStem(std::string_view id);

/// A new file's path, in the letter case of any of the `present` files or of their folders that it would be on Windows.
std::string speltLike(std::string_view path, std::span<const std::string> present);

} // namespace espalier
