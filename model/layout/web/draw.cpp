#include "model/layout/grid/dag.h"
#include "model/layout/web/web.h"

namespace espalier::layout::web {
namespace {

/// The fewest links from a start. A part with no start counts from its first skill.
std::vector<int> stepsFromStarts(const Graph& graph)
{
    const int count = sizeOf(graph.skills);
    const auto skillAtEnd = [&](int end) { return end % 2 == 0 ? graph.links[end / 2].from : graph.links[end / 2].to; };
    const Lists ends(count, 2 * sizeOf(graph.links), skillAtEnd);
    std::vector<int> steps(count, none);
    std::vector<int> queue;
    const auto reach = [&](int skill, int distance) {
        if (steps[skill] == none) {
            steps[skill] = distance;
            queue.push_back(skill);
        }
    };
    for (int skill = 0; skill < count; ++skill) {
        if (graph.skills[skill].isStart)
            reach(skill, 0);
    }
    for (int next = 0, unreached = 0; next < count; ++next) {
        while (next == sizeOf(queue))
            reach(unreached++, 0);
        for (const int end : ends[queue[next]])
            reach(skillAtEnd(end ^ 1), steps[queue[next]] + 1);
    }
    return steps;
}

void measure(Drawing& drawing)
{
    if (drawing.topLefts.empty())
        return;
    const auto [left, right] = std::ranges::minmax(drawing.topLefts, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(drawing.topLefts, {}, &Point::y);
    drawing.origin = {left.x, top.y};
    drawing.width = right.x - left.x + skillSide;
    drawing.height = bottom.y - top.y + skillSide;
}

} // namespace

Drawing draw(const Graph& graph, const Arrangement& arrangement)
{
    Drawing drawing;
    drawing.topLefts.reserve(graph.skills.size());
    for (const GridPosition place : arrangement.places)
        drawing.topLefts.push_back({centreAt(place).x - skillSide / 2, centreAt(place).y - skillSide / 2});
    measure(drawing);

    Graph oneWay;
    std::vector<int> oneWayLinks;
    for (int link = 0; link < sizeOf(graph.links); ++link) {
        if (!isTwoWay(graph.links[link].kind)) {
            oneWay.links.push_back(graph.links[link]);
            oneWayLinks.push_back(link);
        }
    }
    std::vector<bool> isBroken(graph.links.size());
    if (!oneWayLinks.empty()) {
        oneWay.skills.resize(graph.skills.size());
        Dag dag(oneWay);
        for (const int link : dag.brokenLinks)
            isBroken[oneWayLinks[link]] = true;
        drawing.depths = std::move(dag.depth);
    }
    if (oneWayLinks.empty() || oneWayLinks.size() < graph.links.size())
        drawing.depths = stepsFromStarts(graph);

    drawing.arrows.reserve(graph.links.size());
    for (int link = 0; link < sizeOf(graph.links); ++link) {
        const auto [from, to, kind] = graph.links[link];
        (isBroken[link] ? drawing.brokenArrows : drawing.arrows)
            .push_back({from, to, kind, {centreAt(arrangement.places[from]), centreAt(arrangement.places[to])}});
    }
    return drawing;
}

} // namespace espalier::layout::web
