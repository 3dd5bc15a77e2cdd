#pragma once

#include "model/progress/progress.h"

namespace espalier::stats {

/// Longer text is refused unread. It has room for some 200,000 skills.
inline constexpr std::size_t longestBuildCode = 1 << 20;

/// What a player owns, in letters, digits, `-` and `_`: about five for each skill. It names skills and options by
/// hashes of their ids, and holds what saved progress holds.
std::string buildCodeOf(const progress::Progress& progress);

/// As progress::restore. White space in the code is ignored. A skill that is gone is listed as `#` and its hash.
/// A link to an exported page, such as `tree.html#build=CODE&lang=de`, stands for its code.
Result<std::vector<std::string>> restoreBuildCode(progress::Progress& progress, std::string_view code);

} // namespace espalier::stats
