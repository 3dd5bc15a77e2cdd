#pragma once

#include "model/progress/rulebook.h"

namespace espalier::check {

struct Cycles {
    std::vector<content::Diagnostic> problems; ///< one for each strongly connected component
    std::vector<bool> caught;                  ///< for each skill, whether it is in one
};

/// Links between skills may form no cycle, not even through `requires_any`, as a parent stands above its child. A
/// cycle through a discipline's gate is drawn nowhere, so it counts only if no other prerequisite avoids it.
Cycles findCycles(const progress::Rulebook& rules);

} // namespace espalier::check
