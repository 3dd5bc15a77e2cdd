#pragma once

#include "model/layout/structure.h"

#include <algorithm>

namespace espalier::layout {

/// From top to bottom. The first run also serves the rows above its own.
using Trunk = std::vector<Run>;

/// Links that share their ink: one from each upper end to each lower end. That is why a drawing cannot lie: wherever
/// the eye goes within a bundle it follows a true link, and different bundles only cross. A parent's fan, a child's
/// fan and a bus are all bundles. The ink is a bar in each channel that holds an end, and a trunk between those.
struct Bundle {
    std::array<std::vector<int>, 2> ends; ///< both empty if it is not in use
    Trunk trunk{Run{0, 1}};
    bool anyOf = false;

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

/// A range of rows or channels with both ends included. Channel `n` lies below row `n`.
struct Span {
    int first = 0;
    int last = -1;

    bool isEmpty() const { return last < first; }
    int size() const { return last + 1 - first; }
    void include(int index) { *this = {std::min(first, index), std::max(last, index)}; }
    bool holds(int index) const { return first <= index && index <= last; }
};

/// An arrangement in the form that the phases work on.
struct Plan {
    std::vector<Place> places;
    std::vector<Bundle> bundles;
    std::vector<int> bundleOf; ///< by link of the Structure

    int rowCount() const;
    bool hasEmptyRow() const;
    /// The slots that hold a skill or have a trunk in line or to their right.
    int slotCount() const;

    /// The rows that a bundle's trunk passes. Its channels are these and the one before.
    Span rowsPassedBy(const Bundle& bundle) const;
};

/// The first and last row of each tree, among the places that are known.
std::vector<Span> rowsOfTrees(const Structure& structure, std::span<const Place> places);

/// The rows among `passed` that one run of a trunk serves.
Span rowsOfRun(const Trunk& trunk, int run, Span passed);

/// Drops the runs that serve no row or continue the one before.
void trim(Trunk& trunk, Span passed);

/// Before: the places are legal. After: no trunk meets a skill, stands outside the slots, or is in line with a slot in
/// the same channel as another trunk.
void clearTrunks(Plan& plan, int slots);

} // namespace espalier::layout
