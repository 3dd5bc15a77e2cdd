#pragma once

#include "model/content/content.h"

namespace espalier::progress {

/// For each skill, what its first rank costs with all that leads to it: its prerequisites at the ranks asked for, its
/// discipline's, and those of each `requires_any` that are cheapest on their own, all counted once however many paths
/// share them. Points spent only to meet `min_spent` are left out. None for a skill in or below a cycle, and where a
/// huge and tangled graph would take too long.
std::vector<std::optional<std::int64_t>> totalCosts(const content::Content& content);

} // namespace espalier::progress
