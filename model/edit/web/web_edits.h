#pragma once

#include "model/edit/entry_edits.h"
#include "model/edit/web/geometry.h"

namespace espalier::edit {

/// Pins each skill at its centre.
Result<Snapshot> pinAt(const Snapshot& snapshot, const Placement& skills);

inline constexpr int mostArms = 64;

/// Pins the skills where they are, and adds copies, so that there are `count` arms evenly turned round the centre. A
/// copy has the links of its original: to the other copies of its arm, and to the skills that are not repeated. A
/// skill at the centre itself is the hub, and is not repeated. The ids are those of the copies, arm by arm.
Result<Added> repeatAround(const Snapshot& snapshot, const Placement& skills, Centre centre, int count);

} // namespace espalier::edit
