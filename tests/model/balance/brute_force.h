#pragma once

#include "model/balance/best_build.h"
#include "tests/support/property.h"

namespace espalier::test {

/// A few skills under every rule of unlocking, with effects on three stats. The stat `aim` is a formula of those.
std::string randomStatsMod(Dice& dice);
/// A player of that mod, with random supplies and perhaps a few ranks.
progress::Progress randomPlayer(Dice& dice, const std::string& mod);

struct Outcome {
    progress::Progress player;
    double value = 0; ///< with the best options of the skills that were not owned at first
};

std::vector<Outcome> everyOutcome(const progress::Progress& start, int stat);

/// Nothing if a take is refused.
std::optional<progress::Progress> afterTaking(progress::Progress player, std::span<const content::Take> takes);

bool isAbout(std::optional<double> a, std::optional<double> b);

} // namespace espalier::test
