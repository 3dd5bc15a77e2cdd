#include "model/layout/grid/search/anneal.h"

#include "model/layout/grid/search/bundle_moves.h"
#include "model/layout/grid/search/chains.h"
#include "model/layout/grid/search/mirror_moves.h"
#include "model/layout/grid/search/reroute.h"
#include "model/layout/grid/search/skill_moves.h"

namespace espalier::layout {
namespace {

class Annealer {
public:
    Annealer(SearchState& state, const Pins& pins, const Focus& focus, std::uint64_t seed, const StopToken& stop)
        : m_state(state), m_given(focus), m_focus(focus), m_stop(stop), m_random(seed),
          m_skillMoves(state, pins, m_random), m_bundleMoves(state, m_random)
    {
        if (focus.mirror)
            m_mirrorMoves.emplace(state, *focus.mirror);
    }

    Prices& prices() { return m_prices; }
    void favourHalves() { m_halves = 5; }
    void tendChains()
    {
        if (m_given.chains.count() > 0)
            m_likeness.emplace(m_state, m_given.chains);
    }

    /// Tries random moves at one temperature. Stops early once the score is down to `goal` crossings.
    void anneal(std::int64_t work, int temperature, std::optional<int> goal = {})
    {
        if (m_likeness)
            m_likeness->update();
        for (const std::int64_t end = done() + work; isBefore(end) && m_state.score().crossings != goal;) {
            if (propose() && (!m_mirrorMoves || m_mirrorMoves->reflect()))
                m_state.decide(m_prices,
                               m_random.exponential(temperature) - (m_likeness ? m_likeness->costOfMove() : 0));
            else
                m_state.undo();
        }
    }

    /// Reroutes the trunks in turn, except those that pass more than `mostPassed` rows.
    void rerouteAll(std::int64_t work, std::int64_t mostPassed)
    {
        if (m_mirrorMoves)
            return;
        std::vector<bool> isDone(m_state.solution().bundles.size());
        const std::int64_t end = done() + work;
        const int count = sizeOf(m_given.links);
        for (int turn = 0; turn < count && isBefore(end); ++turn) {
            const int bundle = m_state.solution().bundleOf[m_given.links[m_nextLink++ % count]];
            if (!isDone[bundle] && m_state.rowsPassedBefore(bundle).size() <= mostPassed)
                reroute(m_state, bundle, m_prices, m_random);
            isDone[bundle] = true;
        }
    }

    /// Spends part of the moves on the bundles that cross, which in a sparse tree are few.
    void focusOnCrossings()
    {
        std::vector<bool> crosses(m_state.solution().bundles.size());
        for (int bundle = 0; bundle < sizeOf(crosses); ++bundle)
            crosses[bundle] = m_state.scoreOf(bundle).crossings > 0;
        std::vector<int> links = m_given.links;
        std::erase_if(links, [&](int link) { return !crosses[m_state.solution().bundleOf[link]]; });
        m_focus = m_given;
        for (int copies = sizeOf(m_given.links) * 3 / 2 / std::max(1, sizeOf(links)); copies > 0; --copies) {
            for (const int link : links) {
                m_focus.links.push_back(link);
                m_focus.skills.push_back(endOf(m_state.dag().links[link], m_random.pick(bothSides)));
            }
        }
    }

    /// Raises the price of a bend while the links average nearly three bends, and lowers it otherwise.
    void repriceBends()
    {
        const bool areTooMany = m_state.bendsPerHundredLinks() > mostBendsPerHundredLinks - 10;
        const int price = areTooMany ? m_prices.bend * 11 / 9 : m_prices.bend * 9 / 10;
        m_prices.bend = std::clamp(price, Prices{}.bend, 2 * Prices{}.crossing);
        const bool areOverLimit = m_state.bendsPerHundredLinks() >= mostBendsPerHundredLinks;
        m_straightening = areOverLimit ? 25 : 8 * areTooMany;
    }

private:
    std::int64_t done() const { return m_state.channels().work(); }
    bool isBefore(std::int64_t end) const { return done() < end && !m_stop.isRequested(); }

    /// A trunk in line with its hub saves each of its links two bends, but single moves seldom get it there.
    bool straighten(int link)
    {
        const int bundle = m_state.solution().bundleOf[link];
        const auto& [parents, children] = m_state.solution().bundles[bundle].ends;
        const Side side = m_random.below(sizeOf(parents) + sizeOf(children)) < sizeOf(children) ? Upper : Lower;
        const int hub = endOf(m_state.dag().links[link], side);
        if (m_state.rowsPassedBefore(bundle).isEmpty() || !m_skillMoves.openColumn(hub, bundle))
            return false;
        m_bundleMoves.followSkills({});
        m_bundleMoves.straighten(bundle, m_state.solution().places[hub].slot);
        return true;
    }

    bool straightenChain(int link)
    {
        const std::span<const int> chain = m_skillMoves.lineUpChain(link);
        if (chain.empty())
            return false;
        m_bundleMoves.followSkills({});
        for (const int skill : chain.subspan(1)) {
            const Solution& solution = m_state.solution();
            m_bundleMoves.straighten(solution.bundleOf[m_state.dag().linksTo(skill).front()],
                                     solution.places[skill].slot);
        }
        return true;
    }

    /// The odds here and in the moves were found by measuring crossings for a fixed amount of work.
    bool propose()
    {
        if (m_straightening > 0 && m_random.chance(m_straightening))
            return straighten(m_random.pick(m_given.links));
        if (m_likeness && m_prices.kink > 0 && m_random.below(sizeOf(m_given.links)) < sizeOf(m_given.chains.all()) &&
            m_random.chance(30))
            return straightenChain(m_random.pick(m_given.chains.all()));
        if (m_random.chance(45)) {
            const int link = m_random.pick(m_focus.links);
            return m_mirrorMoves || m_random.chance(45) ? m_bundleMoves.moveTrunk(link) : m_bundleMoves.regroup(link);
        }
        const int skill = m_random.pick(m_focus.skills);
        std::optional<Transform> transform;
        if (m_random.chance(85))
            transform = m_skillMoves.moveOne(skill);
        else if (m_state.isScored() && m_random.below(m_state.dag().skillCount() + 8) < m_halves)
            transform = m_skillMoves.moveHalf(skill);
        else
            transform = m_skillMoves.moveCluster(skill);
        if (transform)
            m_bundleMoves.followSkills(*transform);
        return transform.has_value();
    }

    SearchState& m_state;
    const Focus& m_given;
    Focus m_focus;
    const StopToken& m_stop;
    Random m_random;
    SkillMoves m_skillMoves;
    BundleMoves m_bundleMoves;
    std::optional<MirrorMoves> m_mirrorMoves;
    std::optional<Likeness> m_likeness;
    Prices m_prices;
    int m_nextLink = 0;
    int m_straightening = 0; ///< the percentage of moves that try to straighten a trunk
    int m_halves = 1;        ///< about how many cluster moves, in as many as there are skills, move half the tree
};

} // namespace

Focus Focus::all(const Dag& dag)
{
    Focus focus{indices(dag.skillCount()), indices(sizeOf(dag.links))};
    std::erase_if(focus.skills, [&](int skill) { return dag.isLone(skill); });
    return focus;
}

void untangle(SearchState& state, const Pins& pins, const Focus& focus, const Schedule& schedule, const StopToken& stop)
{
    constexpr int stages = 32;
    constexpr int cold = 30;
    constexpr int firstRouted = 12;
    constexpr int hotRowPrice = 3;
    constexpr int farTooManyBends = 340; // for a hundred links
    constexpr std::int64_t refocusWorkPerLink = 4000;
    constexpr std::int64_t rerouteWorkPerRow = 3000;

    Annealer annealer(state, pins, focus, schedule.seed, stop);
    annealer.prices().row = hotRowPrice;
    // A mirrored search starts with its crossings all but settled.
    if (focus.mirror)
        annealer.tendChains();
    else
        annealer.prices().kink = 0;
    const std::int64_t step = schedule.work / (stages + 4);
    const std::optional<int> goal = state.isScored() ? std::optional(0) : std::nullopt;
    const int refocusEvery =
        static_cast<int>(std::min<std::int64_t>(stages, 1 + refocusWorkPerLink * sizeOf(focus.links) / (step + 1)));
    // Rerouting one very long trunk could use up all the work that an edit is allowed.
    const std::int64_t mostPassed = schedule.work / rerouteWorkPerRow;
    const std::int64_t end = state.channels().work() + 2 * schedule.work;
    const auto isOver = [&] {
        return state.score().crossings == goal || state.channels().work() > end || stop.isRequested();
    };
    // Start with dear bends, or the fans would be scattered before the price had risen enough to straighten them.
    if (state.isScored() && state.bendsPerHundredLinks() > farTooManyBends) {
        annealer.prices().bend = Prices{}.crossing / 4;
        annealer.repriceBends();
    }
    annealer.rerouteAll(step, mostPassed);
    for (int stage = 0; stage < stages && !isOver(); ++stage) {
        if (state.isScored() && stage % refocusEvery == 0)
            annealer.focusOnCrossings();
        annealer.anneal(step, cold + (schedule.temperature - cold) * (stages - 1 - stage) / stages, goal);
        annealer.repriceBends();
        if (stage >= firstRouted && stage % 4 == 3)
            annealer.rerouteAll(step, mostPassed);
    }
}

void polish(SearchState& state, const Pins& pins, const Focus& focus, const Schedule& schedule, const StopToken& stop)
{
    constexpr int stages = 16;
    constexpr int forbidding = 1000;

    Annealer annealer(state, pins, focus, schedule.seed, stop);
    annealer.favourHalves();
    annealer.tendChains();
    const bool isPlanar = state.isScored() && state.score().crossings == 0;
    const std::int64_t end = state.channels().work() + 2 * schedule.work;
    for (int stage = 0; stage < stages && state.channels().work() <= end; ++stage) {
        const bool mustStraighten = state.bendsPerHundredLinks() >= mostBendsPerHundredLinks;
        if (mustStraighten)
            annealer.prices().bend = std::max(annealer.prices().bend, Prices{}.crossing);
        annealer.repriceBends();
        annealer.prices().crossing = Prices{}.crossing * (mustStraighten && !isPlanar ? 1 : forbidding);
        annealer.prices().kink = mustStraighten ? 0 : Prices{}.kink;
        const int left = stages - 1 - stage;
        annealer.anneal(schedule.work / stages, schedule.temperature * left * left / (stages * stages));
    }
}

} // namespace espalier::layout
