#include "model/layout/web/forces/relax.h"

#include "model/layout/web/forces/repulsion.h"

namespace espalier::layout::web {
namespace {

/// How near a node comes to another, and to an edge, before it is pushed away.
constexpr double nodeRange = 1.0;
constexpr double edgeRange = 0.65;
/// A gentle push reaches further, so that strangers stand further apart than linked nodes do.
constexpr double comfortRange = 1.6;
/// The lists of near pairs hold until some node has moved this far.
constexpr double mostDrift = 0.4;
constexpr double longestStep = 0.25;
/// Of the gap between a node and an edge, the part that each may cover in a step.
constexpr double safeShare = 0.3;
/// Is never closed further, so that rounding cannot carry a node across an edge.
constexpr double leastGap = 1e-11;
constexpr double tiny = 1e-14;

/// The strengths of the forces, against an edge's spring. Of two values, the second holds towards the end.
struct Strength {
    double early = 0;
    double late = 0;
};
constexpr Strength totalCharge{1.5, 0.5};
constexpr Strength nodeHardness{1, 4};
constexpr Strength edgeHardness{1, 2};
constexpr double comfortStrength = 0.4;
constexpr double angleRigidity = 0.25;
constexpr double mostStretch = 2.5; ///< past which a spring pulls no harder

/// The area for each node that the far forces aim at, and the most that the bounding box may have without a squeeze.
constexpr double wantedArea = 4;
constexpr double mostArea = 5.5;

static_assert(2 * longestStep < edgeRange);

class Relaxer {
public:
    Relaxer(const Network& network, std::vector<Vec>& at, const Relaxation& relaxation)
        : m_network(network), m_at(at), m_relaxation(relaxation), m_work(relaxation.work), m_tree(at),
          m_bodies(at.size()), m_rods(network.edgeCount()),
          m_dartsRound(network.nodeCount(), network.dartCount(), [&](int dart) { return network.tailOf(dart); })
    {
        for (int node = 0; node < network.nodeCount(); ++node)
            stableSort(m_dartsRound[node], [&](int dart) { return angleOf(at[network.headOf(dart)] - at[node]); });
    }

    void run(const StopToken& stop)
    {
        constexpr int stepsPerField = 6;

        for (int step = 0; step < m_relaxation.steps && !stop.isRequested(); ++step) {
            if (m_hasDrifted)
                listNearPairs();
            m_work -= m_network.size() + sizeOf(m_nodePairs) + sizeOf(m_edgePairs);
            if (m_work < 0)
                return;
            m_progress = std::max(static_cast<double>(step) / m_relaxation.steps,
                                  1 - static_cast<double>(m_work) / static_cast<double>(m_relaxation.work));
            if (step % stepsPerField == 0)
                updateField();
            for (int node = 0; node < sizeOf(m_at); ++node) {
                m_bodies[node].force = m_field[node];
                m_bodies[node].stiffness = 0.3;
            }
            pullAlongEdges();
            openAngles();
            partNodes();
            partNodesFromEdges();
            pullTethers();
            move();
        }
    }

private:
    struct Body {
        Vec force;
        double stiffness = 0; ///< about how fast the force changes as it moves, which scales its step
        Vec velocity;
        double allowed = 1; ///< the part of its step that it may take
    };

    struct Rod {
        Vec direction;
        double inverseLength = 0;
    };

    struct NodeAndEdge {
        int node = 0;
        int edge = 0;
    };

    /// A node that is near an edge. Neither may pass the line between them.
    struct Contact {
        NodeAndEdge pair;
        Vec away; ///< from the edge to the node
        double gap = 0;
    };

    void listNearPairs()
    {
        constexpr double nodeReach = comfortRange + mostDrift / 2;
        constexpr double edgeReach = edgeRange + 2 * mostDrift;

        if (++m_listings % 16 == 0)
            m_tree = PointTree(m_at);
        else
            m_tree.refit();
        m_nodePairs.clear();
        m_edgePairs.clear();
        const int mostPairs = 100 * m_network.size() + 100'000;
        for (int edge = 0; edge < m_network.edgeCount() && m_work >= 0; ++edge) {
            const Edge ends = m_network.edges()[edge];
            // A node's first edge also finds the nodes near it.
            const bool servesA = m_network.dartsFrom(ends.a).front() / 2 == edge;
            const bool servesB = m_network.dartsFrom(ends.b).front() / 2 == edge;
            const Vec from = m_at[ends.a];
            const Vec to = m_at[ends.b];
            m_tree.forEachNear(from, to, nodeReach, [&](int node) {
                --m_work;
                if (servesA && node < ends.a && squared(m_at[node] - from) < squared(nodeReach))
                    m_nodePairs.push_back({node, ends.a});
                if (servesB && node < ends.b && squared(m_at[node] - to) < squared(nodeReach))
                    m_nodePairs.push_back({node, ends.b});
                if (node != ends.a && node != ends.b && squaredDistance(m_at[node], from, to) < squared(edgeReach))
                    m_edgePairs.push_back({node, edge});
            });
            m_work = sizeOf(m_edgePairs) > mostPairs ? -1 : m_work - 20;
        }
        m_listedAt = m_at;
        m_hasDrifted = false;
    }

    /// Charges in a bowl spread evenly over a disc, whose area the bowl's slope sets.
    void updateField()
    {
        const double count = sizeOf(m_at);
        const double charge = m_relaxation.tension * now(totalCharge) / count;
        const Vec centre = meanOf(m_at);
        const Vec size = Bounds::of(m_at).size();
        const bool isSparse = (size.x + 1) * (size.y + 1) > mostArea * count && m_relaxation.tethers.empty();
        if (m_progress > 0.15)
            m_squeeze = std::clamp(m_squeeze * (isSparse ? 1.08 : 0.98), 1.0, 8.0);
        const double slope = charge * pi / wantedArea * m_squeeze;
        m_tree.refit();
        m_field = repulsionAmong(m_at, m_tree);
        m_work -= 30 * sizeOf(m_at);
        for (int node = 0; node < sizeOf(m_at); ++node)
            m_field[node] = m_field[node] * charge + (centre - m_at[node]) * slope;
        if (const int middle = m_relaxation.middle; middle != none) {
            const Vec pull = capped((centre - m_at[middle]) * 0.5, std::min(count / 100, 2.0) * m_relaxation.tension);
            for (Vec& force : m_field)
                force -= pull / count;
            m_field[middle] += pull;
        }
    }

    double now(Strength strength) const
    {
        return strength.early + (strength.late - strength.early) * std::clamp(2 * m_progress - 0.6, 0.0, 1.0);
    }

    static Vec capped(Vec vec, double most)
    {
        return squared(vec) > squared(most) ? vec * (most / lengthOf(vec)) : vec;
    }

    void push(int node, Vec force, double stiffness)
    {
        m_bodies[node].force += force;
        m_bodies[node].stiffness += stiffness;
    }

    void pullAlongEdges()
    {
        for (int edge = 0; edge < m_network.edgeCount(); ++edge) {
            const auto [a, b] = m_network.edges()[edge];
            const double stiffness = m_relaxation.springs[edge].stiffness * m_relaxation.tension;
            const double rest = m_relaxation.springs[edge].length;
            const double length = lengthOf(m_at[b] - m_at[a]) + tiny;
            const double inverse = 1 / length;
            m_rods[edge] = {(m_at[b] - m_at[a]) * inverse, inverse};
            const Vec pull = m_rods[edge].direction * (stiffness * std::min(length - rest, mostStretch));
            push(a, pull, stiffness);
            push(b, pull * -1, stiffness);
        }
    }

    /// Each edge turns towards the middle of the angle between the two beside it.
    void openAngles()
    {
        const double rigidity = angleRigidity * m_relaxation.tension;
        const auto directionOf = [&](int dart) { return m_rods[dart / 2].direction * (dart % 2 == 0 ? 1 : -1); };
        const auto angleBetween = [&](int first, int second) {
            return angleOf(
                {dot(directionOf(first), directionOf(second)), cross(directionOf(first), directionOf(second))});
        };
        for (int node = 0; node < m_network.nodeCount(); ++node) {
            const std::span<const int> darts = m_dartsRound[node];
            if (darts.size() < 2)
                continue;
            const double closing = angleBetween(darts.back(), darts.front());
            double before = closing;
            for (int index = 0; index < sizeOf(darts); ++index) {
                const int dart = darts[index];
                const double after = index + 1 < sizeOf(darts) ? angleBetween(dart, darts[index + 1]) : closing;
                const double leverage = std::min(m_rods[dart / 2].inverseLength, 2.0);
                const Vec force = perpendicular(directionOf(dart)) * (rigidity * (after - before) * leverage);
                push(m_network.headOf(dart), force, 2 * rigidity * squared(leverage));
                push(node, force * -1, 4 * rigidity * squared(leverage));
                before = after;
            }
        }
    }

    void partNodes()
    {
        const double hardness = now(nodeHardness);
        const double comfort = comfortStrength * m_relaxation.tension;
        for (const auto [a, b] : m_nodePairs) {
            const Vec offset = m_at[a] - m_at[b];
            if (squared(offset) >= squared(comfortRange))
                continue;
            const double inverse = 1 / (lengthOf(offset) + tiny);
            const double closeness = nodeRange * inverse;
            const double intrusion = std::max(closeness - 1, 0.0);
            const Vec force = offset * (hardness * intrusion * closeness + comfort * (comfortRange * inverse - 1));
            const double stiffness =
                comfort + hardness * squared(closeness) * std::clamp(10 * closeness - 9.7, 0.0, 1.0);
            push(a, force, stiffness);
            push(b, force * -1, stiffness);
        }
    }

    void partNodesFromEdges()
    {
        const double hardness = now(edgeHardness);
        m_contacts.clear();
        for (const NodeAndEdge pair : m_edgePairs) {
            const auto [a, b] = m_network.edges()[pair.edge];
            const Rod& rod = m_rods[pair.edge];
            const double along =
                std::clamp(dot(m_at[pair.node] - m_at[a], rod.direction) * rod.inverseLength, 0.0, 1.0);
            const Vec offset = m_at[pair.node] - mix(m_at[a], m_at[b], along);
            if (squared(offset) >= squared(edgeRange))
                continue;
            const double gap = lengthOf(offset);
            const double closeness = edgeRange / (gap + tiny);
            const Vec force = offset * (hardness * (closeness - 1) * closeness);
            const double stiffness = hardness * squared(closeness);
            push(pair.node, force, stiffness);
            push(a, force * (along - 1), stiffness * (1 - along));
            push(b, force * -along, stiffness * along);
            m_contacts.push_back({pair, offset * (closeness / edgeRange), std::max(gap - leastGap, 0.0)});
        }
    }

    void pullTethers()
    {
        constexpr double stiffness = 20;

        for (const auto& [node, to] : m_relaxation.tethers)
            push(node, capped((to - m_at[node]) * stiffness, 8), stiffness);
    }

    void aimAtSymmetry()
    {
        std::vector<Vec> goals = m_at;
        for (int node = 0; node < sizeOf(m_at); ++node)
            goals[node] += m_bodies[node].velocity;
        m_relaxation.symmetry.impose(goals);
        for (int node = 0; node < sizeOf(m_at); ++node)
            m_bodies[node].velocity = goals[node] - m_at[node];
    }

    void move()
    {
        const double momentum = m_progress < 0.9 ? 0.94 : 0.7;
        // A node that was held back loses speed, or it would close the same gap further with every step.
        for (Body& body : m_bodies)
            body.velocity =
                body.velocity * (body.allowed < 1 ? momentum / 2 : momentum) + body.force * (0.9 / body.stiffness);
        if (m_relaxation.symmetry.exists())
            aimAtSymmetry();
        for (Body& body : m_bodies) {
            body.velocity = capped(body.velocity, longestStep);
            body.allowed = 1;
        }
        for (const Contact& contact : m_contacts) {
            const auto limit = [&](int node, double sense) {
                Body& body = m_bodies[node];
                if (const double approach = sense * dot(body.velocity, contact.away);
                    approach * body.allowed > safeShare * contact.gap)
                    body.allowed = safeShare * contact.gap / approach;
            };
            limit(contact.pair.node, -1);
            limit(m_network.edges()[contact.pair.edge].a, 1);
            limit(m_network.edges()[contact.pair.edge].b, 1);
        }
        for (int node = 0; node < sizeOf(m_at); ++node) {
            Body& body = m_bodies[node];
            body.velocity = body.velocity * body.allowed;
            m_at[node] += body.velocity;
            m_hasDrifted = m_hasDrifted || squared(m_at[node] - m_listedAt[node]) > squared(mostDrift);
        }
    }

    const Network& m_network;
    std::vector<Vec>& m_at;
    const Relaxation& m_relaxation;
    std::int64_t m_work;
    double m_progress = 0; ///< from 0 to 1
    double m_squeeze = 1;
    PointTree m_tree;
    std::vector<Body> m_bodies;
    std::vector<Rod> m_rods;
    Lists m_dartsRound; ///< each node, by angle
    std::vector<Vec> m_field;

    std::vector<Edge> m_nodePairs;
    std::vector<NodeAndEdge> m_edgePairs;
    std::vector<Contact> m_contacts;
    std::vector<Vec> m_listedAt;
    int m_listings = 0;
    bool m_hasDrifted = true;
};

} // namespace

void relax(const Network& network, std::vector<Vec>& at, const Relaxation& relaxation, const StopToken& stop)
{
    Relaxer(network, at, relaxation).run(stop);
}

} // namespace espalier::layout::web
