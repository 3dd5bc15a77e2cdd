#pragma once

#include "model/progress/progress.h"

namespace espalier::progress {

/// Purchases that end with a skill's next rank.
struct Path {
    /// A skill for each rank, in an order that Progress::unlock accepts. Empty if no way was found.
    std::vector<int> takes;
    /// The sum in each pool that it takes anything from.
    std::vector<Price> prices;
    /// False if the player lacks points or a counter for every path found.
    bool isAffordable = false;
    /// False if the search was cut short, so that there may be a cheaper path, or one where none was found.
    bool isProved = true;
};

/// The path from where the player stands that adds the least to the points spent and, among those, takes the least
/// from other pools. One that the player can afford comes before any other. It refunds nothing. The work is counted,
/// and bounded to a few milliseconds on 2,000 skills.
Path cheapestPath(const Progress& progress, int skill);

} // namespace espalier::progress
