#include "model/layout/web/survey.h"

#include "model/layout/web/point_tree.h"

#include <cstdint>

namespace espalier::layout::web {

Gaps gapsOf(const Network& network, std::span<const Vec> at, double reach)
{
    const PointTree tree(at);
    Gaps gaps{reach, reach};
    for (int node = 0; node < network.nodeCount() && gaps.betweenNodes > 0; ++node) {
        tree.forEachNear(at[node], at[node], gaps.betweenNodes, [&](int other) {
            if (other != node)
                gaps.betweenNodes = std::min(gaps.betweenNodes, lengthOf(at[other] - at[node]));
        });
    }
    for (int index = 0; index < network.edgeCount() && gaps.toEdges > 0; ++index) {
        const Edge edge = network.edges()[index];
        tree.forEachNear(at[edge.a], at[edge.b], gaps.toEdges, [&](int node) {
            if (node != edge.a && node != edge.b)
                gaps.toEdges = std::min(gaps.toEdges, std::sqrt(squaredDistance(at[node], at[edge.a], at[edge.b])));
        });
    }
    return gaps;
}

void forEachTightSpot(const Network& network, std::span<const Vec> at, Gaps gaps,
                      const std::function<bool(int, Edge)>& visit)
{
    const PointTree tree(at);
    bool goesOn = true;
    for (int node = 0; node < network.nodeCount() && goesOn; ++node) {
        tree.forEachNear(at[node], at[node], gaps.betweenNodes, [&](int other) {
            if (goesOn && other < node && squared(at[other] - at[node]) < squared(gaps.betweenNodes))
                goesOn = visit(node, {other, other});
        });
    }
    for (int index = 0; index < network.edgeCount() && goesOn; ++index) {
        const Edge edge = network.edges()[index];
        tree.forEachNear(at[edge.a], at[edge.b], gaps.toEdges, [&](int node) {
            if (goesOn && node != edge.a && node != edge.b &&
                squaredDistance(at[node], at[edge.a], at[edge.b]) < squared(gaps.toEdges))
                goesOn = visit(node, edge);
        });
    }
}

bool hasMoreTightSpots(const Network& network, std::span<const Vec> at, Gaps gaps, int count)
{
    forEachTightSpot(network, at, gaps, [&](int, Edge) { return --count >= 0; });
    return count < 0;
}

double unevennessOf(const Network& network, std::span<const Vec> at)
{
    double sum = 0;
    double sumOfSquares = 0;
    for (const auto [a, b] : network.edges()) {
        sum += lengthOf(at[a] - at[b]);
        sumOfSquares += squared(at[a] - at[b]);
    }
    return sum > 0 ? std::sqrt(std::max(0.0, sumOfSquares * network.edgeCount() / squared(sum) - 1)) : 0;
}

std::vector<Edge> crossingsOf(const Network& network, std::span<const Vec> at)
{
    struct Extent {
        Bounds bounds;
        int edge = 0;
    };

    const std::vector<Edge>& edges = network.edges();
    std::vector<Extent> extents;
    extents.reserve(edges.size());
    for (int edge = 0; edge < network.edgeCount(); ++edge)
        extents.push_back({Bounds::of(at[edges[edge].a], at[edges[edge].b]), edge});
    std::ranges::sort(extents, {}, [](const Extent& extent) { return std::pair(extent.bounds.least.x, extent.edge); });

    const int mostCrossings = 10 * network.edgeCount() + 100'000;
    std::int64_t work = std::int64_t{600} * network.edgeCount() + 1'000'000;
    std::vector<Edge> crossings;
    for (auto one = extents.begin(); one != extents.end() && work > 0 && sizeOf(crossings) < mostCrossings; ++one) {
        const auto [a, b] = edges[one->edge];
        for (auto other = one + 1; other != extents.end() && other->bounds.least.x <= one->bounds.most.x; ++other) {
            --work;
            if (one->bounds.meets(other->bounds) &&
                segmentsCross(at[a], at[b], at[edges[other->edge].a], at[edges[other->edge].b]))
                crossings.push_back({one->edge, other->edge});
        }
    }
    return crossings;
}

Motion motionBetween(std::span<const Vec> points, std::span<const Vec> goals)
{
    Motion motion{meanOf(points), meanOf(goals)};
    Vec plain;
    Vec mirrored;
    double spread = 0;
    for (int index = 0; index < sizeOf(points); ++index) {
        const Vec point = points[index] - motion.from;
        const Vec goal = goals[index] - motion.to;
        plain += turned(goal, {point.x, -point.y});
        mirrored += turned(goal, point);
        spread += squared(point);
    }
    motion.mirrors = squared(mirrored) > 1.001 * squared(plain);
    if (const Vec best = motion.mirrors ? mirrored : plain; squared(best) > 0) {
        motion.turn = best / lengthOf(best);
        motion.bestScale = lengthOf(best) / spread;
    }
    return motion;
}

} // namespace espalier::layout::web
