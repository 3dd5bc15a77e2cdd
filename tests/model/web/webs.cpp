#include "tests/model/web/webs.h"

#include "model/layout/support/lists.h"

namespace espalier::test {

using layout::Graph;
using layout::sizeOf;

Graph webOf(int skillCount, const std::vector<std::pair<int, int>>& links)
{
    Graph graph;
    graph.skills.resize(skillCount);
    for (const auto& [from, to] : links)
        graph.links.push_back({from, to, LinkKind::Neighbour});
    return graph;
}

Graph randomPlanarWeb(Dice& dice, int mostSide)
{
    const int width = dice.between(1, mostSide);
    const int count = width * dice.between(1, mostSide);
    std::vector<int> numbers = layout::indices(count);
    for (int last = count - 1; last > 0; --last)
        std::swap(numbers[last], numbers[last - dice.below(last + 1)]);
    const int percent = dice.between(25, 95);
    std::vector<std::pair<int, int>> links;
    for (int at = 0; at < count; ++at) {
        for (const int step : {1, width, width + 1}) {
            const bool wraps = at % width == width - 1 && step != width;
            const std::pair link(numbers[at], numbers[std::min(at + step, count - 1)]);
            if (at + step < count && !wraps && dice.chance(percent) && (links.empty() || links.back() != link))
                links.push_back(link);
        }
    }
    Graph graph = webOf(count, links);
    for (int starts = dice.below(5); starts > 0; --starts)
        graph.skills[dice.below(count)].isStart = true;
    return graph;
}

Graph randomWeb(Dice& dice, int mostSide)
{
    Graph graph = randomPlanarWeb(dice, mostSide);
    for (int extra = dice.below(6); extra > 0; --extra) {
        const layout::Link link{dice.below(graph.skills.size()), dice.below(graph.skills.size())};
        const auto hasSameEnds = [&](const layout::Link& other) {
            return std::minmax(other.from, other.to) == std::minmax(link.from, link.to);
        };
        if (link.from != link.to && std::ranges::none_of(graph.links, hasSameEnds))
            graph.links.push_back(link);
    }
    return graph;
}

Graph webOfArms(int armCount, const Graph& arm)
{
    std::vector<std::pair<int, int>> links;
    for (int index = 0; index < armCount; ++index) {
        const int first = 1 + index * sizeOf(arm.skills);
        links.emplace_back(0, first);
        for (const layout::Link& link : arm.links)
            links.emplace_back(first + link.from, first + link.to);
    }
    Graph graph = webOf(1 + armCount * sizeOf(arm.skills), links);
    graph.skills[0].isStart = true;
    return graph;
}

Graph chainOf(int skillCount)
{
    Graph graph = webOf(skillCount, {});
    for (int skill = 1; skill < skillCount; ++skill)
        graph.links.push_back({skill - 1, skill, LinkKind::Neighbour});
    return graph;
}

Graph nestedRings(int ringCount, int ringSize)
{
    std::vector<std::pair<int, int>> links;
    for (int skill = 0; skill < ringCount * ringSize; ++skill) {
        links.emplace_back(skill, skill - skill % ringSize + (skill + 1) % ringSize);
        if (skill >= ringSize)
            links.emplace_back(skill - ringSize, skill);
    }
    return webOf(ringCount * ringSize, links);
}

} // namespace espalier::test
