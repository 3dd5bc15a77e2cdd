#include "model/layout/web/fresh.h"

#include "model/layout/web/topology/embedding.h"
#include "model/layout/web/topology/planarity.h"

#include <array>

namespace espalier::layout::web {
namespace {

struct HubbedNetwork {
    Network network;
    int hub = none;
};

Part partAround(const Network& network, int node)
{
    const std::vector<int> steps = stepsFrom(network, std::array{node});
    std::vector<int> nodes = indices(network.nodeCount());
    std::erase_if(nodes, [&](int each) { return steps[each] == none; });
    return partWith(network, std::move(nodes));
}

/// Whether starts that are connected anyway can ring a hub inside the web, with about as much of it outside as before.
bool canRing(const Network& network, const HubbedNetwork& hubbed, std::span<const int> starts)
{
    const Part after = partAround(hubbed.network, hubbed.hub);
    if (!isPlanar(after.network))
        return false;
    const Embedding embedding(after.network, std::array{after.find(hubbed.hub)});
    const std::vector<bool> isExposed = embedding.exposedNodes();
    const Part before = partAround(network, starts.front());
    if (before.nodes.size() + 1 < after.nodes.size())
        return true;
    const std::vector<bool> wasExposed = Embedding(before.network, before.findAll(starts)).exposedNodes();
    return !isExposed[after.find(hubbed.hub)] &&
           10 * std::ranges::count(isExposed, true) >= 6 * std::ranges::count(wasExposed, true);
}

/// The hub is a new node, unless just one of the starts has no link and so can stand in the middle.
HubbedNetwork withHub(const Network& network, std::span<const int> starts)
{
    constexpr int mostStarts = 16;

    std::vector<int> linked(starts.begin(), starts.end());
    std::erase_if(linked, [&](int start) { return network.degreeOf(start) == 0; });
    if (sizeOf(linked) < 2 || sizeOf(starts) > mostStarts)
        return {network};
    const bool hasLoneStart = linked.size() + 1 == starts.size();
    const int hub = hasLoneStart
                        ? *std::ranges::min_element(starts, {}, [&](int start) { return network.degreeOf(start); })
                        : network.nodeCount();
    std::vector<Edge> edges = network.edges();
    for (const int start : starts) {
        if (start != hub)
            edges.push_back({start, hub});
    }
    HubbedNetwork hubbed{{std::max(network.nodeCount(), hub + 1), std::move(edges)}, hub};
    const bool closesCycles = componentsOf(hubbed.network).count() + hubbed.network.degreeOf(hub) >
                              componentsOf(network).count() + (hasLoneStart ? 0 : 1);
    return !closesCycles || canRing(network, hubbed, linked) ? hubbed : HubbedNetwork{network};
}

struct Island {
    std::vector<int> nodes;
    Bounds bounds; ///< with a margin
};

/// In shelves that make about a square, from the middle outward. The first island stays where it is.
void packRound(std::span<const Island> islands, std::span<Vec> at)
{
    double area = 0;
    double width = 0;
    for (const Island& island : islands) {
        area += island.bounds.size().x * island.bounds.size().y;
        width = std::max(width, island.bounds.size().x);
    }
    width = std::max(width, 1.3 * std::sqrt(area));

    const Vec middle = islands.front().bounds.middle();
    Bounds packed = islands.front().bounds;
    Bounds shelf = packed;
    bool isBelow = false;
    for (const Island& island : islands.subspan(1)) {
        const Vec half = island.bounds.size() * 0.5;
        const bool goesRight = shelf.middle().x <= middle.x;
        Vec centre{goesRight ? shelf.most.x + half.x : shelf.least.x - half.x, shelf.middle().y};
        if (shelf.size().x + 2 * half.x > width || 2 * half.y > shelf.size().y + 1e-6 || 8 * half.y < shelf.size().y) {
            isBelow = !isBelow;
            centre = {middle.x, isBelow ? packed.most.y + half.y : packed.least.y - half.y};
            shelf = {};
        }
        for (Bounds* bounds : {&shelf, &packed}) {
            bounds->include(centre - half);
            bounds->include(centre + half);
        }
        for (const int node : island.nodes)
            at[node] += centre - island.bounds.middle();
    }
}

} // namespace

std::vector<Vec> layOutAfresh(const Network& network, std::span<const int> starts, std::span<const Tether> pins,
                              Effort effort, const StopToken& stop)
{
    const auto [whole, hub] = pins.size() < 2 ? withHub(network, starts) : HubbedNetwork{network};
    std::vector<bool> isStart(whole.nodeCount());
    for (const int start : starts)
        isStart[start] = true;
    std::vector<const Vec*> pinOf(whole.nodeCount());
    for (const Tether& pin : pins)
        pinOf[pin.node] = &pin.to;

    std::vector<Vec> at(whole.nodeCount());
    std::vector<Island> islands;
    Island pinned;
    const Lists components = componentsOf(whole);
    for (int index = 0; index < components.count(); ++index) {
        Part part = partWith(whole, {components[index].begin(), components[index].end()});
        Component component{.network = std::move(part.network), .hub = part.find(hub)};
        for (int node = 0; node < sizeOf(part.nodes); ++node) {
            if (component.hub == none ? isStart[part.nodes[node]] : node == component.hub)
                component.starts.push_back(node);
            if (const Vec* pin = pinOf[part.nodes[node]])
                component.pins.push_back({node, *pin});
        }
        const std::vector<Vec> drawn = layOut(component, {effort, whole.size(), stop});
        for (int node = 0; node < sizeOf(drawn); ++node)
            at[part.nodes[node]] = drawn[node];
        const Bounds bounds = Bounds::of(drawn).grown(0.65 * usualLength);
        if (component.pins.empty()) {
            islands.push_back({std::move(part.nodes), bounds});
        } else {
            pinned.bounds.include(bounds.least);
            pinned.bounds.include(bounds.most);
        }
    }
    std::ranges::stable_sort(islands, {}, [](const Island& island) { return -island.bounds.size().y; });
    if (!pins.empty())
        islands.insert(islands.begin(), pinned);
    if (!islands.empty())
        packRound(islands, at);
    at.resize(network.nodeCount());
    return at;
}

} // namespace espalier::layout::web
