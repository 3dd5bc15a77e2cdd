#pragma once

#include "model/layout/web/topology/network.h"
#include "model/layout/web/vec.h"

#include <functional>

/// Measures of a whole drawing.
namespace espalier::layout::web {

/// The least distances, or `reach` where they are greater.
struct Gaps {
    double betweenNodes = 0;
    double toEdges = 0; ///< from a node that is not one of the edge's ends
};

Gaps gapsOf(const Network& network, std::span<const Vec> at, double reach);

/// Calls `visit(node, edge)`, until it gives false, for each node that is nearer to an edge than the gaps allow.
/// Another node counts as an edge with both ends there.
void forEachTightSpot(const Network& network, std::span<const Vec> at, Gaps gaps,
                      const std::function<bool(int, Edge)>& visit);

/// Whether more than `count` pairs are nearer than the gaps.
bool hasMoreTightSpots(const Network& network, std::span<const Vec> at, Gaps gaps, int count);

/// The standard deviation of the edges' lengths over their mean.
double unevennessOf(const Network& network, std::span<const Vec> at);

/// The pairs of edges that cross. The search gives up in good time, so it may miss some among thousands of long edges.
std::vector<Edge> crossingsOf(const Network& network, std::span<const Vec> at);

/// Turns, perhaps mirrors, and moves points.
struct Motion {
    Vec from;
    Vec to;
    Vec turn{1, 0};
    bool mirrors = false;
    double bestScale = 1; ///< is not applied

    Vec operator()(Vec point) const
    {
        const Vec offset = point - from;
        return to + turned({offset.x, mirrors ? -offset.y : offset.y}, turn);
    }
};

/// The motion that brings points nearest to their goals, by least squares.
Motion motionBetween(std::span<const Vec> points, std::span<const Vec> goals);

} // namespace espalier::layout::web
