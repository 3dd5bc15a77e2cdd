#pragma once

#include "model/base/stop_token.h"
#include "model/check/skills/cycles.h"

namespace espalier::check {

/// Skills and disciplines that no player can get, whatever the game supplies, and `not-analysed` where the search gave
/// up. What lies below them is passed over, and so is what hangs on a broken entry or a cycle.
std::vector<content::Diagnostic> unreachableSkills(const progress::Rulebook& rules, const Cycles& cycles,
                                                   const StopToken& stop = {});

/// By skill, also for those that `unreachableSkills` passes over as lying below another.
std::vector<bool> findUnreachable(const progress::Rulebook& rules, const Cycles& cycles);

} // namespace espalier::check
