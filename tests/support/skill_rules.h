#pragma once

#include "model/progress/progress.h"
#include "tests/support/property.h"

namespace espalier::test {

/// The mod `m`, with these entries, each in flow style and without its braces. A skill is in `d` unless it says.
std::string skillMod(const std::vector<std::string>& skills, const std::vector<std::string>& disciplines = {"id: d"});

/// A few skills in two disciplines, under a random mix of every rule that the game has no say in. There is no cycle.
std::string randomRulesMod(Dice& dice);

/// Every state that a player can get to by unlocking alone.
std::vector<progress::Progress> everyPlaythrough(const progress::Progress& start);

} // namespace espalier::test
