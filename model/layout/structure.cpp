#include "model/layout/structure.h"

#include <algorithm>
#include <cstdint>
#include <ranges>

namespace espalier::layout {
namespace {

struct Descent {
    std::vector<bool> closesCycle;
    std::vector<int> finished; ///< children before parents
};

/// Depth first, from the roots before any other skill, so that a cycle is broken where it leads back up.
Descent descend(const Graph& graph)
{
    enum class Visit : std::uint8_t { Waiting, Open, Done };

    const int count = sizeOf(graph.skills);
    const Lists leaving(count, indices(sizeOf(graph.links)), [&](int link) { return graph.links[link].from; });
    std::vector<int> hasParent(count);
    for (const Link& link : graph.links)
        hasParent[link.to] |= link.from != link.to;
    const Lists starts(2, indices(count), [&](int skill) { return hasParent[skill]; });

    Descent descent{std::vector<bool>(graph.links.size()), {}};
    descent.finished.reserve(count);
    std::vector<Visit> visits(count);
    std::vector<std::pair<int, int>> path;
    const auto enter = [&](int skill) {
        if (visits[skill] != Visit::Waiting)
            return;
        visits[skill] = Visit::Open;
        path.emplace_back(skill, 0);
    };
    for (const int start : starts.all()) {
        enter(start);
        while (!path.empty()) {
            auto& [skill, next] = path.back();
            if (next == sizeOf(leaving[skill])) {
                visits[skill] = Visit::Done;
                descent.finished.push_back(skill);
                path.pop_back();
                continue;
            }
            const int link = leaving[skill][next++];
            descent.closesCycle[link] = visits[graph.links[link].to] == Visit::Open;
            enter(graph.links[link].to);
        }
    }
    return descent;
}

void findCohorts(Structure& structure)
{
    std::vector<int> latestOfTree(structure.treeCount, none);
    int count = 0;
    structure.cohort.resize(structure.skillCount());
    for (const int skill : structure.order) {
        int& latest = latestOfTree[structure.tree[skill]];
        const bool joins = !structure.compact && latest != none && structure.depth[latest] == structure.depth[skill] &&
                           structure.tier[latest] == structure.tier[skill];
        structure.cohort[skill] = joins ? structure.cohort[latest] : count++;
        latest = skill;
    }
    structure.cohorts = Lists(count, structure.order, [&](int skill) { return structure.cohort[skill]; });
}

} // namespace

Structure::Structure(const Graph& graph)
    : slots(std::clamp(graph.slots, 0, mostSlots)), compact(graph.compact), depth(graph.skills.size()),
      tier(graph.skills.size())
{
    const Descent descent = descend(graph);
    Sets trees(skillCount());
    graphLinks.reserve(graph.links.size());
    links.reserve(graph.links.size());
    for (int link = 0; link < sizeOf(graph.links); ++link) {
        if (descent.closesCycle[link]) {
            brokenLinks.push_back(link);
            continue;
        }
        graphLinks.push_back(link);
        links.push_back(graph.links[link]);
        trees.join(links.back().from, links.back().to);
    }
    tree = trees.numbered(treeCount);
    for (const Side side : bothSides)
        linksAt[side] = Lists(skillCount(), indices(sizeOf(links)), [&](int link) { return endOf(links[link], side); });

    for (const int skill : std::views::reverse(descent.finished)) {
        tier[skill] = std::max(0, graph.skills[skill].tier);
        for (const int link : linksTo(skill)) {
            depth[skill] = std::max(depth[skill], depth[links[link].from] + 1);
            tier[skill] = std::max(tier[skill], tier[links[link].from]);
        }
        tierCount = std::max(tierCount, tier[skill] + 1);
    }
    const Lists byDepth(skillCount(), indices(skillCount()), [&](int skill) { return depth[skill]; });
    const Lists byTier(tierCount, byDepth.all(), [&](int skill) { return tier[skill]; });
    order.assign(byTier.all().begin(), byTier.all().end());
    findCohorts(*this);
}

} // namespace espalier::layout
