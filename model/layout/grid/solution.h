#pragma once

#include "model/layout/grid/dag.h"
#include "model/layout/support/small_vector.h"
#include "model/layout/support/span.h"

#include <algorithm>

namespace espalier::layout {

/// The vertical part of a bundle, as runs from top to bottom. The first run also serves the rows above its own.
using Trunk = SmallVector<Run, 2>;
using Ends = SmallVector<int, 4>;

/// A hyperedge: links that are drawn with shared lines, one link from each upper end to each lower end. So any path
/// that the eye takes through a bundle is a true link, and different bundles only cross. A parent's fan, a child's fan
/// and a bus are all bundles. It is drawn as a segment in each channel that holds an end, joined by a trunk. A channel
/// is the space between two rows; channel `n` lies below row `n`.
struct Bundle {
    std::array<Ends, 2> ends; ///< both empty if it is not in use
    Trunk trunk{Run{0, 1}};
    LinkKind kind = LinkKind::Requires;

    bool isEmpty() const { return ends[Upper].empty(); }
    int linkCount() const { return sizeOf(ends[Upper]) * sizeOf(ends[Lower]); }

    /// The run that passes a row.
    int runAt(int row) const
    {
        int run = 0;
        while (run + 1 < sizeOf(trunk) && trunk[run + 1].row <= row)
            ++run;
        return run;
    }
    int xAt(int row) const { return trunk[runAt(row)].x; }
};

/// An Arrangement in the form that the phases work on: by bundle instead of by link.
struct Solution {
    std::vector<GridPosition> places;
    std::vector<Bundle> bundles;
    std::vector<int> bundleOf; ///< by link of the Dag

    int rowCount() const;
    bool hasEmptyRow() const;
    /// The number of slots up to the rightmost skill or trunk.
    int slotCount() const;

    /// The rows strictly between a bundle's top and bottom ends, which its trunk passes.
    Span rowsPassedBy(const Bundle& bundle) const
    {
        Span rows{mostRows, -1};
        for (const int skill : bundle.ends[Upper])
            rows.first = std::min(rows.first, places[skill].row + 1);
        for (const int skill : bundle.ends[Lower])
            rows.last = std::max(rows.last, places[skill].row - 1);
        return rows;
    }
    Span rowsPassedBy(const Link& link) const { return {places[link.from].row + 1, places[link.to].row - 1}; }
};

/// Sets the ends and the kind of each bundle from the links that are in it.
void gatherEnds(const Dag& dag, Solution& solution);

/// The first and last row of each tree, among the places that are known.
std::vector<Span> rowsOfTrees(const Dag& dag, std::span<const GridPosition> places);

/// The rows among `passed` that one run of a trunk serves.
inline Span rowsOfRun(const Trunk& trunk, int run, Span passed)
{
    return {run == 0 ? passed.first : std::max(passed.first, trunk[run].row),
            run + 1 == sizeOf(trunk) ? passed.last : std::min(passed.last, trunk[run + 1].row - 1)};
}

/// Drops the runs that serve no row or continue the one before.
void trim(Trunk& trunk, Span passed);

/// Moves trunks out of the way. Before: the places are legal. After: no trunk meets a skill, lies outside the slots, or
/// is in line with a slot in the same channel as another trunk.
void clearTrunks(Solution& solution, int slots);

} // namespace espalier::layout
