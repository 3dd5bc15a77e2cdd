#include "model/layout/grid/symmetry/mirrored_order.h"

#include "model/layout/support/random.h"

#include <ranges>

namespace espalier::layout {
namespace {

/// The claim that one node stands to the left of another of its layer.
struct LeftOf {
    int left;
    int right;

    LeftOf reversed() const { return {right, left}; }
};

/// Two edges between the same layers, which cross unless both claims hold or neither does.
struct EdgePair {
    LeftOf above;
    LeftOf below;
};

class MirroredOrdering {
public:
    MirroredOrdering(const LayeredGraph& layered, std::span<const int> images, int variant)
        : m_layered(layered), m_images(images), m_variant(variant), m_random(variant),
          m_layers(layered.count, layered.nodeCount(), [&](int node) { return layered.layerOf[node]; })
    {
    }

    std::int64_t work() const
    {
        std::int64_t work = 0;
        for (int layer = 0; layer < m_layers.count(); ++layer) {
            const std::int64_t width = sizeOf(m_layers[layer]);
            std::int64_t edges = 0;
            for (const int node : m_layers[layer])
                edges += sizeOf(m_layered.neighbours[Lower][node]);
            work += std::min<std::int64_t>(width, 1000) * width * (4 * width + 40) + 20 * edges * edges;
        }
        return work;
    }

    Order order()
    {
        listClaims();
        std::vector<EdgePair> pairs = edgePairs();
        if (m_variant > 0)
            m_random.shuffle(pairs);
        groupClaims(pairs);
        for (const LeftOf claim : m_claims)
            settle(m_variant > 0 && m_random.chance(50) ? claim.reversed() : claim);

        Order order{.work = work()};
        std::vector<int> positions(m_layered.nodeCount());
        for (int layer = 0; layer < m_layers.count(); ++layer) {
            const std::vector<int>& nodes = order.layers.emplace_back(sortedLayer(layer));
            for (int at = 0; at < sizeOf(nodes); ++at)
                positions[nodes[at]] = at;
        }
        const auto isTrue = [&](LeftOf claim) { return positions[claim.left] < positions[claim.right]; };
        order.crossings = std::ranges::count_if(
            pairs, [&](const EdgePair& pair) { return isTrue(pair.above) != isTrue(pair.below); });
        return order;
    }

private:
    int indexOf(LeftOf claim) const { return m_firstClaim[claim.left] + m_indexInLayer[claim.right]; }
    bool holds(LeftOf claim) const { return m_holds[m_groupOf[indexOf(claim)]]; }

    void listClaims()
    {
        m_firstClaim.resize(m_layered.nodeCount());
        m_indexInLayer.resize(m_layered.nodeCount());
        for (int layer = 0; layer < m_layers.count(); ++layer) {
            for (int at = 0; const int left : m_layers[layer]) {
                m_indexInLayer[left] = at++;
                m_firstClaim[left] = sizeOf(m_claims);
                for (const int right : m_layers[layer])
                    m_claims.push_back({left, right});
            }
        }
    }

    /// Leaves out the edges of a bus, which share a segment whatever their order.
    std::vector<EdgePair> edgePairs() const
    {
        const auto& below = m_layered.neighbours[Lower];
        const auto leadsTo = [&](int node, int child) { return std::ranges::count(below[node], child) > 0; };
        std::vector<EdgePair> pairs;
        for (const auto [left, right] : m_claims) {
            if (left >= right)
                continue;
            for (const int first : below[left]) {
                for (const int second : below[right]) {
                    if (!leadsTo(left, second) || !leadsTo(right, first))
                        pairs.push_back({{left, right}, {first, second}});
                }
            }
        }
        return pairs;
    }

    void groupClaims(std::span<const EdgePair> pairs)
    {
        Sets groups(sizeOf(m_claims));
        const auto equate = [&](LeftOf a, LeftOf b) {
            if (groups.find(indexOf(a)) == groups.find(indexOf(b.reversed())))
                return;
            groups.join(indexOf(a), indexOf(b));
            groups.join(indexOf(a.reversed()), indexOf(b.reversed()));
        };
        for (const LeftOf claim : m_claims)
            equate(claim, {m_images[claim.right], m_images[claim.left]});
        for (const auto& [above, below] : pairs)
            equate(above, below);
        int count = 0;
        m_groupOf = groups.numbered(count);
        m_groups = Lists(count, sizeOf(m_claims), [&](int claim) { return m_groupOf[claim]; });
        m_holds.resize(count);
    }

    /// Unless the claim is decided, makes it hold, with its group and all that follows by transitivity.
    void settle(LeftOf first)
    {
        const auto assume = [&](LeftOf claim) {
            if (claim.left == claim.right || holds(claim) || holds(claim.reversed()))
                return;
            m_open.push_back(m_groupOf[indexOf(claim)]);
            m_holds[m_open.back()] = true;
        };
        assume(first);
        while (!m_open.empty()) {
            const int group = m_open.back();
            m_open.pop_back();
            for (const int index : m_groups[group]) {
                const auto [left, right] = m_claims[index];
                for (const int third : m_layers[m_layered.layerOf[left]]) {
                    if (holds({third, left}))
                        assume({third, right});
                    if (holds({right, third}))
                        assume({left, third});
                }
            }
        }
    }

    std::vector<int> sortedLayer(int layer) const
    {
        const auto balanceOf = [&](int node) {
            return std::ranges::count_if(m_layers[layer], [&](int other) { return holds({other, node}); });
        };
        std::vector<std::pair<std::int64_t, int>> rightHalf;
        std::vector<int> onAxis;
        for (const int node : m_layers[layer]) {
            const std::int64_t distance = balanceOf(node) - balanceOf(m_images[node]);
            if (m_images[node] == node)
                onAxis.push_back(node);
            else if (distance > 0 || (distance == 0 && node > m_images[node]))
                rightHalf.emplace_back(distance, node);
        }
        std::ranges::sort(rightHalf);
        std::vector<int> nodes;
        for (const auto& [distance, node] : std::views::reverse(rightHalf))
            nodes.push_back(m_images[node]);
        nodes.insert(nodes.end(), onAxis.begin(), onAxis.end());
        for (const auto& [distance, node] : rightHalf)
            nodes.push_back(node);
        return nodes;
    }

    const LayeredGraph& m_layered;
    std::span<const int> m_images;
    int m_variant;
    Random m_random;
    Lists m_layers;

    std::vector<LeftOf> m_claims;
    std::vector<int> m_firstClaim; ///< by the node on the left
    std::vector<int> m_indexInLayer;
    std::vector<int> m_groupOf; ///< the claims of a group all hold, or none does
    Lists m_groups;
    std::vector<bool> m_holds; ///< by group
    std::vector<int> m_open;   ///< the groups whose consequences are not yet drawn
};

} // namespace

std::optional<Order> orderMirrored(const LayeredGraph& layered, std::span<const int> images, int variant)
{
    constexpr std::int64_t mostWork = 40'000'000;

    MirroredOrdering ordering(layered, images, variant);
    return ordering.work() <= mostWork ? std::optional(ordering.order()) : std::nullopt;
}

} // namespace espalier::layout
