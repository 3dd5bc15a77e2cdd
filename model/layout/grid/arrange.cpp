#include "model/layout/grid/bundling.h"
#include "model/layout/grid/packing.h"
#include "model/layout/grid/rows/legaliser.h"
#include "model/layout/grid/search/anneal.h"
#include "model/layout/grid/search/chains.h"
#include "model/layout/grid/search/tree_search.h"

namespace espalier::layout {
namespace {

struct Searched {
    Solution solution;
    std::int64_t crossings = 0;
};

Searched searchAgain(const Dag& dag, const Solution& start, const Pins& pins, const Focus& focus, GridSize gridSize,
                     std::int64_t work, const StopToken& stop)
{
    SearchState state(dag, start, gridSize);
    state.scoreAll();
    if (!focus.links.empty()) {
        untangle(state, pins, focus, {.work = work, .temperature = 150}, stop);
        polish(state, pins, focus, {.work = work, .temperature = 30}, stop);
    }
    return {state.solution(), state.score().crossings};
}

/// Pins and shared tiers undo some of what each tree's own search found. A tree that is still symmetric stays so,
/// unless that costs a crossing.
void searchTogether(const Dag& dag, const Legaliser& legaliser, Effort effort, const StopToken& stop,
                    Solution& solution)
{
    const GridSize gridSize{solution.rowCount(), std::min(dag.slotLimit(), solution.slotCount() + 8)};
    if (dag.links.empty() || SearchState::setupWork(solution, gridSize.slots) > mostSetupWork)
        return;
    Focus focus = Focus::all(dag);
    focus.chains = equalChainLinks(dag);

    const std::vector<bool> isMirrored = findMirroredTrees(dag, solution.places);
    Pins held = legaliser.pins();
    for (const int skill : focus.skills) {
        if (isMirrored[dag.tree[skill]])
            held[skill] = Pin{solution.places[skill].slot, solution.places[skill].row};
    }
    Focus loose = focus;
    std::erase_if(loose.links, [&](int link) {
        return isMirrored[dag.tree[dag.links[link].from]] && solution.rowsPassedBy(dag.links[link]).isEmpty();
    });

    const std::int64_t work = workFor(dag.size(), effort) / 4;
    const bool holdsAny = held != legaliser.pins();
    Searched best = searchAgain(dag, solution, held, loose, gridSize, holdsAny ? work / 3 : work, stop);
    if (holdsAny && best.crossings > 0) {
        Searched free = searchAgain(dag, best.solution, legaliser.pins(), focus, gridSize, work - work / 3, stop);
        if (free.crossings < best.crossings)
            best = std::move(free);
    }
    solution = std::move(best.solution);
    legaliser.legalise(solution);
}

} // namespace

Arrangement arrange(const Graph& graph, Effort effort, const StopToken& stop)
{
    if (graph.skills.empty())
        return {};
    const Dag dag(graph);
    const Legaliser legaliser(graph, dag);
    Arrangement packed{std::vector<GridPosition>(graph.skills.size()), std::vector<Route>(graph.links.size())};
    packTrees(graph, dag, indices(dag.treeCount), 0, effort, stop, packed);
    Solution solution = solutionOf(dag, std::move(packed.places), packed.routes);
    legaliser.legalise(solution);
    if (legaliser.hasPins() || (dag.tierCount > 1 && dag.treeCount > 1))
        searchTogether(dag, legaliser, effort, stop, solution);
    return arrangementOf(dag, solution);
}

} // namespace espalier::layout
