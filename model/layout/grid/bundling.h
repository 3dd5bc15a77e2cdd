#pragma once

#include "model/layout/grid/solution.h"

#include <functional>

/// Groups the links into bundles, and converts between an Arrangement and a Solution.
namespace espalier::layout {

/// The bundles that a search starts with. Skills that have the same parents get a bus; any other link joins the fan of
/// whichever end has more links. Places and trunks are left to the caller.
Solution bundleAfresh(const Dag& dag);

/// Splits each bundle by a number that `partOf` gives its links. Each part must hold every link between its ends, and
/// gets a copy of the trunk.
Solution splitBundles(const Dag& dag, const Solution& solution, const std::function<int(int)>& partOf);

/// Splits a parent's fan wherever a link of another bundle comes between its children, and would have to cross it.
Solution splitInterruptedFans(const Dag& dag, const Solution& solution);

/// The bundles that the routes describe. One that lacks a link between two of its ends would show a link that is not
/// there, so it is split by parent. A link with no route gets a bundle of its own.
Solution solutionOf(const Dag& dag, std::vector<GridPosition> places, std::span<const Route> routes);

/// The inverse of solutionOf. Bundles keep the numbers that `before` gives their links where they can, so that a saved
/// arrangement changes in few lines.
Arrangement arrangementOf(const Dag& dag, const Solution& solution, std::span<const Route> before = {});

/// The Route::bundle that arrangementOf gives the links of each bundle.
std::vector<int> numberBundles(const Dag& dag, const Solution& solution, std::span<const Route> before);

/// The runs of its bundle's trunk that a link follows. The trunk must be trimmed.
std::span<const Run> runsOf(const Dag& dag, const Solution& solution, int link);

/// What solutionOf gives a bundle whose routes have no runs: straight down from its first parent.
Trunk defaultTrunk(const Solution& solution, const Bundle& bundle);

} // namespace espalier::layout
