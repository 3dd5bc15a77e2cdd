#include "model/layout/web/topology/planarise.h"

#include "model/layout/web/topology/planarity.h"
#include "model/layout/web/topology/skeleton.h"

#include <utility>

namespace espalier::layout::web {
namespace {

template <typename Item>
void shuffle(std::vector<Item>& items, Random& random)
{
    for (int last = sizeOf(items) - 1; last > 0; --last)
        std::swap(items[last], items[random.below(last + 1)]);
}

/// The shortest other way between the ends of each edge, as far as a brief search sees. The edges with a long detour
/// are those that a designer drew across the web.
std::vector<int> detoursOf(const Network& network)
{
    constexpr int mostDarts = 400;

    std::vector<int> detours(network.edgeCount(), mostDarts);
    std::vector<int> seenFor(network.nodeCount(), none);
    std::vector<std::pair<int, int>> queue;
    for (int edge = 0; edge < network.edgeCount(); ++edge) {
        const auto [from, to] = network.edges()[edge];
        queue.assign({{from, 0}});
        seenFor[from] = edge;
        for (int next = 0, left = mostDarts; next < sizeOf(queue) && seenFor[to] != edge && left > 0; ++next) {
            const auto [node, steps] = queue[next];
            for (const int dart : network.dartsFrom(node).first(std::min(left, network.degreeOf(node)))) {
                if (dart / 2 != edge && std::exchange(seenFor[network.headOf(dart)], edge) != edge)
                    queue.emplace_back(network.headOf(dart), steps + 1);
            }
            left -= network.degreeOf(node);
            if (seenFor[to] == edge)
                detours[edge] = steps + 1;
        }
    }
    return detours;
}

/// The edges that the shortest way from one end to the other crosses, in order.
std::vector<int> edgesInTheWay(const Network& network, const Faces& faces, Edge edge)
{
    constexpr int unreached = -2;

    std::vector<int> enteredBy(faces.darts.count(), unreached);
    std::vector<int> queue;
    const auto reach = [&](int face, int dart) {
        if (enteredBy[face] == unreached) {
            enteredBy[face] = dart;
            queue.push_back(face);
        }
    };
    for (const int dart : network.dartsFrom(edge.b))
        reach(faces.ofDart[dart], none);
    int next = 0;
    for (const auto leavesGoal = [&](int dart) { return network.tailOf(dart) == edge.a; };
         std::ranges::none_of(faces.darts[queue[next]], leavesGoal); ++next) {
        for (const int dart : faces.darts[queue[next]])
            reach(faces.ofDart[dart ^ 1], dart);
    }
    std::vector<int> crossed;
    for (int dart = enteredBy[queue[next]]; dart != none; dart = enteredBy[faces.ofDart[dart]])
        crossed.push_back(dart / 2);
    return crossed;
}

/// Which edges of a network cross. The crossings are numbered on from its nodes.
struct Crossings {
    std::vector<std::vector<int>> along; ///< each edge, from its `a` to its `b`
    int count = 0;
    std::vector<int> refused; ///< the edges that did not fit into the planar subgraph
    std::vector<int> leftOut; ///< the edges that were given no way at all

    auto flaws() const { return std::pair(leftOut.size(), count); }
};

/// Keeps edges in the given order while the network stays planar, and then lets each of the others cross the fewest.
class Planariser {
public:
    Planariser(const Network& network, Random& random, std::int64_t& work)
        : m_network(network), m_random(random), m_work(work),
          m_crossings{std::vector<std::vector<int>>(network.edgeCount())}
    {
    }

    Crossings crossingsFor(std::span<const int> order, int mostCrossings)
    {
        Sets joined(m_network.nodeCount());
        std::vector<int> others;
        for (const int edge : order) {
            const auto [a, b] = m_network.edges()[edge];
            if (joined.find(a) == joined.find(b))
                others.push_back(edge);
            else
                m_pieces.push_back({{a, b}, edge});
            joined.join(a, b);
        }
        keepWhatStaysPlanar(others, m_work / 3);
        for (int left = sizeOf(m_crossings.refused); const int edge : m_crossings.refused) {
            const std::int64_t affordable = m_work / left-- / (3 * sizeOf(m_pieces));
            if (m_work > 0 && m_crossings.count < mostCrossings)
                insert(edge, static_cast<int>(std::clamp<std::int64_t>(affordable, 1, 3)));
            else
                m_crossings.leftOut.push_back(edge);
        }
        return std::move(m_crossings);
    }

private:
    /// A stretch of an edge between two crossings.
    struct Piece {
        Edge ends;
        int edge = 0;
    };

    Network networkOfPieces() const
    {
        std::vector<Edge> edges(m_pieces.size());
        std::ranges::transform(m_pieces, edges.begin(), &Piece::ends);
        return {m_network.nodeCount() + m_crossings.count, std::move(edges)};
    }

    /// In batches that grow while they pass and shrink when they fail, which spares most tests.
    void keepWhatStaysPlanar(std::span<const int> edges, std::int64_t workToLeave)
    {
        for (int batch = (sizeOf(edges) + 1) / 2; !edges.empty() && m_work > workToLeave;) {
            batch = std::min(batch, sizeOf(edges));
            for (const int edge : edges.first(batch))
                m_pieces.push_back({m_network.edges()[edge], edge});
            m_work -= sizeOf(m_pieces);
            if (isPlanar(networkOfPieces())) {
                edges = edges.subspan(batch);
                batch *= 2;
                continue;
            }
            m_pieces.resize(m_pieces.size() - batch);
            if (batch == 1) {
                m_crossings.refused.push_back(edges.front());
                edges = edges.subspan(1);
            }
            batch = (batch + 3) / 4;
        }
        m_crossings.leftOut.assign(edges.begin(), edges.end());
    }

    /// By the way that crosses the fewest pieces in any of a few embeddings.
    void insert(int edge, int tries)
    {
        const Edge ends = m_network.edges()[edge];
        std::vector<Edge> fewest;
        for (int trial = 0; trial < tries && (trial == 0 || sizeOf(fewest) > 1); ++trial) {
            shuffle(m_pieces, m_random);
            const Network network = networkOfPieces();
            const std::vector<int> crossed = edgesInTheWay(network, Faces(*planarRotationOf(network)), ends);
            if (trial == 0 || crossed.size() < fewest.size()) {
                fewest.resize(crossed.size());
                std::ranges::transform(crossed, fewest.begin(), [&](int piece) { return m_pieces[piece].ends; });
            }
            m_work -= 3 * sizeOf(m_pieces);
        }
        int from = ends.a;
        for (const Edge crossed : fewest) {
            const int crossing = m_network.nodeCount() + m_crossings.count++;
            Piece& piece = *std::ranges::find(m_pieces, crossed, &Piece::ends);
            std::vector<int>& along = m_crossings.along[piece.edge];
            along.insert(std::ranges::find(along, crossed.b), crossing);
            m_crossings.along[edge].push_back(crossing);
            piece.ends.b = crossing;
            m_pieces.push_back({{crossing, crossed.b}, piece.edge});
            m_pieces.push_back({{std::exchange(from, crossing), crossing}, edge});
        }
        m_pieces.push_back({{from, ends.b}, edge});
    }

    const Network& m_network;
    Random& m_random;
    std::int64_t& m_work;
    Crossings m_crossings;
    std::vector<Piece> m_pieces;
};

/// One edge that is kept too early can shut out many. So the costliest of those that were refused go first in the next
/// try, and the culprit is refused in their place.
Crossings fewestCrossings(const Network& network, Random& random, std::int64_t work, int mostCrossings)
{
    constexpr int mostTries = 40;

    const std::vector<int> detours = detoursOf(network);
    std::vector<int> order = indices(network.edgeCount());
    shuffle(order, random);
    stableSort(order, [&](int edge) { return detours[edge]; });
    const std::int64_t allWork = work;
    Crossings best = Planariser(network, random, work).crossingsFor(order, mostCrossings);
    const std::int64_t workOfTry = allWork - work;
    for (int trial = 1; trial < mostTries && work > workOfTry && best.count > 1; ++trial) {
        std::vector<bool> goesFirst(order.size());
        for (const int edge : best.refused)
            goesFirst[edge] = random.chance(std::min(10 + 15 * sizeOf(best.along[edge]), 70));
        std::vector<int> changed = order;
        std::ranges::stable_partition(changed, [&](int edge) { return goesFirst[edge]; });
        if (Crossings other = Planariser(network, random, work).crossingsFor(changed, mostCrossings);
            other.flaws() <= best.flaws()) {
            best = std::move(other);
            order = std::move(changed);
        }
    }
    return best;
}

} // namespace

Network planarised(const Network& network, Random& random, std::int64_t work)
{
    Skeleton skeleton(network);
    const Crossings crossings = fewestCrossings(skeleton.network, random, work, network.nodeCount() + 100);
    std::vector<bool> isLeftOut(skeleton.chains.size());
    for (const int chain : crossings.leftOut)
        isLeftOut[chain] = true;

    // A chain's crossings are spread over its edges.
    std::vector<Edge> edges = std::move(skeleton.others);
    for (int index = 0; index < sizeOf(skeleton.chains); ++index) {
        const std::vector<int>& chain = skeleton.chains[index];
        const std::vector<int>& along = crossings.along[index];
        const int length = sizeOf(chain) - 1;
        for (int step = 0, next = 0; step < length; ++step) {
            int from = chain[step];
            for (; next < sizeOf(along) && std::int64_t{2 * next + 1} * length / (2 * sizeOf(along)) == step; ++next) {
                const int crossing = along[next] - skeleton.network.nodeCount() + network.nodeCount();
                edges.push_back({std::exchange(from, crossing), crossing});
            }
            if (!isLeftOut[index] || step != length / 2)
                edges.push_back({from, chain[step + 1]});
        }
    }
    return {network.nodeCount() + crossings.count, std::move(edges)};
}

} // namespace espalier::layout::web
