#include "model/layout/anneal.h"
#include "model/layout/bundling.h"
#include "model/layout/packing.h"
#include "model/layout/pins.h"
#include "model/layout/search.h"

namespace espalier::layout {
namespace {

/// Forgets the places that cannot be meant.
void forgetStrayPlaces(const Structure& structure, Arrangement& hint)
{
    const Place furthest = furthestPlace(structure);
    for (Place& place : hint.places) {
        if (place.row < 0 || place.row > 2 * furthest.row)
            place = {};
        if (place.slot < 0 || place.slot > (structure.isAuto() ? 2 * furthest.slot : furthest.slot))
            place.slot = none;
    }
}

/// A lone skill that gets its first link goes to its new tree as a new skill would.
void forgetJoiningSkills(const Structure& structure, Arrangement& hint)
{
    const auto isNew = [&](int link) { return hint.routes[structure.graphLinks[link]].bundle == none; };
    const auto hasOnlyNewLinks = [&](int skill) {
        return std::ranges::all_of(structure.linksFrom(skill), isNew) &&
               std::ranges::all_of(structure.linksTo(skill), isNew);
    };
    for (int link = 0; link < sizeOf(structure.links); ++link) {
        const Link& ends = structure.links[link];
        if (!isNew(link) || !hint.places[ends.from].isKnown() || !hint.places[ends.to].isKnown())
            continue;
        if (hasOnlyNewLinks(ends.to) && hint.places[ends.to].row != hint.places[ends.from].row + 1)
            hint.places[ends.to] = {};
        else if (hasOnlyNewLinks(ends.from) && !hasOnlyNewLinks(ends.to))
            hint.places[ends.from] = {};
    }
}

/// Trees that the hint knows nothing of go below the rest. A new lone skill joins a last row of lone skills.
void addUnknownTrees(const Graph& graph, const Structure& structure, const std::stop_token& stop, Arrangement& hint)
{
    constexpr int mostForBest = 64;

    std::vector<bool> isKnown(structure.treeCount);
    int lastRow = none;
    int lastLinkedRow = none;
    for (int skill = 0; skill < structure.skillCount(); ++skill) {
        const int row = hint.places[skill].row;
        isKnown[structure.tree[skill]] = isKnown[structure.tree[skill]] || row != none;
        lastRow = std::max(lastRow, row);
        lastLinkedRow = std::max(lastLinkedRow, structure.isLone(skill) ? none : row);
    }
    std::vector<int> unknown;
    for (int skill = 0; skill < structure.skillCount(); ++skill) {
        if (!isKnown[structure.tree[skill]])
            unknown.push_back(skill);
    }
    if (unknown.size() == 1 && lastRow > lastLinkedRow) {
        hint.places[unknown.front()] = {lastRow, none};
    } else if (!unknown.empty()) {
        std::vector<int> trees = indices(structure.treeCount);
        std::erase_if(trees, [&](int tree) { return isKnown[tree]; });
        packTrees(graph, structure, trees, lastRow + 1, sizeOf(unknown) <= mostForBest ? Effort::Best : Effort::Quick,
                  stop, hint);
    }
}

bool hasSameCourse(const Route& a, const Route& b)
{
    return a.bundle == b.bundle && std::ranges::equal(a.runs, b.runs, {}, &Run::x, &Run::x);
}

/// What making a hint legal has disturbed, and so what the search may work on.
struct Disturbance {
    Disturbance(const Structure& structure, const Arrangement& hint, const Arrangement& legal,
                std::span<const int> rows)
    {
        int newSkills = 0;
        bool hasNewLink = false;
        for (int skill = 0; skill < structure.skillCount(); ++skill) {
            const Place before = hint.places[skill];
            newSkills += !before.isKnown();
            homes.slots.push_back(before.slot);
            if (!structure.isLone(skill) &&
                (!before.isKnown() || legal.places[skill] != Place{rows[before.row], before.slot}))
                focus.skills.push_back(skill);
        }
        for (int link = 0; link < sizeOf(structure.links); ++link) {
            const Route& before = hint.routes[structure.graphLinks[link]];
            if (hasSameCourse(before, legal.routes[structure.graphLinks[link]]))
                continue;
            const Link& ends = structure.links[link];
            hasNewLink |= before.bundle == none && hint.places[ends.from].isKnown() && hint.places[ends.to].isKnown();
            focus.links.push_back(link);
        }
        size = sizeOf(focus.skills) + sizeOf(focus.links);
        if (newSkills > 0 && !hasNewLink)
            homes.mostStrays = 3 * newSkills;
        widen(structure);
    }

    /// What is disturbed itself is listed more than once, and so picked more often.
    void widen(const Structure& structure)
    {
        for (int round = 0; round < T(WIDEN, 1); ++round) {
            for (const int link : focus.links)
                focus.skills.insert(focus.skills.end(), {structure.links[link].from, structure.links[link].to});
            constexpr std::size_t mostLinks = 8;
            for (const int skill : focus.skills) {
                for (const Side side : bothSides) {
                    const std::span<const int> links = structure.linksAt[side][skill];
                    focus.links.insert(focus.links.end(), links.end() - std::min(links.size(), mostLinks), links.end());
                }
            }
        }
    }

    Focus focus;
    Homes homes;
    int size = 0;
};

} // namespace

Arrangement fit(const Graph& graph, const Arrangement& givenHint, const std::stop_token& stop)
{
    if (graph.skills.empty())
        return {};
    const Structure structure(graph);
    const Seating seating(graph, structure);
    Arrangement hint = givenHint;
    forgetStrayPlaces(structure, hint);
    forgetJoiningSkills(structure, hint);
    addUnknownTrees(graph, structure, stop, hint);

    Plan plan = planOf(structure, hint);
    const std::vector<int> rows = seating.legalise(plan);
    Arrangement legal = arrangementOf(structure, plan, hint);
    Disturbance disturbance(structure, hint, legal, rows);
    const int slots =
        std::min(structure.slotLimit(), structure.isAuto() ? plan.slotCount() + 2 : plan.slotCount() + 12);
    if (disturbance.size == 0 || Board::setupWork(plan, slots) > mostSetupWork / 8)
        return legal;

    int newSkills = 0;
    for (const Place& place : hint.places)
        newSkills += !place.isKnown();
    const std::int64_t work = std::min<std::int64_t>(
        T(FIT, 1'200'000) + std::int64_t{T(FITNEW, 600'000)} * std::max(0, newSkills - 1), 2'000'000'000);
    Board board(structure, std::move(plan), slots, std::move(disturbance.homes));
    plan = anneal(board, seating.pins(), disturbance.focus, {work, T(FITHEAT, 100)}, stop).plan;
    seating.legalise(plan);
    return arrangementOf(structure, plan, hint);
}

} // namespace espalier::layout
