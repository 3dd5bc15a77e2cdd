#include "model/layout/grid/bundling.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <set>

namespace espalier::layout {
namespace {

Solution solutionOfSets(const Dag& dag, Sets& sets)
{
    Solution solution;
    int count = 0;
    solution.bundleOf = sets.numbered(count);
    solution.bundles.resize(count);
    gatherEnds(dag, solution);
    return solution;
}

/// Joins links that meet at their `side` end and have the same label and the same `kind`. A negative label never
/// joins.
template <typename LabelOf>
void joinAt(const Dag& dag, Side side, Sets& sets, LabelOf labelOf)
{
    struct Labelled {
        std::int64_t label;
        int link;
    };
    std::vector<Labelled> labelled;
    for (int skill = 0; skill < dag.skillCount(); ++skill) {
        if (dag.linksAt[side][skill].size() < 2)
            continue;
        labelled.clear();
        for (const int link : dag.linksAt[side][skill])
            labelled.push_back({std::ssize(linkKinds) * labelOf(link) + static_cast<int>(dag.links[link].kind), link});
        stableSort(labelled, &Labelled::label);
        for (int at = 1; at < sizeOf(labelled); ++at) {
            if (const auto [label, link] = labelled[at]; label >= 0 && label == labelled[at - 1].label)
                sets.join(link, labelled[at - 1].link);
        }
    }
}

/// Finds the buses: two or more skills that have the same two or more parents. Returns a label for each link, which is
/// the same within a bus and `none` outside.
std::vector<int> findBuses(const Dag& dag)
{
    std::map<std::pair<LinkKind, std::vector<int>>, std::vector<int>> linksByParents;
    for (int skill = 0; skill < dag.skillCount(); ++skill) {
        if (dag.linksTo(skill).size() < 2)
            continue;
        for (const LinkTraits& traits : linkKinds) {
            const LinkKind kind = traits.kind;
            std::vector<int> parents;
            std::vector<int> links;
            for (const int link : dag.linksTo(skill)) {
                if (dag.links[link].kind != kind)
                    continue;
                parents.push_back(dag.links[link].from);
                links.push_back(link);
            }
            if (parents.size() < 2)
                continue;
            std::ranges::sort(parents);
            std::vector<int>& shared = linksByParents[{kind, parents}];
            shared.insert(shared.end(), links.begin(), links.end());
        }
    }
    std::vector<int> buses(dag.links.size(), none);
    for (const auto& [key, links] : linksByParents) {
        if (links.size() == key.second.size())
            continue;
        for (const int link : links)
            buses[link] = links.front();
    }
    return buses;
}

/// Numbers bundles so that two which meet at a skill differ. A bundle keeps its former number if that is still free.
class Numbering {
public:
    explicit Numbering(const Dag& dag)
        : m_taken{std::vector<std::uint64_t>(dag.skillCount()), std::vector<std::uint64_t>(dag.skillCount())}
    {
    }

    /// `none` if the number is not free.
    int keep(const Bundle& bundle, int number)
    {
        if (number < 0 || number >= mostKept)
            return none;
        if (number >= smallNumbers)
            return keepLarge(number);
        if ((takenAt(bundle) >> number) & 1U)
            return none;
        for (const Side side : bothSides) {
            for (const int skill : bundle.ends[side])
                m_taken[side][skill] |= std::uint64_t{1} << number;
        }
        return number;
    }

    int give(const Bundle& bundle)
    {
        if (const int lowest = std::countr_one(takenAt(bundle)); lowest < smallNumbers)
            return keep(bundle, lowest);
        while (keepLarge(m_nextLarge) == none)
            ++m_nextLarge;
        return m_nextLarge;
    }

private:
    static constexpr int smallNumbers = 64;
    static constexpr int mostKept = 1 << 24;

    std::uint64_t takenAt(const Bundle& bundle) const
    {
        std::uint64_t taken = 0;
        for (const Side side : bothSides) {
            for (const int skill : bundle.ends[side])
                taken |= m_taken[side][skill];
        }
        return taken;
    }

    /// Numbers beyond the bit masks are unique in the whole graph.
    int keepLarge(int number) { return m_large.insert(number).second ? number : none; }

    std::array<std::vector<std::uint64_t>, 2> m_taken;
    std::set<int> m_large;
    int m_nextLarge = smallNumbers;
};

/// Puts together each bundle's trunk from the runs of its links.
void gatherTrunks(const Dag& dag, std::span<const Route> routes, Solution& solution)
{
    for (Bundle& bundle : solution.bundles)
        bundle.trunk.clear();
    for (int link = 0; link < sizeOf(dag.links); ++link) {
        Trunk& trunk = solution.bundles[solution.bundleOf[link]].trunk;
        for (Run run : routes[dag.graphLinks[link]].runs) {
            run.row = std::clamp(run.row, 0, mostRows);
            if (trunk.empty() || (run != trunk.front() && run != trunk.back()))
                trunk.push_back(run);
        }
    }
    for (Bundle& bundle : solution.bundles) {
        if (bundle.trunk.empty()) {
            bundle.trunk = defaultTrunk(solution, bundle);
        } else if (bundle.trunk.size() > 1) {
            std::ranges::sort(bundle.trunk);
            trim(bundle.trunk, {bundle.trunk.front().row, mostRows});
        }
    }
}

} // namespace

std::vector<int> numberBundles(const Dag& dag, const Solution& solution, std::span<const Route> before)
{
    Numbering numbering(dag);
    std::vector<int> numbers(solution.bundles.size(), none);
    for (int link = 0; link < sizeOf(dag.links) && !before.empty(); ++link) {
        if (const int bundle = solution.bundleOf[link]; numbers[bundle] == none)
            numbers[bundle] = numbering.keep(solution.bundles[bundle], before[dag.graphLinks[link]].bundle);
    }
    for (const int bundle : solution.bundleOf) {
        if (numbers[bundle] == none)
            numbers[bundle] = numbering.give(solution.bundles[bundle]);
    }
    return numbers;
}

Trunk defaultTrunk(const Solution& solution, const Bundle& bundle)
{
    return {{0, centreOf(std::clamp(solution.places[bundle.ends[Upper].front()].slot, 0, mostSlots))}};
}

std::span<const Run> runsOf(const Dag& dag, const Solution& solution, int link)
{
    const Span passed = solution.rowsPassedBy(dag.links[link]);
    if (passed.isEmpty())
        return {};
    const Bundle& bundle = solution.bundles[solution.bundleOf[link]];
    return {&bundle.trunk[bundle.runAt(passed.first)], &bundle.trunk[bundle.runAt(passed.last)] + 1};
}

Solution bundleAfresh(const Dag& dag)
{
    const std::vector<int> buses = findBuses(dag);
    const auto fanSide = [&](int link) {
        const Link& ends = dag.links[link];
        return dag.linksTo(ends.to).size() > dag.linksFrom(ends.from).size() ? Lower : Upper;
    };
    Sets sets(sizeOf(dag.links));
    for (const Side side : bothSides) {
        joinAt(dag, side, sets, [&](int link) {
            if (buses[link] != none)
                return buses[link] + 1;
            return fanSide(link) == side ? 0 : none;
        });
    }
    return solutionOfSets(dag, sets);
}

Solution splitBundles(const Dag& dag, const Solution& solution, const std::function<int(int)>& partOf)
{
    std::map<std::pair<int, int>, int> numbers;
    Solution split{.places = solution.places};
    split.places.resize(dag.skillCount());
    for (int link = 0; link < sizeOf(dag.links); ++link) {
        const int bundle = solution.bundleOf[link];
        const auto [number, isNew] = numbers.try_emplace({bundle, partOf(link)}, sizeOf(numbers));
        split.bundleOf.push_back(number->second);
        if (isNew)
            split.bundles.push_back({.trunk = solution.bundles[bundle].trunk});
    }
    gatherEnds(dag, split);
    return split;
}

Solution splitInterruptedFans(const Dag& dag, const Solution& solution)
{
    std::vector<int> parts(dag.links.size());
    std::vector<int> links;
    for (int parent = 0; parent < dag.skillCount(); ++parent) {
        links.assign(dag.linksFrom(parent).begin(), dag.linksFrom(parent).end());
        stableSort(links, [&](int link) { return solution.places[dag.links[link].to]; });
        for (int at = 1; at < sizeOf(links); ++at)
            parts[links[at]] =
                parts[links[at - 1]] + (solution.bundleOf[links[at]] != solution.bundleOf[links[at - 1]]);
    }
    std::vector<bool> isShortFan;
    isShortFan.reserve(solution.bundles.size());
    for (const Bundle& bundle : solution.bundles)
        isShortFan.push_back(bundle.ends[Upper].size() == 1 && solution.rowsPassedBy(bundle).isEmpty());
    return splitBundles(dag, solution, [&](int link) { return isShortFan[solution.bundleOf[link]] ? parts[link] : 0; });
}

Solution solutionOf(const Dag& dag, std::vector<GridPosition> places, std::span<const Route> routes)
{
    const int linkCount = sizeOf(dag.links);
    Sets sets(linkCount);
    for (const Side side : bothSides)
        joinAt(dag, side, sets, [&](int link) { return routes[dag.graphLinks[link]].bundle; });
    Solution solution = solutionOfSets(dag, sets);

    std::vector<int> missing;
    missing.reserve(solution.bundles.size());
    for (const Bundle& bundle : solution.bundles)
        missing.push_back(static_cast<int>(
            std::min<std::size_t>(bundle.ends[Upper].size() * bundle.ends[Lower].size(), linkCount + 1)));
    for (const int bundle : solution.bundleOf)
        --missing[bundle];
    if (std::ranges::any_of(missing, [](int count) { return count != 0; })) {
        sets = Sets(linkCount);
        joinAt(dag, Upper, sets, [&](int link) { return solution.bundleOf[link]; });
        joinAt(dag, Lower, sets,
               [&](int link) { return missing[solution.bundleOf[link]] == 0 ? solution.bundleOf[link] : none; });
        solution = solutionOfSets(dag, sets);
    }

    solution.places = std::move(places);
    gatherTrunks(dag, routes, solution);
    return solution;
}

Arrangement arrangementOf(const Dag& dag, const Solution& solution, std::span<const Route> before)
{
    Arrangement arrangement{solution.places, std::vector<Route>(dag.links.size() + dag.brokenLinks.size())};
    const std::vector<int> numbers = numberBundles(dag, solution, before);
    for (int link = 0; link < sizeOf(dag.links); ++link) {
        Route& route = arrangement.routes[dag.graphLinks[link]];
        route.bundle = numbers[solution.bundleOf[link]];
        const std::span<const Run> runs = runsOf(dag, solution, link);
        if (runs.empty())
            continue;
        route.runs.assign(runs.begin(), runs.end());
        route.runs.front().row = solution.rowsPassedBy(dag.links[link]).first;
    }
    return arrangement;
}

} // namespace espalier::layout
