#pragma once

#include "model/content/content.h"

namespace espalier::progress {

struct TotalCost {
    std::int64_t points = 0;
    bool exact = true; ///< false if no way was found, or the search for a cheaper one would take too long
};

/// For each skill, the least that a player must spend to own its first rank. None for a skill in or below a cycle, or
/// in a web that no start leads to. Only what skills take from their disciplines' own pools counts.
std::vector<std::optional<TotalCost>> totalCosts(const content::Content& content);

} // namespace espalier::progress
