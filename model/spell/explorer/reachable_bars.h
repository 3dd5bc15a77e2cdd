#pragma once

#include "model/spell/explorer/bar_queue.h"

#include <vector>

namespace espalier::spell {

/// Elements to press on an empty bar.
using Sequence = std::vector<int>;

/// The bars that a breadth-first search has found, so the empty one is first and none takes fewer presses than the one
/// before it.
struct ReachableBars {
    /// A press on one of the bars.
    struct Step {
        int from = -1;
        int element = -1;
    };

    BarQueue bars;
    std::vector<Step> steps; ///< How each was first reached.
    bool complete = false;   ///< If false, the search hit its bound or was stopped.

    /// A shortest sequence that ends with this step.
    Sequence sequenceTo(Step step) const;
};

} // namespace espalier::spell
