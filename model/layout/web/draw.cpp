#include "model/layout/grid/dag.h"
#include "model/layout/web/topology/network.h"
#include "model/layout/web/web.h"

namespace espalier::layout::web {
namespace {

/// The fewest links from a start. A part with no start counts from its first skill.
std::vector<int> stepsFromStarts(const Graph& graph)
{
    const Network network = networkOf(graph);
    const Lists components = componentsOf(network);
    std::vector<int> sources;
    for (int component = 0; component < components.count(); ++component) {
        const std::size_t before = sources.size();
        std::ranges::copy_if(components[component], std::back_inserter(sources),
                             [&](int skill) { return graph.skills[skill].isStart; });
        if (sources.size() == before)
            sources.push_back(components[component].front());
    }
    return stepsFrom(network, sources);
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
