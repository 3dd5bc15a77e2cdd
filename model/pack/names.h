#pragma once

#include "model/content/content.h"

/// Where things lie in a pack.
namespace espalier::pack {

inline constexpr const char* manifestName = "manifest.json";
inline constexpr const char* contentName = "content.json";
inline constexpr const char* layoutName = "layout.json";
inline constexpr const char* translationsName = "translations.json";

/// The side, in pixels, of the PNG that stands beside each icon for engines that cannot draw SVG.
inline constexpr int iconSide = 128;

/// Parts count from 1.
inline std::string entriesName(const std::string& mod, int part)
{
    return "mods/" + mod + "/entries-" + std::to_string(part) + ".json";
}

inline std::string arrangementName(const std::string& mod)
{
    return "mods/" + mod + "/mod.layout";
}

/// An icon as its author made it.
inline std::string iconName(const std::string& mod, const std::string& path)
{
    return "mods/" + mod + "/files/" + path;
}

/// An icon as a PNG of `iconSide` pixels.
inline std::string imageName(const std::string& mod, const std::string& path)
{
    return "mods/" + mod + "/images/" + path + ".png";
}

/// That PNG for an entry's icon; empty if the entry has none.
inline std::string imageName(const content::Content& content, const content::Icon& icon)
{
    const auto path = content::safePath(icon.path);
    return path && content.bytesOf(icon) ? imageName(content.mods[icon.mod].id, *path) : std::string();
}

} // namespace espalier::pack
