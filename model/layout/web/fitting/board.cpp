#include "model/layout/web/fitting/board.h"

#include "model/layout/web/component.h"

#include <utility>

namespace espalier::layout::web {

bool areTooNear(Vec a, Vec b)
{
    return squared(a - b) < leastDistance * leastDistance;
}

// The margin settles a distance of just the clearance, which another program's rounding could call less.
bool grazes(Vec node, Vec from, Vec to)
{
    return squaredDistance(node, from, to) < leastClearance * leastClearance + 1e-4;
}

Vec rounded(Vec point)
{
    const auto whole = [](double value) { return std::clamp<double>(std::floor(value + 0.5), -farthest, farthest); };
    return {whole(point.x), whole(point.y)};
}

/// Tries spots for one node in rings, against only what lies near.
class Board::Search {
public:
    struct Cost {
        int faults = 0;
        int crossings = 0;
        double ugliness = 0;

        auto operator<=>(const Cost&) const = default;
    };

    Search(Board& board, int node) : m_board(board), m_node(node), m_length(board.m_edgeLength)
    {
        for (const int dart : board.m_network.dartsFrom(node)) {
            if (const int other = board.m_network.headOf(dart); board.isPlaced(other)) {
                m_neighbours.push_back(other);
                m_ends.push_back(board.m_at[other]);
            }
        }
    }

    bool hasNeighbours() const { return !m_ends.empty(); }
    Vec amongNeighbours() const { return meanOf(m_ends); }
    Vec spot() const { return m_spot; }
    const Cost& cost() const { return m_cost; }

    /// From now on, spots are the worse the further they are from where the node stands.
    void startFromPresentSpot()
    {
        m_home = m_board.m_at[m_node];
        gather(*m_home, 0);
        consider(*m_home);
    }

    /// Widens the rings until some spot breaks no rule; for one with no crossing, it looks only a little further.
    void tryRingsRound(Vec origin)
    {
        constexpr int mostBands = 8;

        const std::vector<Vec> directions = directionsFrom(origin);
        double radius = 0;
        double reach = 1.7 * m_length;
        for (int band = 0; band < mostBands; ++band, reach *= 2.5) {
            gather(origin, reach);
            while (radius < reach) {
                for (const Vec direction : std::span(directions).first(radius == 0 ? 1 : directions.size()))
                    consider(rounded(origin + direction * radius));
                radius += std::max(2.0, radius / 7);
            }
            if ((m_cost.faults == 0 && (m_cost.crossings == 0 || band > 0)) || !m_board.hasWorkLeft())
                return;
        }
    }

private:
    /// All round, and through the widest gaps between the edges of a lone neighbour.
    std::vector<Vec> directionsFrom(Vec origin) const
    {
        constexpr int evenCount = 24;
        constexpr int mostGaps = 8;

        std::vector<double> angles;
        if (m_neighbours.size() == 1 && origin == m_ends.front()) {
            for (const int dart : m_board.m_network.dartsFrom(m_neighbours.front())) {
                if (const int other = m_board.m_network.headOf(dart); other != m_node && m_board.isPlaced(other))
                    angles.push_back(angleOf(m_board.m_at[other] - origin));
            }
        }
        std::ranges::sort(angles);
        std::vector<std::pair<double, double>> gaps; // the width, and the middle
        for (int index = 0; index < sizeOf(angles); ++index) {
            const double next = index + 1 < sizeOf(angles) ? angles[index + 1] : angles.front() + 2 * pi;
            gaps.emplace_back(next - angles[index], (next + angles[index]) / 2);
        }
        std::ranges::sort(gaps, std::greater());
        std::vector<Vec> directions;
        directions.reserve(evenCount + mostGaps);
        for (const auto& [width, middle] : std::span(gaps).first(std::min(sizeOf(gaps), mostGaps)))
            directions.push_back(directionAt(middle));
        for (int index = 0; index < evenCount; ++index)
            directions.push_back(directionAt(2 * pi * index / evenCount));
        return directions;
    }

    void gather(Vec origin, double reach)
    {
        const std::vector<Vec>& at = m_board.m_at;
        const Bounds spots = Bounds{origin, origin}.grown(reach + 1.3 * m_length);
        Bounds area = Bounds::of(m_ends).grown(leastClearance + 1);
        area.include(spots.least);
        area.include(spots.most);
        const auto isThere = [&](int node) { return node != m_node && m_board.isPlaced(node); };
        m_nodes.clear();
        m_edges.clear();
        for (int node = 0; node < sizeOf(at); ++node) {
            if (area.holds(at[node]) && isThere(node))
                m_nodes.push_back(node);
        }
        for (const Edge edge : m_board.m_network.edges()) {
            if (area.meets(Bounds::of(at[edge.a], at[edge.b])) && isThere(edge.a) && isThere(edge.b))
                m_edges.push_back(edge);
        }
        // What is near the spots rules most of them out, so it is looked at first.
        std::ranges::stable_partition(m_nodes, [&](int node) { return spots.holds(at[node]); });
        m_board.m_work -= m_board.m_network.size() / 2;
    }

    void consider(Vec spot)
    {
        Cost cost;
        if (!m_home)
            cost.faults =
                static_cast<int>(std::ranges::count_if(m_ends, [&](Vec end) { return areTooNear(spot, end); }));
        else
            cost.ugliness = 4 * squared(spot - *m_home) / squared(m_length);
        for (const Vec end : m_ends)
            cost.ugliness += 2 * squared(lengthOf(spot - end) / m_length - 1);
        if (addCostOfSpot(spot, cost) && addCostOfEdges(spot, cost)) {
            m_cost = cost;
            m_spot = spot;
        }
    }

    void addFault(Cost& cost) const
    {
        if (m_board.m_rules.squeezesIn && !m_home)
            cost.ugliness += 10;
        else
            ++cost.faults;
    }

    /// These give false as soon as the cost is no better than the best so far.
    bool addCostOfSpot(Vec spot, Cost& cost) const
    {
        const std::vector<Vec>& at = m_board.m_at;
        for (const int node : m_nodes) {
            --m_board.m_work;
            if (squared(spot - at[node]) > squared(1.3 * m_length))
                continue;
            if (areTooNear(spot, at[node]))
                addFault(cost);
            else if (squared(spot - at[node]) < squared(m_board.m_rules.spacing))
                ++cost.crossings;
            cost.ugliness += 2 * squared(1.3 - lengthOf(spot - at[node]) / m_length);
            if (cost >= m_cost)
                return false;
        }
        m_board.m_work -= sizeOf(m_edges);
        for (const auto [a, b] : m_edges) {
            if (const double gap = squaredDistance(spot, at[a], at[b]); gap < squared(m_length)) {
                if (grazes(spot, at[a], at[b]))
                    addFault(cost);
                cost.ugliness += 4 * squared(1 - std::sqrt(gap) / m_length);
            }
        }
        return cost < m_cost;
    }

    bool addCostOfEdges(Vec spot, Cost& cost) const
    {
        const std::vector<Vec>& at = m_board.m_at;
        for (const int neighbour : m_neighbours) {
            const Vec end = at[neighbour];
            const Bounds near = Bounds::of(spot, end).grown(leastClearance + 1);
            for (const int node : m_nodes) {
                if (near.holds(at[node]) && node != neighbour && grazes(at[node], spot, end))
                    addFault(cost);
            }
            if (cost >= m_cost)
                return false;
            for (const auto [a, b] : m_edges)
                cost.crossings += segmentsCross(spot, end, at[a], at[b]) ? 1 : 0;
            m_board.m_work -= sizeOf(m_nodes) + sizeOf(m_edges);
        }
        return cost < m_cost;
    }

    Board& m_board;
    int m_node;
    double m_length;
    std::vector<int> m_neighbours; ///< those that are placed
    std::vector<Vec> m_ends;       ///< where they are
    std::optional<Vec> m_home;
    std::vector<int> m_nodes;
    std::vector<Edge> m_edges;
    Vec m_spot;
    Cost m_cost{std::numeric_limits<int>::max()};
};

Board::Board(const Network& network, std::vector<Vec> at, std::vector<bool> isPlaced, Rules rules)
    : m_network(network), m_at(std::move(at)), m_isPlaced(std::move(isPlaced)), m_rules(rules), m_work(rules.work)
{
}

void Board::measureEdges()
{
    std::vector<double> squares;
    for (const auto [a, b] : m_network.edges()) {
        if (isPlaced(a) && isPlaced(b))
            squares.push_back(squared(m_at[a] - m_at[b]));
    }
    m_edgeLength = 1.1 * usualLength;
    if (squares.size() > 2) {
        const auto typical = squares.begin() + sizeOf(squares) / 3;
        std::ranges::nth_element(squares, typical);
        m_edgeLength = std::clamp(std::sqrt(*typical), 0.9 * usualLength, 4 * usualLength);
    }
}

void Board::place(int node, Vec fallback)
{
    Search search(*this, node);
    search.tryRingsRound(search.hasNeighbours() ? search.amongNeighbours() : fallback);
    placeAt(node, search.spot());
}

void Board::placeAt(int node, Vec spot)
{
    m_at[node] = spot;
    m_isPlaced[node] = true;
}

bool Board::improve(int node)
{
    Search search(*this, node);
    search.startFromPresentSpot();
    const auto flaws = [&] { return std::pair(search.cost().faults, search.cost().crossings); };
    const auto before = flaws();
    if (before == std::pair(0, 0))
        return false;
    search.tryRingsRound(m_at[node]);
    if (flaws() != std::pair(0, 0) && search.hasNeighbours())
        search.tryRingsRound(search.amongNeighbours());
    if (flaws() == before)
        return false;
    m_at[node] = search.spot();
    return true;
}

int Board::crossingsAt(int node)
{
    Search search(*this, node);
    search.startFromPresentSpot();
    return search.cost().crossings;
}

} // namespace espalier::layout::web
