#include "model/layout/search.h"

#include "model/layout/anneal.h"
#include "model/layout/bundling.h"
#include "model/layout/fold.h"
#include "model/layout/rooted.h"

#include <limits>

namespace espalier::layout {
namespace {

std::int64_t squareRoot(std::int64_t number)
{
    std::int64_t root = 0;
    for (std::int64_t bit = 1 << 30; bit > 0; bit /= 2)
        root += (root + bit) * (root + bit) <= number ? bit : 0;
    return root;
}

void closeEmptyRows(Plan& plan)
{
    std::vector<int> rows(plan.rowCount() + 1);
    for (const Place& place : plan.places)
        rows[place.row + 1] = 1;
    std::partial_sum(rows.begin(), rows.end(), rows.begin());
    for (Place& place : plan.places)
        place.row = rows[place.row];
    for (Bundle& bundle : plan.bundles) {
        for (Run& run : bundle.trunk)
            run.row = rows[std::min(run.row, sizeOf(rows) - 1)];
    }
}

/// A plan with the room that it may use.
struct Candidate {
    Plan plan;
    Frame frame;
    Score score{std::numeric_limits<int>::max()};
};

class TreeSearch {
public:
    TreeSearch(const Structure& structure, Plan bundled, const std::stop_token& stop)
        : m_structure(structure), m_stop(stop), m_bundled(std::move(bundled)), m_levels(structure, m_bundled.bundles),
          m_pins(structure.skillCount()), m_focus(Focus::all(structure)),
          m_size(structure.skillCount() + sizeOf(structure.links))
    {
    }

    Plan run(std::int64_t work)
    {
        // A small tree is done with a short search, and gains more from several than from a long one.
        const std::int64_t searchWork = work * T(UNTANGLE, 85) / 100;
        const std::int64_t runs =
            std::clamp<std::int64_t>(searchWork / (std::int64_t{m_size} * m_size * T(RUNWORK, 1000)), 1, 16);
        for (int run = 0; run < runs && m_best.score.crossings > 0 && (run == 0 || !m_stop.stop_requested()); ++run) {
            const std::int64_t end = m_work + searchWork / runs;
            const Order order = bestOrder(searchWork / runs / T(STARTS, 10));
            Candidate start = folded(order, Folding::Interleaved);
            if (Board::setupWork(start.plan, start.frame.slots) > mostSetupWork)
                return order.crossings == 0 ? folded(order, Folding::Snaking).plan : start.plan;
            Board board = boardFor(start);
            keepBetter(board);
            const auto heat =
                static_cast<int>(T(HEAT, 130) + std::min<std::int64_t>(T(HEATMORE, 150), order.crossings / 8));
            untangle(board, m_pins, m_focus, {end - m_work, heat, static_cast<std::uint64_t>(run + 100 * runSeed)},
                     m_stop);
            keepBetter(board);
            m_work += board.channels().work();
            if (run == 0 && m_best.score.crossings > order.crossings)
                m_snaking = folded(order, Folding::Snaking);
        }
        if (m_snaking && Board::setupWork(m_snaking->plan, m_snaking->frame.slots) <= mostSetupWork)
            keepBetter(boardFor(*m_snaking));
        Board board = boardFor(m_best);
        const std::int64_t polishWork =
            std::clamp(work - m_work, work - searchWork,
                       std::max(work - searchWork, std::int64_t{m_size} * T(POLISHWORK, 150'000)));
        polish(board, m_pins, m_focus, {polishWork, T(POLISHHEAT, 40)}, m_stop);
        keepBetter(board, true);
        return std::move(m_best.plan);
    }

private:
    Order bestOrder(std::int64_t work)
    {
        const std::int64_t end = m_work + work;
        std::optional<Order> best;
        do {
            Order order = orderLevels(m_levels, m_variant + (m_variant > 0) * 1000 * runSeed, T(MOSTSWEEPS, 12));
            ++m_variant;
            m_work += order.work;
            if (!best || order.crossings < best->crossings)
                best = std::move(order);
        } while (m_work < end && best->crossings > 0 && !m_stop.stop_requested());
        return std::move(*best);
    }

    Candidate folded(const Order& order, Folding folding) const
    {
        auto [plan, slots] = fold(m_levels, order, m_bundled, m_structure.slotLimit(), folding);
        // The search may take empty rows above and below to save crossings.
        const int spareRows = m_structure.compact ? T(SPARE, 2) : 0;
        for (Place& place : plan.places)
            place.row += spareRows;
        const Frame frame{plan.rowCount() + spareRows, slots};
        return {std::move(plan), frame};
    }

    Board boardFor(const Candidate& candidate) const
    {
        Board board(m_structure, candidate.plan, candidate.frame);
        board.scoreAll();
        return board;
    }

    void keepBetter(const Board& board, bool bendsMatter = false)
    {
        if (board.score() < m_best.score || (bendsMatter && m_best.score.bends >= 3 * sizeOf(m_structure.links) &&
                                             board.score().bends < m_best.score.bends))
            m_best = {board.plan(), {board.rows(), board.slots()}, board.score()};
    }

    const Structure& m_structure;
    const std::stop_token& m_stop;
    Plan m_bundled;
    Levels m_levels;
    Pins m_pins;
    Focus m_focus;
    int m_size;
    int m_variant = 0;
    std::int64_t m_work = 0;
    Candidate m_best;
    std::optional<Candidate> m_snaking;
};

} // namespace

std::int64_t workFor(int size, Effort effort)
{
    if (effort == Effort::Quick)
        return std::min(std::int64_t{T(QUICK, 5'000)} * size, 120'000'000 + std::int64_t{500} * size);
    return std::min<std::int64_t>(T(WORK, 7'000) * std::int64_t{size} * squareRoot(std::max(size, T(FLOOR, 150))),
                                  3'000'000'000);
}

Arrangement searchTree(const Structure& structure, std::int64_t work, const std::stop_token& stop)
{
    Plan plan = bundleAfresh(structure);
    if (std::ranges::none_of(structure.order, [&](int skill) { return structure.isNearlyCrowded(skill); }))
        plan.places = placeRootedTree(structure);
    if (plan.places.empty())
        plan = TreeSearch(structure, std::move(plan), stop).run(work);
    closeEmptyRows(plan);
    clearTrunks(plan, structure.slotLimit());
    return arrangementOf(structure, plan);
}

} // namespace espalier::layout
