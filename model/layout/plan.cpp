#include "model/layout/plan.h"

#include <algorithm>

namespace espalier::layout {

int Plan::rowCount() const
{
    int count = 0;
    for (const Place& place : places)
        count = std::max(count, place.row + 1);
    return count;
}

bool Plan::hasEmptyRow() const
{
    std::vector<int> counts(rowCount());
    for (const Place& place : places)
        ++counts[place.row];
    return std::ranges::find(counts, 0) != counts.end();
}

int Plan::slotCount() const
{
    int count = 0;
    for (const Place& place : places)
        count = std::max(count, place.slot + 1);
    for (const Bundle& bundle : bundles) {
        if (rowsPassedBy(bundle).isEmpty())
            continue;
        for (const Run& run : bundle.trunk)
            count = std::max(count, slotAt(run.x) + 1);
    }
    return count;
}

Span Plan::rowsPassedBy(const Bundle& bundle) const
{
    Span rows{mostRows, -1};
    for (const int skill : bundle.ends[Upper])
        rows.first = std::min(rows.first, places[skill].row + 1);
    for (const int skill : bundle.ends[Lower])
        rows.last = std::max(rows.last, places[skill].row - 1);
    return rows;
}

std::vector<Span> rowsOfTrees(const Structure& structure, std::span<const Place> places)
{
    std::vector<Span> rows(structure.treeCount, {mostRows, none});
    for (int skill = 0; skill < structure.skillCount(); ++skill) {
        if (places[skill].isKnown())
            rows[structure.tree[skill]].include(places[skill].row);
    }
    return rows;
}

Span rowsOfRun(const Trunk& trunk, int run, Span passed)
{
    return {run == 0 ? passed.first : std::max(passed.first, trunk[run].row),
            run + 1 == sizeOf(trunk) ? passed.last : std::min(passed.last, trunk[run + 1].row - 1)};
}

void trim(Trunk& trunk, Span passed)
{
    int kept = 0;
    for (int run = 0; run < sizeOf(trunk); ++run) {
        const Span rows = rowsOfRun(trunk, run, passed);
        if (!rows.isEmpty() && (kept == 0 || trunk[kept - 1].x != trunk[run].x))
            trunk[kept++] = {rows.first, trunk[run].x};
    }
    trunk.resize(std::max(kept, 1));
}

void clearTrunks(Plan& plan, int slots)
{
    struct Stretch {
        int slot;
        Span rows;
        int* x;
    };
    std::vector<Stretch> stretches;
    for (Bundle& bundle : plan.bundles) {
        for (Run& run : bundle.trunk)
            run.x = std::clamp(run.x, 1, centreOf(slots) - 1);
        const Span passed = plan.rowsPassedBy(bundle);
        trim(bundle.trunk, passed);
        for (int run = 0; run < sizeOf(bundle.trunk) && !passed.isEmpty(); ++run) {
            if (int& x = bundle.trunk[run].x; isInLine(x))
                stretches.push_back({slotAt(x), rowsOfRun(bundle.trunk, run, passed), &x});
        }
    }
    if (stretches.empty())
        return;
    const auto byPlace = [](const Stretch& stretch) { return std::pair(stretch.slot, stretch.rows.first); };
    std::ranges::stable_sort(stretches, {}, byPlace);

    const auto rowOf = [&](int skill) { return plan.places[skill].row; };
    const Lists byRow(plan.rowCount(), indices(sizeOf(plan.places)), rowOf);
    const Lists bySlot(plan.slotCount(), byRow.all(), [&](int skill) { return plan.places[skill].slot; });

    const Stretch* above = nullptr;
    for (const Stretch& stretch : stretches) {
        const std::span<const int> skills = bySlot[stretch.slot];
        const auto skill = std::ranges::lower_bound(skills, stretch.rows.first, {}, rowOf);
        const bool meetsSkill = skill != skills.end() && rowOf(*skill) <= stretch.rows.last;
        const bool meetsTrunk = above && above->slot == stretch.slot && above->rows.last + 1 >= stretch.rows.first;
        if (meetsSkill || meetsTrunk)
            *stretch.x += 1;
        else
            above = &stretch;
    }
    for (Bundle& bundle : plan.bundles)
        trim(bundle.trunk, plan.rowsPassedBy(bundle));
}

} // namespace espalier::layout
