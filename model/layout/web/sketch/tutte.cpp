#include "model/layout/web/sketch/tutte.h"

#include <array>

namespace espalier::layout::web {
namespace {

/// The block with one more node in each inner face, which cuts the face into triangles.
class Mesh {
public:
    Mesh(std::span<const int> nodes, std::span<const Embedding::Face> faces, std::span<const Vec> at, std::int64_t work)
        : m_at(nodes.size() + faces.size() - 1), m_firstCentre(sizeOf(nodes)), m_work(work)
    {
        const Part numbering{{}, {nodes.begin(), nodes.end()}};
        for (const int node : faces.front().nodes) {
            m_fixed.push_back(numbering.find(node));
            m_at[m_fixed.back()] = at[node];
        }
        m_sense =
            cross(m_at[m_fixed[1]] - m_at[m_fixed[0]], m_at[m_fixed[m_fixed.size() / 2 + 1]] - m_at[m_fixed[0]]) > 0
                ? -1
                : 1;

        std::vector<Edge> edges;
        int centre = m_firstCentre;
        for (const auto& [round, load] : faces.subspan(1)) {
            const double length = sizeOf(round);
            const double area = std::min(length * length / 16, length) + 1.5 * load;
            int previous = numbering.find(round.back());
            for (const int each : round) {
                const int node = numbering.find(each);
                m_triangles.push_back({{previous, node, centre}, area / length});
                // An edge of two inner faces is added once; one of the outer face does not matter.
                if (previous < node) {
                    edges.push_back({previous, node});
                    m_weights.push_back(1);
                }
                edges.push_back({node, centre});
                m_weights.push_back(2 / length);
                previous = node;
            }
            ++centre;
        }
        m_network = Network(centre, std::move(edges));

        Vec middle;
        for (const int node : m_fixed)
            middle += m_at[node] / sizeOf(m_fixed);
        m_depths = stepsFrom(m_network, m_fixed);
        for (int node = 0; node < centre; ++node) {
            if (m_depths[node] != 0)
                m_at[node] = middle;
        }
    }

    std::vector<Vec> solved()
    {
        constexpr int rounds = 8;
        constexpr int mostRescues = 12;
        constexpr double fairShare = 1e-6;

        solve();
        std::vector<Vec> best = m_at;
        double bestShare = worstShare();
        const auto keepIfFair = [&] {
            if (const double share = worstShare(); share > std::min(bestShare, fairShare)) {
                best = m_at;
                bestShare = share;
            }
        };
        for (int round = 0; round < rounds && m_work > 0; ++round) {
            shrinkWhatIsTooLarge();
            solve();
            keepIfFair();
        }
        for (int rescue = 1; rescue <= mostRescues && bestShare < fairShare && m_work > 0; ++rescue) {
            hangFromOutside(1.0 / (1 << rescue));
            keepIfFair();
        }
        return best;
    }

private:
    struct Triangle {
        std::array<int, 3> corners;
        double wantedArea = 0;
    };

    double areaOf(const Triangle& triangle) const
    {
        const auto [a, b, c] = triangle.corners;
        return m_sense * cross(m_at[b] - m_at[a], m_at[c] - m_at[a]) / 2;
    }

    /// The smallest triangle's area against the mean; negative if one is turned over.
    double worstShare() const
    {
        double least = infinity;
        double sum = 0;
        for (const Triangle& triangle : m_triangles) {
            least = std::min(least, areaOf(triangle));
            sum += areaOf(triangle);
        }
        return least * sizeOf(m_triangles) / std::max(sum, 1e-300);
    }

    void shrinkWhatIsTooLarge()
    {
        std::vector<double> areas(m_at.size());
        std::vector<double> wanted(m_at.size());
        double allAreas = 1e-300;
        double allWanted = 0;
        for (const Triangle& triangle : m_triangles) {
            const double area = std::abs(areaOf(triangle));
            for (const int corner : triangle.corners) {
                areas[corner] += area;
                wanted[corner] += triangle.wantedArea;
            }
            allAreas += area;
            allWanted += triangle.wantedArea;
        }
        for (int edge = 0; edge < m_network.edgeCount(); ++edge) {
            const auto [a, b] = m_network.edges()[edge];
            const double excess = (areas[a] / wanted[a] + areas[b] / wanted[b]) / 2 * allWanted / allAreas;
            m_weights[edge] *= std::clamp(std::sqrt(excess), 0.3, 3.0);
        }
    }

    /// Nested rings shrink exponentially, soon past what a double can tell apart. They stay open if each node keeps
    /// near a neighbour that is further out, and goes only `slack` of the way to the mean of all. That too makes no
    /// crossing (Floater 1997).
    void hangFromOutside(double slack)
    {
        constexpr int sweeps = 60;

        std::vector<int> order = indices(m_network.nodeCount());
        std::erase_if(order, [&](int node) { return m_depths[node] == 0; });
        stableSort(order, [&](int node) { return m_depths[node]; });
        const std::vector<int> anchors = anchorsOutward();
        for (int sweep = 0; sweep < sweeps; ++sweep, m_work -= m_network.size()) {
            for (const int node : order) {
                Vec mean;
                for (const int dart : m_network.dartsFrom(node))
                    mean += m_at[m_network.headOf(dart)] / m_network.degreeOf(node);
                m_at[node] = node >= m_firstCentre ? mean : mix(m_at[anchors[node]], mean, slack);
            }
        }
    }

    /// For each node, the neighbour further out that the fewest others could hang from. The ways out must stay apart:
    /// a ring that hangs from only two of them is flattened.
    std::vector<int> anchorsOutward() const
    {
        const auto leadsOut = [&](int dart) {
            return m_depths[m_network.headOf(dart)] < m_depths[m_network.tailOf(dart)];
        };
        std::vector<int> demand(m_at.size());
        std::fill(demand.begin() + m_firstCentre, demand.end(), m_network.nodeCount());
        for (int dart = 0; dart < m_network.dartCount(); ++dart)
            demand[m_network.headOf(dart)] += leadsOut(dart) && m_network.tailOf(dart) < m_firstCentre ? 1 : 0;
        std::vector<int> anchors(m_at.size(), none);
        for (int dart = 0; dart < m_network.dartCount(); ++dart) {
            int& anchor = anchors[m_network.tailOf(dart)];
            if (leadsOut(dart) && (anchor == none || demand[m_network.headOf(dart)] < demand[anchor]))
                anchor = m_network.headOf(dart);
        }
        return anchors;
    }

    /// The pull of the edges on each node that is free to move.
    void findPulls(std::span<const Vec> at, std::vector<Vec>& pulls) const
    {
        pulls.assign(at.size(), {});
        for (int edge = 0; edge < m_network.edgeCount(); ++edge) {
            const auto [a, b] = m_network.edges()[edge];
            const Vec pull = (at[b] - at[a]) * m_weights[edge];
            pulls[a] += pull;
            pulls[b] -= pull;
        }
        for (const int node : m_fixed)
            pulls[node] = {};
    }

    /// Conjugate gradients, preconditioned by the diagonal.
    void solve()
    {
        const int count = m_network.nodeCount();
        std::vector<double> slack(count);
        for (int dart = 0; dart < m_network.dartCount(); ++dart)
            slack[m_network.tailOf(dart)] += m_weights[dart / 2];
        for (double& each : slack)
            each = 1 / each;

        const double goal = 1e-22 * squared(Bounds::of(m_at).size()) / std::ranges::max(slack);
        std::vector<Vec> residual;
        std::vector<Vec> response;
        std::vector<Vec> direction(count);
        findPulls(m_at, residual);
        double previous = infinity;
        for (int step = 0; step < 20 * count && m_work > 0; ++step, m_work -= m_network.size()) {
            double error = 0;
            for (int node = 0; node < count; ++node)
                error += squared(residual[node]) * slack[node];
            if (error <= goal)
                return;
            for (int node = 0; node < count; ++node)
                direction[node] = residual[node] * slack[node] + direction[node] * (error / previous);
            previous = error;
            findPulls(direction, response);
            double curvature = 0;
            for (int node = 0; node < count; ++node)
                curvature -= dot(direction[node], response[node]);
            if (curvature <= 0)
                return;
            for (int node = 0; node < count; ++node) {
                m_at[node] += direction[node] * (error / curvature);
                residual[node] += response[node] * (error / curvature);
            }
        }
    }

    std::vector<Vec> m_at;
    int m_firstCentre;
    std::int64_t m_work;
    Network m_network;
    std::vector<double> m_weights; ///< of the edges
    std::vector<Triangle> m_triangles;
    std::vector<int> m_fixed;
    std::vector<int> m_depths; ///< from the outer face
    double m_sense = 1;        ///< the sign that makes a triangle's area positive
};

} // namespace

std::vector<Vec> fillBlock(std::span<const int> nodes, std::span<const Embedding::Face> faces, std::span<Vec> at,
                           std::int64_t work)
{
    std::vector<Vec> solved = Mesh(nodes, faces, at, work).solved();
    for (int node = 0; node < sizeOf(nodes); ++node)
        at[nodes[node]] = solved[node];
    solved.erase(solved.begin(), solved.begin() + sizeOf(nodes));
    return solved;
}

} // namespace espalier::layout::web
