#pragma once

#include "model/layout/graph.h"
#include "tests/support/property.h"

namespace espalier::test {

layout::Graph webOf(int skillCount, const std::vector<std::pair<int, int>>& links);

/// Some of the links of a triangular lattice, numbered at random: trees, cycles, cut nodes and several components.
layout::Graph randomPlanarWeb(Dice& dice, int mostSide);
/// With a few more links between any skills.
layout::Graph randomWeb(Dice& dice, int mostSide);

/// Skill 0 is the start, and each arm hangs from it by the arm's own skill 0.
layout::Graph webOfArms(int armCount, const layout::Graph& arm);
layout::Graph chainOf(int skillCount);
/// Rings inside one another, with a spoke at each skill.
layout::Graph nestedRings(int ringCount, int ringSize);

} // namespace espalier::test
