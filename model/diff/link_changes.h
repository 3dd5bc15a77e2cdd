#pragma once

#include "model/diff/difference.h"
#include "model/diff/matching.h"

namespace espalier::diff {

std::vector<LinkChange> linkChanges(const Matching& matching);

} // namespace espalier::diff
