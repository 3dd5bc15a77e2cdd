#pragma once

#include "model/progress/holdings.h"

namespace espalier::progress {

/// What is left of the holdings, one for each skill, once no more bought ranks of the discipline can go. With `none`,
/// of any discipline. A granted rank moves down when a bought one below it goes.
std::vector<Holding> keptByRespec(const Rulebook& rules, std::vector<Holding> holdings, int discipline);

} // namespace espalier::progress
