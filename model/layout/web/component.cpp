#include "model/layout/web/component.h"

#include "model/layout/web/sketch/sketch.h"
#include "model/layout/web/survey.h"
#include "model/layout/web/topology/planarise.h"
#include "model/layout/web/topology/planarity.h"

namespace espalier::layout::web {
namespace {

/// Up to so many nodes, a thorough search takes no time that anyone would notice.
constexpr int smallCount = 280;

class ComponentLayout {
public:
    ComponentLayout(const Component& component, const Budget& budget)
        : m_component(component), m_network(component.network), m_budget(budget)
    {
    }

    std::vector<Vec> result() const
    {
        const bool canBePlanar = isPlanar(m_network);
        std::vector<Vec> at = canBePlanar ? drawnPlanar(m_network) : drawnWithFewCrossings();
        layLengthwise(at);
        double scale = scaleFor(at, canBePlanar);
        if (!m_component.pins.empty())
            scale = moveToPins(at, scale);
        for (Vec& point : at)
            point = point * scale;
        return at;
    }

private:
    bool isQuick() const { return m_budget.effort == Effort::Quick; }

    /// This component's part of what the whole web may spend.
    std::int64_t shareOf(std::int64_t work) const
    {
        return work / (isQuick() ? 8 : 1) * m_network.size() / m_budget.size;
    }

    int middle() const
    {
        return m_component.hub == none && m_component.starts.size() == 1 ? m_component.starts.front() : m_component.hub;
    }

    /// For the component's network, or for one that has nodes at its crossings.
    Relaxation relaxationOf(const Network& network) const
    {
        const int count = m_network.nodeCount();
        const int steps = count < smallCount ? std::min(30 * count, 900) : std::min(200 + count * 7 / 10, 1400);
        Relaxation relaxation{
            .middle = middle(), .steps = isQuick() ? std::min(steps, 250) : steps, .work = shareOf(120'000'000)};
        for (const auto [a, b] : network.edges()) {
            // The hub holds its starts loosely, and an edge is drawn taut through its crossings.
            if (a == m_component.hub || b == m_component.hub)
                relaxation.springs.push_back({std::max(1.0, m_network.degreeOf(m_component.hub) / 5.0), 0.5});
            else
                relaxation.springs.push_back(std::max(a, b) < count ? Spring{0.9, 1} : Spring{0.4, 1.5});
        }
        return relaxation;
    }

    std::vector<Vec> drawnPlanar(const Network& network) const
    {
        constexpr double leastUsableGap = 1e-4;

        const std::vector<Vec> sketch = sketchOf(Embedding(network, m_component.starts));
        std::vector<Vec> at = sketch;
        Relaxation relaxation = relaxationOf(network);
        relaxation.symmetry = Symmetry(network, at, middle());
        relaxUntilClear(network, at, std::move(relaxation));
        // If the work ran out in a jam, whole units could not show the gaps.
        const double gap = gapsOf(network, at, leastUsableGap).toEdges;
        return gap < leastUsableGap && gap < gapsOf(network, sketch, leastUsableGap).toEdges ? sketch : at;
    }

    /// One tight spot would force the whole drawing to be scaled up, so the tension is eased until none is left.
    void relaxUntilClear(const Network& network, std::vector<Vec>& at, Relaxation relaxation) const
    {
        constexpr Gaps clear{0.7, 0.28};

        const int mostRounds = isQuick() ? 3 : 6;
        // A relaxation that is cut off at its start leaves a worse drawing than the sketch.
        if (relaxation.work < std::int64_t{400} * network.size())
            return;
        relax(network, at, relaxation, m_budget.stop);
        relaxation.steps /= 2;
        for (int round = 0; round < mostRounds && !m_budget.stop.isRequested(); ++round) {
            if (const Gaps gaps = gapsOf(network, at, 1);
                gaps.betweenNodes > clear.betweenNodes && gaps.toEdges > clear.toEdges)
                return;
            relaxation.tension /= 3;
            relaxation.work /= 2;
            relax(network, at, relaxation, m_budget.stop);
        }
    }

    /// Small networks are planarised several times over, since which edges cross is a matter of luck.
    std::vector<Vec> drawnWithFewCrossings() const
    {
        const int count = m_network.nodeCount();
        const bool isSmall = count < smallCount && m_budget.size < 5 * smallCount;
        const int drawings = isSmall && !isQuick() ? 4 : 1;
        // The search may take a time in step with the relaxation's, which grows with the square of the size.
        const std::int64_t size = m_network.size();
        const std::int64_t work =
            std::min(shareOf(12'000'000), isSmall && !isQuick() ? 300'000 : size * size / 5 + 20'000);
        Random random(1);
        std::vector<Vec> best;
        double fewest = 0;
        for (int drawing = 0; drawing < drawings; ++drawing) {
            std::vector<Vec> at = drawnPlanar(planarised(m_network, random, work));
            at.resize(count);
            Relaxation straightening = relaxationOf(m_network);
            straightening.steps /= 3;
            straightening.work /= 3;
            relaxUntilClear(m_network, at, std::move(straightening));
            const double flaws = sizeOf(crossingsOf(m_network, at)) * (1 + unevennessOf(m_network, at));
            if (drawing == 0 || flaws < fewest) {
                best = std::move(at);
                fewest = flaws;
            }
        }
        return best;
    }

    /// Puts the middle at 0, 0, and a drawing that is clearly longer than wide on its side, as screens are.
    void layLengthwise(std::vector<Vec>& at) const
    {
        const Vec mean = meanOf(at);
        Vec doubled; // points along the longest axis, at twice its angle
        double spread = 0;
        for (const Vec point : at) {
            doubled += turned(point - mean, point - mean);
            spread += squared(point - mean);
        }
        Motion motion{.from = middle() == none ? mean : at[middle()]};
        if (const double length = lengthOf(doubled); length > 0.15 * spread) {
            const Vec axis{doubled.x + length, -doubled.y};
            motion.turn = lengthOf(axis) > 1e-9 * length ? axis / lengthOf(axis) : Vec{0, 1};
        }
        std::ranges::transform(at, at.begin(), motion);
    }

    /// Large enough that the distances hold after rounding. Where there are crossings anyway, the few nodes that would
    /// ask for much more are better moved.
    double scaleFor(std::span<const Vec> at, bool hasNoCrossing) const
    {
        constexpr double rounding = 1.5;
        constexpr Gaps wanted{leastDistance + rounding, leastClearance + rounding};

        const Gaps gaps = gapsOf(m_network, at, 1);
        const double needed = std::min(farthest / 4.0 / (lengthOf(Bounds::of(at).size()) + 1),
                                       std::max(wanted.betweenNodes / std::max(gaps.betweenNodes, 1e-12),
                                                wanted.toEdges / std::max(gaps.toEdges, 1e-12)));
        // A crowded drawing is made larger than it must be, so that a later edit finds room in it.
        const double roomy = usualLength / std::max(squared(gaps.betweenNodes), 0.6);
        if (hasNoCrossing)
            return std::max(roomy, needed);
        const int affordable = std::min(m_network.nodeCount() / 10, 300'000 / m_budget.size);
        double scale = roomy;
        while (scale < needed &&
               hasMoreTightSpots(m_network, at, {wanted.betweenNodes / scale, wanted.toEdges / scale}, affordable))
            scale *= 1.3;
        return scale;
    }

    /// Gives the scale, which is larger if the pins are further apart than their nodes.
    double moveToPins(std::vector<Vec>& at, double scale) const
    {
        std::vector<Vec> pinned;
        std::vector<Vec> goals;
        for (const auto& [node, to] : m_component.pins) {
            pinned.push_back(at[node]);
            goals.push_back(to);
        }
        Motion motion = motionBetween(pinned, goals);
        const double share = std::min(1.0, 4.0 * sizeOf(pinned) / sizeOf(at));
        scale += std::max(motion.bestScale - scale, 0.0) * share;
        motion.to = motion.to / scale;
        std::ranges::transform(at, at.begin(), motion);
        if (pinned.size() > 1) {
            Relaxation relaxation = relaxationOf(m_network);
            relaxation.middle = none;
            for (const auto& [node, to] : m_component.pins)
                relaxation.tethers.push_back({node, to / scale});
            relax(m_network, at, relaxation, m_budget.stop);
        }
        return scale;
    }

    const Component& m_component;
    const Network& m_network;
    const Budget& m_budget;
};

} // namespace

std::vector<Vec> layOut(const Component& component, const Budget& budget)
{
    if (component.network.nodeCount() == 1)
        return {component.pins.empty() ? Vec() : component.pins.front().to};
    return ComponentLayout(component, budget).result();
}

} // namespace espalier::layout::web
