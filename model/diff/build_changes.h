#pragma once

#include "model/base/stop_token.h"
#include "model/diff/difference.h"
#include "model/diff/wording.h"

namespace espalier::diff {

/// Replays each build on both versions, with all of their mods, and fills in `builds` and `unplayedBuilds`.
void addBuildChanges(Difference& difference, const Matching& matching, const Wording& wording, const StopToken& stop);

} // namespace espalier::diff
