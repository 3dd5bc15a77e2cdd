#include "model/layout/grid/route/slants.h"

#include "model/layout/drawing.h"
#include "model/layout/grid/route/ports.h"

#include <cstdlib>

namespace espalier::layout {
namespace {

constexpr int tallestForSlants = 2 * skillSide;

/// Whether a line from one skill towards another slot would pass close to the next skill of its row, even in the
/// tallest channel. `places` is sorted.
bool grazesNeighbour(std::span<const GridPosition> places, GridPosition from, int slot)
{
    constexpr int clearance = 1;

    const auto index = std::ranges::lower_bound(places, from) - places.begin() + (slot > from.slot ? 1 : -1);
    if (index < 0 || index >= std::ssize(places) || places[index].row != from.row)
        return false;
    const int toNeighbour = skillSide * std::abs(places[index].slot - from.slot) - skillSide / 2 - portReach;
    return tallestForSlants * toNeighbour < clearance * skillSide * std::abs(slot - from.slot);
}

} // namespace

Solution withoutSlants(const Dag& dag, Solution solution)
{
    std::vector<GridPosition> places = solution.places;
    std::ranges::sort(places);
    for (int link = 0; link < sizeOf(dag.links); ++link) {
        const GridPosition from = solution.places[dag.links[link].from];
        const GridPosition to = solution.places[dag.links[link].to];
        if (to.row != from.row + 1)
            continue;
        if (to.slot == from.slot) {
            solution.bundleOf[link] = sizeOf(solution.bundles);
            solution.bundles.push_back({.kind = dag.links[link].kind});
        } else if (!grazesNeighbour(places, from, to.slot) && !grazesNeighbour(places, to, from.slot)) {
            solution.bundleOf[link] = none;
        }
    }
    gatherEnds(dag, solution);
    for (Bundle& bundle : solution.bundles)
        trim(bundle.trunk, solution.rowsPassedBy(bundle));
    return solution;
}

int heightForSlant(int slots)
{
    return std::clamp(2 * std::abs(slots), skillSide, tallestForSlants);
}

int portOfSlant(int slotsToTheRight)
{
    return std::clamp(2 * slotsToTheRight, -portReach, portReach);
}

} // namespace espalier::layout
