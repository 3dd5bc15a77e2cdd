#pragma once

#include "model/spell/rules/bar.h"
#include "model/spell/rules/work.h"

#include <span>

/// Ways to give each part of a rule or a recipe a position of its own on a bar. `fillers` holds, for each part, the
/// positions that could fill it. Each function gives the newest set of positions that does, or none.
namespace espalier::spell {

Positions newestInAnyOrder(std::span<const Positions> fillers, Work& work);
/// The first part is the oldest.
Positions newestInOrder(std::span<const Positions> fillers);
/// With no gap between the positions.
Positions newestRun(std::span<const Positions> fillers, bool ordered, Work& work);

} // namespace espalier::spell
