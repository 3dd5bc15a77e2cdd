#include "model/layout/bundling.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <set>
#include <tuple>

namespace espalier::layout {
namespace {

Plan planOfSets(const Structure& structure, Sets& sets)
{
    Plan plan;
    int count = 0;
    plan.bundleOf = sets.numbered(count);
    plan.bundles.resize(count);
    for (const Side side : bothSides) {
        for (const int link : structure.linksAt[side].all()) {
            Bundle& bundle = plan.bundles[plan.bundleOf[link]];
            const int skill = endOf(structure.links[link], side);
            if (bundle.ends[side].empty() || bundle.ends[side].back() != skill)
                bundle.ends[side].push_back(skill);
            bundle.anyOf = structure.links[link].anyOf;
        }
    }
    return plan;
}

/// Joins the links of one kind and label that meet at their `side` end; `none` joins nothing.
template <typename LabelOf>
void joinAt(const Structure& structure, Side side, Sets& sets, LabelOf labelOf)
{
    std::vector<std::tuple<int, bool, int>> labelled;
    for (int skill = 0; skill < structure.skillCount(); ++skill) {
        if (structure.linksAt[side][skill].size() < 2)
            continue;
        labelled.clear();
        for (const int link : structure.linksAt[side][skill])
            labelled.emplace_back(labelOf(link), structure.links[link].anyOf, link);
        std::ranges::sort(labelled);
        for (int at = 1; at < sizeOf(labelled); ++at) {
            const auto [label, anyOf, link] = labelled[at];
            const auto [labelBefore, anyOfBefore, linkBefore] = labelled[at - 1];
            if (label >= 0 && label == labelBefore && anyOf == anyOfBefore)
                sets.join(link, linkBefore);
        }
    }
}

/// A number for each link into skills that have the same two or more parents; `none` for the others.
std::vector<int> findBuses(const Structure& structure)
{
    std::map<std::pair<bool, std::vector<int>>, std::vector<int>> linksByParents;
    for (int skill = 0; skill < structure.skillCount(); ++skill) {
        for (const bool anyOf : {false, true}) {
            std::vector<int> parents;
            std::vector<int> links;
            for (const int link : structure.linksTo(skill)) {
                if (structure.links[link].anyOf != anyOf)
                    continue;
                parents.push_back(structure.links[link].from);
                links.push_back(link);
            }
            if (parents.size() < 2)
                continue;
            std::ranges::sort(parents);
            std::vector<int>& shared = linksByParents[{anyOf, parents}];
            shared.insert(shared.end(), links.begin(), links.end());
        }
    }
    std::vector<int> buses(structure.links.size(), none);
    for (const auto& [key, links] : linksByParents) {
        if (links.size() == key.second.size())
            continue;
        for (const int link : links)
            buses[link] = links.front();
    }
    return buses;
}

/// Gives each bundle the lowest number that no other has at any of its ends, unless its former one is still free.
class Numbering {
public:
    explicit Numbering(const Structure& structure)
        : m_taken{std::vector<std::uint64_t>(structure.skillCount()),
                  std::vector<std::uint64_t>(structure.skillCount())}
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

    /// A large number is used once in the whole graph.
    int keepLarge(int number) { return m_large.insert(number).second ? number : none; }

    std::array<std::vector<std::uint64_t>, 2> m_taken;
    std::set<int> m_large;
    int m_nextLarge = smallNumbers;
};

std::vector<int> numberBundles(const Structure& structure, const Plan& plan, const Arrangement& before)
{
    Numbering numbering(structure);
    std::vector<int> numbers(plan.bundles.size(), none);
    for (int link = 0; link < sizeOf(structure.links) && !before.routes.empty(); ++link) {
        if (const int bundle = plan.bundleOf[link]; numbers[bundle] == none)
            numbers[bundle] = numbering.keep(plan.bundles[bundle], before.routes[structure.graphLinks[link]].bundle);
    }
    for (const int bundle : plan.bundleOf) {
        if (numbers[bundle] == none)
            numbers[bundle] = numbering.give(plan.bundles[bundle]);
    }
    return numbers;
}

} // namespace

Plan bundleAfresh(const Structure& structure)
{
    const std::vector<int> buses = findBuses(structure);
    const auto fanSide = [&](int link) {
        const Link& ends = structure.links[link];
        return structure.linksTo(ends.to).size() > structure.linksFrom(ends.from).size() ? Lower : Upper;
    };
    Sets sets(sizeOf(structure.links));
    for (const Side side : bothSides) {
        joinAt(structure, side, sets, [&](int link) {
            if (buses[link] != none)
                return buses[link] + 1;
            return fanSide(link) == side ? 0 : none;
        });
    }
    return planOfSets(structure, sets);
}

Plan planOf(const Structure& structure, const Arrangement& arrangement)
{
    const int linkCount = sizeOf(structure.links);
    const auto routeOf = [&](int link) -> const Route& { return arrangement.routes[structure.graphLinks[link]]; };
    Sets sets(linkCount);
    for (const Side side : bothSides)
        joinAt(structure, side, sets, [&](int link) { return routeOf(link).bundle; });
    Plan plan = planOfSets(structure, sets);

    std::vector<int> missing;
    missing.reserve(plan.bundles.size());
    for (const Bundle& bundle : plan.bundles)
        missing.push_back(static_cast<int>(
            std::min<std::size_t>(bundle.ends[Upper].size() * bundle.ends[Lower].size(), linkCount + 1)));
    for (const int bundle : plan.bundleOf)
        --missing[bundle];
    if (std::ranges::any_of(missing, [](int count) { return count != 0; })) {
        sets = Sets(linkCount);
        joinAt(structure, Upper, sets, [&](int link) { return plan.bundleOf[link]; });
        joinAt(structure, Lower, sets,
               [&](int link) { return missing[plan.bundleOf[link]] == 0 ? plan.bundleOf[link] : none; });
        plan = planOfSets(structure, sets);
    }

    plan.places = arrangement.places;
    for (Bundle& bundle : plan.bundles)
        bundle.trunk.clear();
    for (int link = 0; link < linkCount; ++link) {
        for (const Run& run : routeOf(link).runs)
            plan.bundles[plan.bundleOf[link]].trunk.push_back({std::clamp(run.row, 0, mostRows), run.x});
    }
    for (Bundle& bundle : plan.bundles) {
        if (bundle.trunk.empty())
            bundle.trunk.push_back(
                {0, centreOf(std::clamp(plan.places[bundle.ends[Upper].front()].slot, 0, mostSlots))});
        if (bundle.trunk.size() > 1) {
            std::ranges::sort(bundle.trunk);
            trim(bundle.trunk, {bundle.trunk.front().row, mostRows});
        }
    }
    return plan;
}

Arrangement arrangementOf(const Structure& structure, const Plan& plan, const Arrangement& before)
{
    Arrangement arrangement{plan.places, std::vector<Route>(structure.links.size() + structure.brokenLinks.size())};
    const std::vector<int> numbers = numberBundles(structure, plan, before);
    for (int link = 0; link < sizeOf(structure.links); ++link) {
        Route& route = arrangement.routes[structure.graphLinks[link]];
        route.bundle = numbers[plan.bundleOf[link]];
        const Span passed{plan.places[structure.links[link].from].row + 1,
                          plan.places[structure.links[link].to].row - 1};
        if (passed.isEmpty())
            continue;
        route.runs = plan.bundles[plan.bundleOf[link]].trunk;
        trim(route.runs, passed);
    }
    return arrangement;
}

} // namespace espalier::layout
