#include "model/layout/grid/solution.h"

#include <algorithm>

namespace espalier::layout {

int Solution::rowCount() const
{
    int count = 0;
    for (const GridPosition& place : places)
        count = std::max(count, place.row + 1);
    return count;
}

bool Solution::hasEmptyRow() const
{
    std::vector<int> counts(rowCount());
    for (const GridPosition& place : places)
        ++counts[place.row];
    return std::ranges::find(counts, 0) != counts.end();
}

int Solution::slotCount() const
{
    int count = 0;
    for (const GridPosition& place : places)
        count = std::max(count, place.slot + 1);
    for (const Bundle& bundle : bundles) {
        for (const Run& run : bundle.trunk) {
            if (slotAt(run.x) >= count && !rowsPassedBy(bundle).isEmpty())
                count = slotAt(run.x) + 1;
        }
    }
    return count;
}

void gatherEnds(const Dag& dag, Solution& solution)
{
    for (Bundle& bundle : solution.bundles) {
        for (Ends& ends : bundle.ends)
            ends.clear();
    }
    for (const Side side : bothSides) {
        for (const int link : dag.linksAt[side].all()) {
            if (solution.bundleOf[link] == none)
                continue;
            Bundle& bundle = solution.bundles[solution.bundleOf[link]];
            const int skill = endOf(dag.links[link], side);
            if (bundle.ends[side].empty() || bundle.ends[side].back() != skill)
                bundle.ends[side].push_back(skill);
            bundle.kind = dag.links[link].kind;
        }
    }
}

std::vector<Span> rowsOfTrees(const Dag& dag, std::span<const GridPosition> places)
{
    std::vector<Span> rows(dag.treeCount, {mostRows, none});
    for (int skill = 0; skill < dag.skillCount(); ++skill) {
        if (places[skill].isKnown())
            rows[dag.tree[skill]].include(places[skill].row);
    }
    return rows;
}

void trim(Trunk& trunk, Span passed)
{
    int kept = 0;
    for (int run = 0; run < sizeOf(trunk); ++run) {
        const Span rows = rowsOfRun(trunk, run, passed);
        if (!rows.isEmpty() && (kept == 0 || trunk[kept - 1].x != trunk[run].x))
            trunk[kept++] = {rows.first, trunk[run].x};
    }
    trunk.truncate(std::max(kept, 1));
}

void clearTrunks(Solution& solution, int slots)
{
    struct InLineRun {
        int bundle;
        Span rows;
        int* x;
    };
    std::vector<InLineRun> runs;
    runs.reserve(solution.bundles.size());
    for (int index = 0; index < sizeOf(solution.bundles); ++index) {
        Bundle& bundle = solution.bundles[index];
        for (Run& run : bundle.trunk)
            run.x = std::clamp(run.x, 1, centreOf(slots) - 1);
        const Span passed = solution.rowsPassedBy(bundle);
        trim(bundle.trunk, passed);
        for (int run = 0; run < sizeOf(bundle.trunk) && !passed.isEmpty(); ++run) {
            if (int& x = bundle.trunk[run].x; isInLine(x))
                runs.push_back({index, rowsOfRun(bundle.trunk, run, passed), &x});
        }
    }

    // A run that meets a skill, or an earlier run in its slot, steps into the gap to the right.
    const int rowCount = solution.rowCount();
    const int slotCount = solution.slotCount();
    const Lists skillsByRow(rowCount, sizeOf(solution.places), [&](int skill) { return solution.places[skill].row; });
    const Lists runsByRow(rowCount, sizeOf(runs), [&](int run) { return runs[run].rows.first; });
    std::vector<int> nextSkillRows(slotCount, mostRows);
    std::vector<bool> meetsSkill(runs.size());
    for (int row = rowCount - 1; row >= 0; --row) {
        for (const int skill : skillsByRow[row])
            nextSkillRows[solution.places[skill].slot] = row;
        for (const int run : runsByRow[row])
            meetsSkill[run] = nextSkillRows[slotAt(*runs[run].x)] <= runs[run].rows.last;
    }
    std::vector<int> firstFreeRows(slotCount);
    std::vector<int> shifted;
    for (const int run : runsByRow.all()) {
        const auto [bundle, rows, x] = runs[run];
        if (int& firstFree = firstFreeRows[slotAt(*x)]; !meetsSkill[run] && rows.first >= firstFree) {
            firstFree = rows.last + 2;
        } else {
            *x += 1;
            shifted.push_back(bundle);
        }
    }
    for (const int bundle : shifted)
        trim(solution.bundles[bundle].trunk, solution.rowsPassedBy(solution.bundles[bundle]));
}

} // namespace espalier::layout
