#pragma once

#include "model/layout/layout.h"

/// Draws a graph as a web, with straight links and no rows. The functions keep the promises of their namesakes in
/// model/layout/layout.h.
///
/// An arrangement holds each skill's centre as a place. A link's route only says whether the link is known.
namespace espalier::layout::web {

/// Between two centres, and between a link and the centre of a skill that is not one of its ends.
inline constexpr int leastDistance = 3 * skillSide / 2;
inline constexpr int leastClearance = skillSide / 2;

/// No coordinate is further from 0.
inline constexpr int farthest = 1 << 28;

constexpr GridPosition placeAt(Point centre)
{
    return {centre.y + farthest, centre.x + farthest};
}

constexpr Point centreAt(GridPosition place)
{
    return {place.slot - farthest, place.row - farthest};
}

Arrangement arrange(const Graph& graph, Effort effort, const StopToken& stop = {});
Fit fit(const Graph& graph, const Arrangement& hint, Effort effort, const StopToken& stop = {});
Drawing draw(const Graph& graph, const Arrangement& arrangement);
DrawnFit fitAndDraw(const Graph& graph, const Arrangement& hint, Effort effort, const StopToken& stop = {});

} // namespace espalier::layout::web
