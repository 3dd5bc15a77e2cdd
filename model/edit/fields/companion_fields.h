#pragma once

#include "model/edit/entry_edits.h"

namespace espalier::edit {

/// What must change in the same entry for an assignment to make sense: a rule is of one type, a list by rank has a
/// number for each rank, and `any_count` asks for no more than there are.
std::vector<Assignment> companionsOf(const Snapshot& snapshot, const Assignment& assignment);

} // namespace espalier::edit
