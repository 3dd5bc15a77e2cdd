#include "model/layout/web/web.h"

#include "model/layout/web/fitting/mending.h"
#include "model/layout/web/fresh.h"
#include "model/layout/web/survey.h"
#include "model/layout/web/topology/planarity.h"

#include <utility>

namespace espalier::layout::web {
namespace {

Vec vecOf(Point point)
{
    return {static_cast<double>(point.x), static_cast<double>(point.y)};
}

/// The skills marked as starts or, if there are none, the roots of the one-way links.
std::vector<int> startsOf(const Graph& graph)
{
    std::vector<int> starts = indices(sizeOf(graph.skills));
    if (std::ranges::any_of(graph.skills, &Skill::isStart)) {
        std::erase_if(starts, [&](int skill) { return !graph.skills[skill].isStart; });
        return starts;
    }
    std::vector<bool> hasChild(starts.size());
    std::vector<bool> hasWayIn(starts.size());
    for (const Link& link : graph.links) {
        (isTwoWay(link.kind) ? hasWayIn : hasChild)[link.from] = true;
        hasWayIn[link.to] = true;
    }
    std::erase_if(starts, [&](int skill) { return hasWayIn[skill] || !hasChild[skill]; });
    return starts;
}

/// A drawing that may lack some nodes and break any rule.
struct Draft {
    std::vector<Vec> at;
    std::vector<bool> isPlaced;
    std::vector<bool> isDisturbed;
};

class Engine {
public:
    Engine(const Graph& graph, Effort effort, const StopToken& stop)
        : m_graph(graph), m_network(networkOf(graph)), m_effort(effort), m_stop(stop), m_isPinned(graph.skills.size())
    {
        for (int skill = 0; skill < count(); ++skill) {
            if (const std::optional<Point>& centre = graph.skills[skill].centre) {
                m_pins.push_back({skill, rounded(vecOf(*centre))});
                m_isPinned[skill] = true;
            }
        }
    }

    Arrangement arranged() const { return arrangementOf(afresh()); }

    Fit fitted(const Arrangement& hint) const
    {
        Draft draft = draftOf(hint);
        if (std::ranges::find(draft.isPlaced, true) == draft.isPlaced.end())
            return {arranged(), m_effort == Effort::Quick && m_network.edgeCount() > 0};
        addNewComponents(draft);
        auto [at, isMended] = mended(draft, {});
        if (!isMended)
            return {arranged(), m_effort == Effort::Quick};

        std::size_t crossings = crossingsOf(m_network, at).size();
        const auto takeIfBetter = [&](std::vector<Vec>& other) {
            if (const std::size_t others = crossingsOf(m_network, other).size(); others < crossings) {
                at = std::move(other);
                crossings = others;
            }
        };
        if (crossings > 0 && std::ranges::find(draft.isPlaced, false) != draft.isPlaced.end()) {
            if (auto [squeezed, isWhole] = mended(std::move(draft), {.squeezesIn = true}); isWhole)
                takeIfBetter(squeezed);
        }
        // Pins may force crossings, and whoever pins wants the rest left alone.
        const bool needsUntangling = crossings > 0 && m_pins.empty() && isPlanar(m_network);
        if (needsUntangling && m_effort == Effort::Best) {
            std::vector<Vec> fresh = turnedTowards(afresh(), at);
            takeIfBetter(fresh);
        }
        return {arrangementOf(at), needsUntangling && m_effort == Effort::Quick};
    }

private:
    int count() const { return m_network.nodeCount(); }

    Draft pinsAlone() const
    {
        Draft draft{std::vector<Vec>(count()), m_isPinned, std::vector<bool>(count(), true)};
        for (const auto& [node, to] : m_pins)
            draft.at[node] = to;
        return draft;
    }

    Draft draftOf(const Arrangement& hint) const
    {
        Draft draft = pinsAlone();
        for (int skill = 0; skill < count(); ++skill) {
            const GridPosition place = hint.places[skill];
            if (!place.isKnown() || place.slot < 0 || std::max(place.row, place.slot) > 2 * farthest)
                continue;
            if (!m_isPinned[skill])
                draft.at[skill] = vecOf(centreAt(place));
            draft.isPlaced[skill] = true;
            draft.isDisturbed[skill] = draft.at[skill] != vecOf(centreAt(place));
        }
        for (int index = 0; index < sizeOf(m_graph.links); ++index) {
            const Link& link = m_graph.links[index];
            if (hint.routes[index].bundle == none && draft.isPlaced[link.from] && draft.isPlaced[link.to])
                draft.isDisturbed[link.from] = draft.isDisturbed[link.to] = true;
        }
        return draft;
    }

    /// A point below what is placed and linked, or right of it if it is higher than wide.
    Vec spareSpot(const Draft& draft, Vec halfSize, bool clearsLoneNodes) const
    {
        Bounds bounds;
        for (int node = 0; node < count(); ++node) {
            if (draft.isPlaced[node] && (clearsLoneNodes || bounds.isEmpty() || m_network.degreeOf(node) > 0))
                bounds.include(draft.at[node]);
        }
        if (bounds.isEmpty())
            return {};
        const Vec beyond = bounds.grown(1.5 * usualLength).most + halfSize;
        return bounds.size().y > bounds.size().x ? Vec{beyond.x, bounds.middle().y} : Vec{bounds.middle().x, beyond.y};
    }

    /// Components of which nothing is placed are laid out by themselves, beside the rest.
    void addNewComponents(Draft& draft) const
    {
        constexpr int mostPlacedOneByOne = 3;

        if (std::ranges::count(draft.isPlaced, false) <= mostPlacedOneByOne)
            return;
        std::vector<int> placed = indices(count());
        std::erase_if(placed, [&](int node) { return !draft.isPlaced[node]; });
        const std::vector<int> steps = stepsFrom(m_network, placed);
        std::vector<int> apart = indices(count());
        std::erase_if(apart, [&](int node) { return steps[node] != none; });
        if (sizeOf(apart) <= mostPlacedOneByOne)
            return;

        const Part part = partWith(m_network, std::move(apart));
        const std::vector<Vec> at =
            layOutAfresh(part.network, part.findAll(startsOf(m_graph)), {}, Effort::Quick, m_stop);
        const Bounds bounds = Bounds::of(at);
        const Vec shift = spareSpot(draft, bounds.size() * 0.5, true) - bounds.middle();
        for (int node = 0; node < sizeOf(at); ++node) {
            draft.at[part.nodes[node]] = rounded(at[node] + shift);
            draft.isPlaced[part.nodes[node]] = true;
        }
    }

    /// Also tells whether the work sufficed.
    std::pair<std::vector<Vec>, bool> mended(Draft draft, Board::Rules rules) const
    {
        const Vec spare = spareSpot(draft, {}, false);
        Board board(m_network, std::move(draft.at), draft.isPlaced, rules);
        Mender mender(m_network, board, m_isPinned, std::move(draft.isDisturbed));
        mender.placeTheRest(spare);
        if (rules.squeezesIn)
            mender.makeRoomFor(draft.isPlaced);
        const bool isMended = mender.mend();
        return {board.at(), isMended};
    }

    std::vector<Vec> settled(std::span<const Vec> at) const
    {
        Draft draft = pinsAlone();
        for (int node = 0; node < count(); ++node) {
            if (!m_isPinned[node])
                draft.at[node] = rounded(at[node]);
        }
        draft.isPlaced.assign(count(), true);
        const double spacing = 0.95 * gapsOf(m_network, at, 3 * usualLength).betweenNodes;
        return mended(std::move(draft), {.spacing = spacing}).first;
    }

    std::vector<Vec> afresh() const
    {
        // Where most is pinned, the pins have chosen the embedding, and the rest only has to be put in.
        std::vector<Vec> amongPins;
        if (2 * sizeOf(m_pins) >= count()) {
            Draft draft = pinsAlone();
            addNewComponents(draft);
            if (auto [at, isMended] = mended(std::move(draft), {}); isMended)
                amongPins = std::move(at);
            if (sizeOf(m_pins) == count() || (!amongPins.empty() && crossingsOf(m_network, amongPins).empty()))
                return amongPins;
        }
        std::vector<Vec> at = settled(layOutAfresh(m_network, startsOf(m_graph), m_pins, m_effort, m_stop));
        return !amongPins.empty() && crossingsOf(m_network, amongPins).size() <= crossingsOf(m_network, at).size()
                   ? amongPins
                   : at;
    }

    /// So that a new drawing looks as much like the old as it can. It is a little larger, to survive rounding again.
    std::vector<Vec> turnedTowards(std::vector<Vec> at, std::span<const Vec> goals) const
    {
        Motion motion = motionBetween(at, goals);
        const Gaps gaps = gapsOf(m_network, at, usualLength);
        motion.turn = motion.turn * std::max({1.0, (leastDistance + 1.5) / std::max(gaps.betweenNodes, 1.0),
                                              (leastClearance + 1.5) / std::max(gaps.toEdges, 1.0)});
        std::ranges::transform(at, at.begin(), motion);
        return settled(at);
    }

    Arrangement arrangementOf(std::span<const Vec> at) const
    {
        Arrangement arrangement{{}, std::vector<Route>(m_graph.links.size(), {0})};
        arrangement.places.reserve(at.size());
        for (const Vec centre : at)
            arrangement.places.push_back(placeAt({static_cast<int>(centre.x), static_cast<int>(centre.y)}));
        return arrangement;
    }

    const Graph& m_graph;
    Network m_network;
    Effort m_effort;
    const StopToken& m_stop;
    std::vector<Tether> m_pins;
    std::vector<bool> m_isPinned;
};

} // namespace

Arrangement arrange(const Graph& graph, Effort effort, const StopToken& stop)
{
    return Engine(graph, effort, stop).arranged();
}

Fit fit(const Graph& graph, const Arrangement& hint, Effort effort, const StopToken& stop)
{
    return Engine(graph, effort, stop).fitted(hint);
}

DrawnFit fitAndDraw(const Graph& graph, const Arrangement& hint, Effort effort, const StopToken& stop)
{
    Fit fitted = web::fit(graph, hint, effort, stop);
    Drawing drawing = web::draw(graph, fitted.arrangement);
    return {std::move(fitted), std::move(drawing)};
}

} // namespace espalier::layout::web
