#pragma once

#include "model/progress/progress.h"

namespace espalier::check {

/// A test of `mod` with the `take`, `have` and `expect` that pin down this player's cast. Skills and stats that the
/// mod cannot see are left out. The test stays as it is if no cast changes a stat.
content::Value withCastStats(const content::Value& test, int mod, const progress::Progress& player,
                             std::span<const int> bar, int spell);

} // namespace espalier::check
