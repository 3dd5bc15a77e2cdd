#include "model/layout/web/topology/skeleton.h"

#include <set>
#include <utility>

namespace espalier::layout::web {
namespace {

/// The degrees once all hanging trees are gone; 0 for their nodes.
std::vector<int> coreDegreesOf(const Network& network)
{
    std::vector<int> degrees(network.nodeCount());
    std::vector<int> leaves;
    for (int node = 0; node < network.nodeCount(); ++node) {
        degrees[node] = network.degreeOf(node);
        if (degrees[node] == 1)
            leaves.push_back(node);
    }
    for (int next = 0; next < sizeOf(leaves); ++next) {
        degrees[leaves[next]] = 0;
        for (const int dart : network.dartsFrom(leaves[next])) {
            const int head = network.headOf(dart);
            degrees[head] = std::max(degrees[head] - 1, 0);
            if (degrees[head] == 1)
                leaves.push_back(head);
        }
    }
    return degrees;
}

/// Between the nodes at which the core branches, the shortest first. Marks the edges that it uses.
std::vector<std::vector<int>> chainsOf(const Network& network, std::vector<bool>& isUsed)
{
    const std::vector<int> degrees = coreDegreesOf(network);
    const auto leadsOn = [&](int dart) { return !isUsed[dart / 2] && degrees[network.headOf(dart)] > 0; };
    std::vector<std::vector<int>> chains;
    for (int first = 0; first < network.dartCount(); ++first) {
        if (degrees[network.tailOf(first)] < 3 || !leadsOn(first))
            continue;
        std::vector<int>& chain = chains.emplace_back(1, network.tailOf(first));
        for (int dart = first;; dart = *std::ranges::find_if(network.dartsFrom(chain.back()), leadsOn)) {
            isUsed[dart / 2] = true;
            chain.push_back(network.headOf(dart));
            if (degrees[chain.back()] > 2)
                break;
        }
    }
    std::ranges::stable_sort(chains, {}, [](const std::vector<int>& chain) { return chain.size(); });
    return chains;
}

} // namespace

Skeleton::Skeleton(const Network& whole)
{
    std::vector<bool> isUsed(whole.edgeCount());
    std::set<Edge> joined;
    for (std::vector<int>& chain : chainsOf(whole, isUsed)) {
        if (chain.front() == chain.back()) {
            for (int index = 1; index < sizeOf(chain); ++index)
                others.push_back({chain[index - 1], chain[index]});
        } else if (joined.insert({std::min(chain.front(), chain.back()), std::max(chain.front(), chain.back())})
                       .second) {
            chains.push_back(std::move(chain));
        } else {
            // Halved, since no two edges may have the same ends.
            const auto middle = chain.begin() + sizeOf(chain) / 2;
            chains.emplace_back(chain.begin(), middle + 1);
            chains.emplace_back(middle, chain.end());
        }
    }
    for (int edge = 0; edge < whole.edgeCount(); ++edge) {
        if (!isUsed[edge])
            others.push_back(whole.edges()[edge]);
    }

    std::vector<int> numbers(whole.nodeCount(), none);
    int count = 0;
    const auto numberOf = [&](int node) { return numbers[node] == none ? numbers[node] = count++ : numbers[node]; };
    std::vector<Edge> edges;
    edges.reserve(chains.size());
    for (const std::vector<int>& chain : chains)
        edges.push_back({numberOf(chain.front()), numberOf(chain.back())});
    network = Network(count, std::move(edges));
}

} // namespace espalier::layout::web
