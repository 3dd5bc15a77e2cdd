#pragma once

#include "model/progress/reach.h"

namespace espalier::progress {

/// How much of these holdings, one for each skill, could be bought again from nothing, and in which order. A grant
/// may come at any time. The holdings must outlive the result.
Reach retrace(const Rulebook& rules, std::span<const Holding> holdings);

} // namespace espalier::progress
