#include "tests/model/layout/graphs.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <numeric>
#include <set>

namespace espalier::test {
namespace {

/// Links that do not cross between two half rows, given as distances from the axis. Every lower skill has one.
std::set<std::pair<int, int>> linksOfHalfRows(Dice& dice, const std::vector<int>& above, const std::vector<int>& below)
{
    std::set<std::pair<int, int>> links;
    for (const int child : below)
        links.emplace(std::ranges::min(above, {}, [&](int parent) { return std::abs(parent - child); }), child);
    for (const int parent : above) {
        for (const int child : below) {
            const auto crosses = [&](auto link) { return (parent - link.first) * (child - link.second) < 0; };
            if (std::abs(parent - child) <= 2 && std::ranges::none_of(links, crosses) && dice.chance(50))
                links.emplace(parent, child);
        }
    }
    return links;
}

template <typename Item>
void shuffle(Dice& dice, std::vector<Item>& items)
{
    for (std::size_t count = items.size(); count > 1; --count)
        std::swap(items[count - 1], items[dice.below(count)]);
}

} // namespace

layout::Graph graphOf(std::vector<layout::Link> links, int slots, bool compact)
{
    int count = 0;
    for (const layout::Link& link : links)
        count = std::max({count, link.from + 1, link.to + 1});
    return {std::vector<layout::Skill>(count), std::move(links), slots, compact};
}

layout::Graph busOf(int parents, int children)
{
    std::vector<layout::Link> links;
    for (int child = 0; child < children; ++child) {
        for (int parent = 0; parent < parents; ++parent)
            links.push_back({parent, parents + child});
    }
    return graphOf(std::move(links));
}

layout::Pin randomPin(Dice& dice)
{
    return {dice.between(-1, 14), dice.chance(50) ? std::optional(dice.below(9)) : std::nullopt};
}

layout::Graph randomGraph(Dice& dice)
{
    EditedGraph edited;
    edited.graph.slots =
        dice.pick(std::array{1, 3, 5, 7, 13, 13, 31, layout::Graph::autoSlots, layout::Graph::autoSlots});
    edited.graph.compact = dice.chance(50);
    const int count = dice.between(1, dice.chance(75) ? 14 : 40);
    const bool hasTiers = dice.chance(33);
    const int pinned = dice.chance(50) ? dice.between(10, 100) : 0;
    for (int index = 0; index < count; ++index) {
        layout::Skill& skill = edited.graph.skills[edited.addSkill()];
        skill.tier = hasTiers && dice.chance(33) ? dice.below(4) : 0;
        skill.pin = dice.chance(pinned) ? std::optional(randomPin(dice)) : std::nullopt;
    }
    const bool hasCycles = dice.chance(20);
    for (int tries = dice.below(dice.chance(85) ? 3 * count : 12 * count); tries > 0; --tries) {
        const int from = dice.below(count);
        if (const int to = dice.below(count); hasCycles || from < to)
            edited.addLink(from, to, dice.chance(15) ? LinkKind::RequiresAny : LinkKind::Requires);
    }
    return edited.graph;
}

layout::Graph randomRootedTree(Dice& dice, int skillCount)
{
    const int reach = dice.between(2, skillCount);
    std::vector<layout::Link> links;
    for (int skill = 1; skill < skillCount; ++skill)
        links.push_back({skill - 1 - dice.below(std::min(skill, reach)), skill,
                         dice.chance(15) ? LinkKind::RequiresAny : LinkKind::Requires});
    return graphOf(std::move(links));
}

layout::Graph randomTalents(Dice& dice, int rows)
{
    layout::Graph graph;
    std::map<std::pair<int, int>, int> skills;
    const int rowsOfTier = dice.chance(50) ? dice.between(1, 4) : rows;
    const auto skillAt = [&](int row, int slot) {
        const auto [skill, isNew] = skills.try_emplace({row, slot}, static_cast<int>(skills.size()));
        if (isNew)
            graph.skills.push_back({.tier = row / rowsOfTier});
        return skill->second;
    };
    const int anyOf = dice.pick(std::array{0, 50, 100});
    std::vector<int> above{0};
    for (int row = 1; row < rows; ++row) {
        std::vector<int> below;
        std::map<int, LinkKind> kinds;
        for (int slot = dice.below(2); slot < 7 && slot <= above.back() + 2; slot += 2) {
            if (below.empty() || dice.chance(85))
                below.push_back(slot);
            kinds[slot] = dice.chance(anyOf) ? LinkKind::RequiresAny : LinkKind::Requires;
        }
        for (const auto& [parent, child] : linksOfHalfRows(dice, above, below)) {
            graph.links.push_back({skillAt(row - 1, parent), skillAt(row, child), kinds[child]});
            if (parent != 0 || child != 0)
                graph.links.push_back({skillAt(row - 1, -parent), skillAt(row, -child), kinds[child]});
        }
        above = below;
    }
    return shuffled(dice, std::move(graph));
}

layout::Graph shuffled(Dice& dice, layout::Graph graph)
{
    std::vector<int> names(graph.skills.size());
    std::iota(names.begin(), names.end(), 0);
    shuffle(dice, names);
    const std::vector<layout::Skill> skills = graph.skills;
    for (std::size_t skill = 0; skill < names.size(); ++skill)
        graph.skills[names[skill]] = skills[skill];
    for (layout::Link& link : graph.links)
        link = {names[link.from], names[link.to], link.kind};
    shuffle(dice, graph.links);
    return graph;
}

layout::Graph joined(layout::Graph first, const layout::Graph& second)
{
    const int count = static_cast<int>(first.skills.size());
    first.skills.insert(first.skills.end(), second.skills.begin(), second.skills.end());
    for (const layout::Link& link : second.links)
        first.links.push_back({count + link.from, count + link.to, link.kind});
    return first;
}

layout::Arrangement fitted(const layout::Graph& graph, const layout::Arrangement& hint)
{
    return layout::fit(graph, hint, layout::Effort::Quick).arrangement;
}

std::string faultsOf(const layout::Graph& graph, const layout::Arrangement& arrangement)
{
    std::string text;
    for (const std::string& fault : layoutFaults(graph, arrangement, layout::draw(graph, arrangement)))
        text += fault + '\n';
    return text;
}

int crossingsOf(const layout::Graph& graph, const layout::Arrangement& arrangement)
{
    return countCrossings(layout::draw(graph, arrangement));
}

std::vector<int> slotsOf(const layout::Arrangement& arrangement)
{
    std::vector<int> slots;
    std::ranges::transform(arrangement.places, std::back_inserter(slots), &layout::GridPosition::slot);
    return slots;
}

} // namespace espalier::test
