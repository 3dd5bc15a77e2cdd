#include "tests/model/layout/graphs.h"

#include <algorithm>
#include <array>

namespace espalier::test {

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
