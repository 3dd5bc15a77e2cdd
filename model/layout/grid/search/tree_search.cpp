#include "model/layout/grid/search/tree_search.h"

#include "model/layout/grid/bundling.h"
#include "model/layout/grid/order/fold.h"
#include "model/layout/grid/order/rooted_tree.h"
#include "model/layout/grid/search/anneal.h"
#include "model/layout/grid/search/chains.h"
#include "model/layout/grid/search/twins.h"
#include "model/layout/grid/symmetry/mirrored_start.h"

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

void closeEmptyRows(Solution& solution)
{
    std::vector<int> rows(solution.rowCount() + 1);
    for (const GridPosition& place : solution.places)
        rows[place.row + 1] = 1;
    std::partial_sum(rows.begin(), rows.end(), rows.begin());
    for (GridPosition& place : solution.places)
        place.row = rows[place.row];
    for (Bundle& bundle : solution.bundles) {
        for (Run& run : bundle.trunk)
            run.row = rows[std::min(run.row, sizeOf(rows) - 1)];
    }
}

/// A solution with the room that it may use.
struct Candidate {
    Solution solution;
    GridSize gridSize;
    bool isFolded = false;
    Score score{std::numeric_limits<int>::max()};
    bool hasTidyChains = false; ///< straight, and equal ones alike
};

class TreeSearch {
public:
    TreeSearch(const Dag& dag, Solution bundled, const StopToken& stop)
        : m_dag(dag), m_stop(stop), m_bundled(std::move(bundled)), m_layered(dag, m_bundled.bundles),
          m_pins(dag.skillCount()), m_focus(Focus::all(dag))
    {
        m_focus.chains = equalChainLinks(dag);
    }

    /// A symmetric drawing wins unless another has fewer crossings.
    Solution run(std::int64_t work)
    {
        const std::optional<MirroredStart> start = findMirroredStart(m_dag, m_bundled, m_layered, work / 12);
        if (start && SearchState::setupWork(start->solution, start->slots) <= mostSetupWork)
            searchBothWays(*start, work);
        else
            searchFreely(work);
        Solution solution = std::move(m_best.solution);
        for (const Bundle& bundle : solution.bundles)
            sortTwins(m_dag, m_pins, bundle, solution.places);
        return solution;
    }

private:
    /// A small tree is done with a short search, and gains more from several than from a long one.
    static constexpr int runWorkPerPair = 1500;
    static constexpr int mostRuns = 16;
    static constexpr int mostPolishWorkEach = 80'000;

    void searchBothWays(const MirroredStart& start, std::int64_t work)
    {
        constexpr int mostTries = 10;
        constexpr int smallTree = 150;
        constexpr int nearMiss = 4; // crossings

        Candidate mirrored;
        searchMirrored(start, work / 3, mirrored);
        if (mirrored.score.crossings > 0 || start.isFolded)
            searchFreely(work - work / 3);
        // Folded rows leave a search little room to move, so it often ends just short of the best.
        const auto isJustShort = [&] {
            const std::int64_t excess = mirrored.score.crossings - m_best.score.crossings;
            return excess <= nearMiss && (excess > 0 || !mirrored.hasTidyChains);
        };
        const int tries = start.isFolded && !m_dag.compact && m_dag.size() <= smallTree ? mostTries : 1;
        for (int tried = 1; tried < tries && isJustShort() && !m_stop.isRequested(); ++tried)
            searchMirrored(start, work / 3, mirrored);
        const bool isBeaten =
            m_best.score.crossings < mirrored.score.crossings ||
            (!m_best.solution.places.empty() && excessBends(m_best.score) < excessBends(mirrored.score));
        if (!isBeaten)
            m_best = std::move(mirrored);
    }

    /// Replaces `best` if it finds a better one.
    void searchMirrored(const MirroredStart& start, std::int64_t work, Candidate& best)
    {
        constexpr int temperature = 140;
        constexpr int polishTemperature = 60;

        Dag dag = m_dag;
        dag.isMirrored = true;
        Focus focus = m_focus;
        focus.mirror = &start.mirror;
        const GridSize gridSize{start.solution.rowCount(), start.slots};
        const std::int64_t runs =
            std::clamp<std::int64_t>(work / (std::int64_t{dag.size()} * dag.size() * runWorkPerPair / 3), 1, mostRuns);
        for (int run = 0; run < runs && (run == 0 || !m_stop.isRequested()); ++run) {
            const std::uint64_t seed = m_mirroredRuns++;
            SearchState state(dag, start.solution, gridSize);
            state.scoreAll();
            untangle(state, m_pins, focus, {work / runs / 3, seed == 0 ? temperature / 3 : temperature, seed}, m_stop);
            polish(state, m_pins, focus, {work / runs * 2 / 3, polishTemperature, seed}, m_stop);
            const int unlikeness = Likeness(state, focus.chains).cost();
            Score score = state.score();
            score.aesthetics += unlikeness;
            if (score < best.score)
                best = {state.solution(), gridSize, start.isFolded, score, score.kinks == 0 && unlikeness == 0};
        }
    }

    /// Most of the work goes to untangling, and what that leaves over to polishing the best result.
    void searchFreely(std::int64_t work)
    {
        const std::int64_t reserve = work / 7;
        const std::int64_t size = m_dag.size();
        const std::int64_t runs =
            std::clamp<std::int64_t>((work - reserve) / (size * size * runWorkPerPair), 1, mostRuns);
        for (int run = 0; run < runs && m_best.score.crossings > 0 && (run == 0 || !m_stop.isRequested()); ++run) {
            const std::int64_t end = m_work + (work - reserve) / runs;
            const Order order = bestOrder((end - m_work) / 12);
            Candidate start = folded(order, Folding::Interleaved);
            const bool maySnake = order.crossings == 0 && start.isFolded;
            if (!isSearchable(start)) {
                if (std::optional<Candidate> tall = indented())
                    m_best = std::move(*tall);
                else
                    m_best = maySnake ? folded(order, Folding::Snaking) : std::move(start);
                return;
            }
            SearchState state = stateFor(start);
            keepBetter(state);
            untangle(state, m_pins, m_focus, {end - m_work, temperatureFor(order), static_cast<std::uint64_t>(run)},
                     m_stop);
            keepBetter(state);
            m_work += state.channels().work();
            if (maySnake && run + 1 == runs && m_best.score.crossings > 0)
                trySnaking(order);
        }
        if (excessBends(m_best.score) > 0)
            tryIndenting();
        polishBest(std::max(reserve, std::min(work - m_work, size * mostPolishWorkEach)));
    }

    /// The more crossings the first order has, the less a high temperature can spoil.
    static int temperatureFor(const Order& order)
    {
        return static_cast<int>(std::min<std::int64_t>(140 + order.crossings / 8, Prices{}.crossing));
    }

    static bool isSearchable(const Candidate& candidate)
    {
        return SearchState::setupWork(candidate.solution, candidate.gridSize.slots) <= mostSetupWork;
    }

    Order bestOrder(std::int64_t work)
    {
        const std::int64_t end = m_work + work;
        std::optional<Order> best;
        while (!best || (m_work < end && best->crossings > 0 && !m_stop.isRequested())) {
            Order order = orderLayers(m_layered, m_variant++);
            m_work += order.work;
            if (!best || order.crossings < best->crossings)
                best = std::move(order);
        }
        return std::move(*best);
    }

    Candidate folded(const Order& order, Folding folding) const
    {
        Solution solution = m_bundled;
        const int slots = fold(m_layered, order, m_dag.slotLimit(), folding, solution);
        const bool isFolded = solution.rowCount() > m_layered.count;
        // Empty rows above and below, which the search may take to save crossings. A tall tree gains little by them.
        constexpr int tall = 24;
        const bool hasSpareRows = m_dag.compact && (!isFolded || solution.rowCount() < tall);
        const int spareRows = hasSpareRows ? 1 + m_dag.isAuto() : 0;
        for (GridPosition& place : solution.places)
            place.row += spareRows;
        const GridSize gridSize{solution.rowCount() + spareRows, slots};
        return {std::move(solution), gridSize, isFolded};
    }

    /// Snaking takes many bends, which are worth it only for no crossing at all.
    void trySnaking(const Order& order)
    {
        if (const Candidate snake = folded(order, Folding::Snaking); isSearchable(snake)) {
            if (const SearchState state = stateFor(snake); state.score().crossings == 0)
                keepBetter(state);
        }
    }

    std::optional<Candidate> indented() const
    {
        Solution solution = m_bundled;
        solution.places = indentRootedTree(m_dag);
        // A parent's second bundle would need a trunk of its own, which crosses.
        const auto parents =
            std::ranges::count_if(m_dag.order, [&](int skill) { return !m_dag.linksFrom(skill).empty(); });
        if (solution.places.empty() || sizeOf(solution.bundles) > parents)
            return {};
        for (Bundle& bundle : solution.bundles)
            bundle.trunk = {{0, centreOf(solution.places[bundle.ends[Upper].front()].slot)}};
        clearTrunks(solution, m_dag.slotLimit());
        const GridSize gridSize{solution.rowCount(), m_dag.slotLimit()};
        return Candidate{std::move(solution), gridSize};
    }

    /// An indented tree takes many rows, which are worth it only where the bends are too many.
    void tryIndenting()
    {
        if (std::optional<Candidate> tall = indented(); tall && isSearchable(*tall)) {
            tall->score = stateFor(*tall).score();
            m_best = std::move(*tall);
        }
    }

    void polishBest(std::int64_t work)
    {
        constexpr int temperature = 40;

        SearchState state = stateFor(m_best);
        const std::int64_t bends = state.bendsPerHundredLinks();
        polish(state, m_pins, m_focus, {work, temperature}, m_stop);
        // Just missing the limit on bends is worth more work. Missing it widely means that the rows are too full to
        // meet it.
        const auto isNearMiss = [&] {
            const std::int64_t excess = state.bendsPerHundredLinks() - mostBendsPerHundredLinks;
            return state.score().crossings > 0 && excess >= 2 && excess <= 25;
        };
        for (std::uint64_t seed = 2; seed < 5 && isNearMiss(); ++seed)
            polish(state, m_pins, m_focus, {work, Prices{}.crossing / 2, seed}, m_stop);
        if (bends >= mostBendsPerHundredLinks && state.bendsPerHundredLinks() < bends)
            m_best.solution = state.solution();
        else
            keepBetter(state);
    }

    SearchState stateFor(const Candidate& candidate) const
    {
        SearchState state(m_dag, candidate.solution, candidate.gridSize);
        state.scoreAll();
        return state;
    }

    std::int64_t excessBends(const Score& score) const
    {
        return std::max<std::int64_t>(0,
                                      score.bends - std::int64_t{mostBendsPerHundredLinks} * sizeOf(m_dag.links) / 100);
    }

    /// Each bend past the limit counts as a crossing, except in a solution that has none.
    Score judged(Score score) const
    {
        score.crossings += score.crossings > 0 ? excessBends(score) : 0;
        return score;
    }

    void keepBetter(const SearchState& state)
    {
        if (judged(state.score()) < judged(m_best.score))
            m_best = {.solution = state.solution(), .gridSize = {state.rows(), state.slots()}, .score = state.score()};
    }

    const Dag& m_dag;
    const StopToken& m_stop;
    Solution m_bundled;
    LayeredGraph m_layered;
    Pins m_pins;
    Focus m_focus;
    int m_variant = 0;
    std::uint64_t m_mirroredRuns = 0;
    std::int64_t m_work = 0;
    Candidate m_best;
};

} // namespace

std::int64_t workFor(int size, Effort effort)
{
    constexpr std::int64_t quickEach = 2'500;
    constexpr std::int64_t mostQuick = 120'000'000;
    constexpr std::int64_t bestEach = 7'000;
    constexpr int smallTree = 150;
    constexpr std::int64_t mostBest = 2'400'000'000;

    if (effort == Effort::Quick)
        return std::min(quickEach * size, mostQuick + quickEach / 10 * size);
    return std::min(bestEach * size * squareRoot(std::max(size, smallTree)), mostBest);
}

Arrangement searchTree(const Dag& dag, std::int64_t work, const StopToken& stop)
{
    Solution solution = bundleAfresh(dag);
    solution.places = placeRootedTree(dag);
    const auto isNearlyCrowded = [&](int skill) { return dag.isNearlyCrowded(skill); };
    if (!solution.places.empty() && std::ranges::any_of(dag.order, isNearlyCrowded) &&
        !findMirroredTrees(dag, solution.places).front())
        solution.places.clear();
    if (solution.places.empty())
        solution = TreeSearch(dag, std::move(solution), stop).run(work);
    else
        solution = splitInterruptedFans(dag, solution);
    closeEmptyRows(solution);
    clearTrunks(solution, dag.slotLimit());
    return arrangementOf(dag, solution);
}

} // namespace espalier::layout
