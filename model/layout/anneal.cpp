#include "model/layout/anneal.h"

#include "model/layout/bundle_moves.h"
#include "model/layout/router.h"
#include "model/layout/skill_moves.h"

namespace espalier::layout {
namespace {

class Annealer {
public:
    Annealer(Board& board, const Pins& pins, const Focus& focus, std::uint64_t seed, const std::stop_token& stop)
        : m_board(board), m_focus(focus), m_stop(stop), m_random(seed), m_skillMoves(board, pins, m_random),
          m_bundleMoves(board, m_random)
    {
    }

    Prices& prices() { return m_prices; }

    void stir(std::int64_t work, int heat)
    {
        for (const std::int64_t end = done() + work; isBefore(end);) {
            if (propose())
                m_board.decide(m_prices, m_random.exponential(heat));
            else
                m_board.undo();
        }
    }

    void rerouteAll(std::int64_t work)
    {
        std::vector<bool> isDone(m_board.plan().bundles.size());
        const std::int64_t end = done() + work;
        const int count = sizeOf(m_focus.links);
        for (int turn = 0; turn < count && isBefore(end); ++turn) {
            const int bundle = m_board.plan().bundleOf[m_focus.links[m_nextLink++ % count]];
            if (!isDone[bundle])
                reroute(m_board, bundle, m_prices, m_random);
            isDone[bundle] = true;
        }
    }

    /// Bends get dearer while a link has nearly three on average.
    void repriceBends()
    {
        const bool areTooMany =
            100 * m_board.score().bends > T(BENDCAP, 290) * std::int64_t{sizeOf(m_board.structure().links)};
        const int step = m_prices.bend / 6 + 1;
        m_prices.bend = std::clamp(m_prices.bend + (areTooMany ? step : -step / 2), Prices{}.bend, Prices{}.crossing);
    }

private:
    std::int64_t done() const { return m_board.channels().work(); }
    bool isBefore(std::int64_t end) const { return done() < end && !m_stop.stop_requested(); }

    bool propose()
    {
        const int roll = m_random.below(100);
        if (roll >= T(PSKILL, 45)) {
            const int link = m_random.pick(m_focus.links);
            return roll < T(PTRUNK, 70) ? m_bundleMoves.moveTrunk(link) : m_bundleMoves.regroup(link);
        }
        const int skill = m_random.pick(m_focus.skills);
        if (!(roll < T(PCLUSTER, 8) ? m_skillMoves.moveCluster(skill) : m_skillMoves.moveOne(skill)))
            return false;
        m_bundleMoves.followSkills();
        return true;
    }

    Board& m_board;
    const Focus& m_focus;
    const std::stop_token& m_stop;
    Random m_random;
    SkillMoves m_skillMoves;
    BundleMoves m_bundleMoves;
    Prices m_prices;
    int m_nextLink = 0;
};

} // namespace

Outcome anneal(Board& board, const Pins& pins, const Focus& focus, const Schedule& schedule,
               const std::stop_token& stop)
{
    constexpr int stages = 32;
    Annealer annealer(board, pins, focus, schedule.seed, stop);
    const std::int64_t step = schedule.work / 40;
    const int cold = T(COLD, 40);
    for (int stage = 0; stage < stages && (board.score().crossings != 0 || !board.isScored()); ++stage) {
        annealer.stir(step, cold + (schedule.heat - cold) * (stages - 1 - stage) / stages);
        annealer.repriceBends();
        if (stage >= T(ROUTEFROM, 24) && stage % 4 == 3)
            annealer.rerouteAll(step * T(ROUTE, 1));
    }
    annealer.prices().crossing *= T(POLISH, 16);
    for (const int heat : {24, 16, 10, 6, 3, 0}) {
        annealer.stir(step, heat);
        annealer.repriceBends();
    }
    return {board.plan(), board.score()};
}

} // namespace espalier::layout
