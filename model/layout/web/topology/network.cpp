#include "model/layout/web/topology/network.h"

#include <utility>

namespace espalier::layout::web {

Network::Network(int nodeCount, std::vector<Edge> edges)
    : m_edges(std::move(edges)), m_darts(nodeCount, dartCount(), [this](int dart) { return tailOf(dart); })
{
}

Network networkOf(const Graph& graph)
{
    const int count = sizeOf(graph.skills);
    const Lists byLaterEnd(count, sizeOf(graph.links),
                           [&](int link) { return std::max(graph.links[link].from, graph.links[link].to); });
    std::vector<int> lastJoinedTo(count, none);
    std::vector<Edge> edges;
    edges.reserve(graph.links.size());
    for (const int link : byLaterEnd.all()) {
        const auto [earlier, later] = std::minmax(graph.links[link].from, graph.links[link].to);
        if (earlier != later && std::exchange(lastJoinedTo[earlier], later) != later)
            edges.push_back({earlier, later});
    }
    return {count, std::move(edges)};
}

std::vector<int> stepsFrom(const Network& network, std::span<const int> sources)
{
    std::vector<int> steps(network.nodeCount(), none);
    std::vector<int> queue(sources.begin(), sources.end());
    for (const int source : sources)
        steps[source] = 0;
    for (int next = 0; next < sizeOf(queue); ++next) {
        for (const int dart : network.dartsFrom(queue[next])) {
            if (const int head = network.headOf(dart); steps[head] == none) {
                steps[head] = steps[queue[next]] + 1;
                queue.push_back(head);
            }
        }
    }
    return steps;
}

int Part::find(int node) const
{
    const auto found = std::ranges::lower_bound(nodes, node);
    return found != nodes.end() && *found == node ? static_cast<int>(found - nodes.begin()) : none;
}

std::vector<int> Part::findAll(std::span<const int> wanted) const
{
    std::vector<int> numbers;
    for (const int node : wanted) {
        if (const int number = find(node); number != none)
            numbers.push_back(number);
    }
    return numbers;
}

Part partWith(const Network& whole, std::vector<int> nodes)
{
    Part part{{}, std::move(nodes)};
    std::vector<Edge> edges;
    for (int node = 0; node < sizeOf(part.nodes); ++node) {
        for (const int dart : whole.dartsFrom(part.nodes[node])) {
            if (const int other = dart % 2 == 0 ? part.find(whole.headOf(dart)) : none; other != none)
                edges.push_back({node, other});
        }
    }
    part.network = Network(sizeOf(part.nodes), std::move(edges));
    return part;
}

Lists componentsOf(const Network& network)
{
    Sets sets(network.nodeCount());
    for (const auto [a, b] : network.edges())
        sets.join(a, b);
    int count = 0;
    const std::vector<int> numbers = sets.numbered(count);
    return {count, network.nodeCount(), [&](int node) { return numbers[node]; }};
}

} // namespace espalier::layout::web
