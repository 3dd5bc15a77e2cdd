#include "model/progress/ancestry.h"

#include <algorithm>

namespace espalier::progress {
namespace {

/// Walks the forest in which each node hangs from its deepest parent, holding the ancestors of the node in hand.
class AncestryWalk {
public:
    AncestryWalk(const WantGraph& graph, const std::function<std::int64_t(Want)>& priceOf)
        : m_graph(graph), m_priceOf(priceOf), m_held(graph.size()), m_children(graph.size()),
          m_workLeft(30'000'000 + 100 * std::ssize(graph))
    {
        m_found.prices.resize(graph.size());
    }

    Ancestry run() &&
    {
        std::vector<Step> steps = plantForest();
        while (!steps.empty() && m_workLeft > 0) {
            const Step step = steps.back();
            steps.pop_back();
            for (; m_trail.size() > step.trailSize; m_trail.pop_back())
                m_held[m_trail.back().first] = m_trail.back().second;
            m_price = step.price;
            visit(step.node, step.parent);
            for (const int child : m_children[step.node])
                steps.push_back({child, step.node, m_trail.size(), m_price});
        }
        m_found.complete = steps.empty();
        return std::move(m_found);
    }

private:
    struct Step {
        int node = 0;
        int parent = content::none;
        std::size_t trailSize = 0;
        std::int64_t price = 0;
    };

    /// An ancestor. Whatever it needs is held too.
    struct Held {
        int rank = 0;
        int heldFor = content::none; ///< the node whose visit raised it to that rank
        int through = content::none; ///< and by way of which parent
    };

    std::vector<Step> plantForest()
    {
        const Components components = componentsOf(m_graph);
        std::vector<int> depths(m_graph.size(), content::none);
        const auto depthOf = [&](Want want) { return depths[want.node]; };
        std::vector<Step> roots;
        for (const int node : components.order) {
            if (m_graph[node].empty()) {
                depths[node] = 0;
                roots.push_back({node});
                continue;
            }
            const auto [shallowest, deepest] = std::ranges::minmax(m_graph[node], {}, depthOf);
            if (depthOf(shallowest) != content::none) {
                depths[node] = depthOf(deepest) + 1;
                m_children[deepest.node].push_back(node);
            }
        }
        return roots;
    }

    void visit(int node, int deepestParent)
    {
        const std::vector<Want>& wants = m_graph[node];
        for (const Want& want : wants) {
            if (want.node != deepestParent && m_held[want.node].rank == 0)
                holdAncestorsOf(want.node, node);
        }
        for (int index = 0; index < std::ssize(wants); ++index) {
            const Held held = m_held[wants[index].node];
            if (held.rank >= wants[index].rank)
                m_found.implied.push_back({node, index, held.heldFor == node ? held.through : deepestParent});
            else
                hold(wants[index], {});
        }
        m_found.prices[node] = m_price;
    }

    void holdAncestorsOf(int parent, int node)
    {
        for (m_toExpand.push_back(parent); !m_toExpand.empty();) {
            const std::vector<Want>& wants = m_graph[m_toExpand.back()];
            m_toExpand.pop_back();
            m_workLeft -= 1 + std::ssize(wants);
            for (const Want& want : wants) {
                if (m_held[want.node].rank == 0)
                    m_toExpand.push_back(want.node);
                if (m_held[want.node].rank < want.rank)
                    hold(want, {.heldFor = node, .through = parent});
            }
        }
    }

    void hold(Want want, Held cause)
    {
        Held& held = m_held[want.node];
        m_trail.emplace_back(want.node, held);
        m_price += m_priceOf(want) - (held.rank > 0 ? m_priceOf({want.node, held.rank}) : 0);
        held = cause;
        held.rank = want.rank;
    }

    const WantGraph& m_graph;
    const std::function<std::int64_t(Want)>& m_priceOf;
    std::vector<Held> m_held;
    std::vector<std::vector<int>> m_children;
    std::int64_t m_workLeft;
    std::vector<std::pair<int, Held>> m_trail;
    std::vector<int> m_toExpand;
    std::int64_t m_price = 0;
    Ancestry m_found;
};

} // namespace

Ancestry traceAncestry(const WantGraph& graph, const std::function<std::int64_t(Want)>& priceOf)
{
    return AncestryWalk(graph, priceOf).run();
}

} // namespace espalier::progress
