#include "model/spell/explorer/reachable_bars.h"

#include <algorithm>

namespace espalier::spell {

Sequence ReachableBars::sequenceTo(Step step) const
{
    Sequence sequence;
    for (; step.from >= 0; step = steps[step.from])
        sequence.push_back(step.element);
    std::ranges::reverse(sequence);
    return sequence;
}

} // namespace espalier::spell
