#pragma once

#include "model/balance/program/program.h"
#include "model/progress/progress.h"

namespace espalier::balance {

/// The most ranks, picks and terms of requirements, all together, that a search takes on.
inline constexpr std::size_t mostProgramSize = 2'000'000;

/// All that a player can still buy, with what they have. Fails if that is too much.
Result<Program> programOf(const progress::Progress& player);

} // namespace espalier::balance
