#pragma once

#include <QString>

#include <string>
#include <unordered_map>

namespace espalier::editor {

/// A number for each of some skills, which the canvas shows as a colour from the least to the greatest.
struct Heat {
    QString title; ///< plain text, for the legend and the tooltips
    /// By full id. A skill with none keeps its own colour.
    std::unordered_map<std::string, double> values;
    /// Puts 0 in the middle of the scale, and gives each side of it half of the colours.
    bool isAroundZero = false;
};

} // namespace espalier::editor
