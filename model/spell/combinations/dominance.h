#pragma once

#include "model/spell/combinations/combinations.h"

namespace espalier::spell {

/// Which combinations a shorter one beats: it takes fewer presses, is worse on no stat, and is better on some. The
/// empty bar, which casts nothing, beats none.
struct Dominance {
    std::vector<int> beaters; ///< By row: a shortest row that beats it, or -1.
    int beaten = 0;
    bool complete = true; ///< If false, the search hit its bound or was stopped, and more may be beaten.
};

/// More of a stat is better, unless it is among `lessIsBetter`. Of the options, the budget and the stop count.
Dominance findDominance(const Combinations& combinations, std::span<const int> lessIsBetter,
                        const ExploreOptions& options = {});

} // namespace espalier::spell
