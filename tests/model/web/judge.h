#pragma once

#include "model/layout/drawing.h"

/// Measures a web by brute force, and shares no code with the engine.
namespace espalier::test {

struct WebMeasures {
    int crossings = 0;
    /// These leave out what the pins alone decide.
    int grazes = 0;  ///< links that pass within half a skill's width of another skill's centre
    int crowded = 0; ///< pairs of centres nearer than one and a half widths
    int strayPins = 0;
    double unevenness = 0; ///< the standard deviation of the links' lengths over their mean
    double room = 0;       ///< the bounding box's area for each skill, in squares of the least distance

    int faults() const { return grazes + crowded + strayPins; }
};

std::vector<layout::Point> centresOf(const layout::Arrangement& arrangement);
WebMeasures measureWeb(const layout::Graph& graph, const std::vector<layout::Point>& centres);

/// Adds a skill that is linked to `parent`, and makes the arrangement a hint for the larger graph.
void addLeaf(layout::Graph& graph, layout::Arrangement& arrangement, int parent);
/// Of the skills that the hint knows.
int countMoved(const layout::Arrangement& hint, const layout::Arrangement& after);

} // namespace espalier::test
