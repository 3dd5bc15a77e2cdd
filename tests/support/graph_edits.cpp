#include "tests/support/graph_edits.h"

#include <algorithm>
#include <numeric>

namespace espalier::test {
namespace {

int drawBelow(std::mt19937& engine, std::size_t bound)
{
    return static_cast<int>(engine() % bound);
}

/// Where a walk along links, in either direction, ends.
int wanderFrom(const layout::Graph& graph, int skill, int steps, std::mt19937& engine)
{
    for (; steps > 0; --steps) {
        std::vector<int> neighbours{skill};
        for (const layout::Link& link : graph.links) {
            if (link.from == skill || link.to == skill)
                neighbours.push_back(link.from + link.to - skill);
        }
        skill = neighbours[neighbours.size() == 1 ? 0 : 1 + drawBelow(engine, neighbours.size() - 1)];
    }
    return skill;
}

} // namespace

layout::Graph gameLikeGraph(int skillCount, unsigned seed)
{
    constexpr int branch = 40;
    std::mt19937 engine(seed);
    std::vector<int> shuffled(skillCount);
    std::iota(shuffled.begin(), shuffled.end(), 0);
    for (int at = 1; at < skillCount; ++at)
        std::swap(shuffled[at], shuffled[drawBelow(engine, at + 1)]);

    layout::Graph graph{std::vector<layout::Skill>(skillCount)};
    for (int skill = 1; skill < skillCount; ++skill) {
        const auto among = [&](int last) { return skill - 1 - drawBelow(engine, std::min(skill, last)); };
        const int near = skill % branch == 0 ? 3 * branch : std::min(8, skill % branch);
        const int first = among(near);
        const int second = among(drawBelow(engine, 5) == 0 ? branch : near);
        graph.links.push_back({shuffled[first], shuffled[skill]});
        if (drawBelow(engine, 5) < 2 && second != first)
            graph.links.push_back({shuffled[second], shuffled[skill]});
    }
    return graph;
}

int EditedGraph::addSkill()
{
    graph.skills.emplace_back();
    arrangement.places.emplace_back();
    return static_cast<int>(graph.skills.size()) - 1;
}

void EditedGraph::addLeaf(int parent)
{
    addLink(parent, addSkill());
}

void EditedGraph::addLink(int from, int to, LinkKind kind)
{
    if (std::ranges::any_of(graph.links, [&](const layout::Link& link) { return link.from == from && link.to == to; }))
        return;
    graph.links.push_back({from, to, kind});
    arrangement.routes.emplace_back();
}

void EditedGraph::removeLink(int link)
{
    graph.links.erase(graph.links.begin() + link);
    arrangement.routes.erase(arrangement.routes.begin() + link);
}

void EditedGraph::removeSkill(int skill)
{
    for (int index = static_cast<int>(graph.links.size()) - 1; index >= 0; --index) {
        layout::Link& link = graph.links[index];
        if (link.from == skill || link.to == skill) {
            removeLink(index);
            continue;
        }
        link.from -= link.from > skill;
        link.to -= link.to > skill;
    }
    graph.skills.erase(graph.skills.begin() + skill);
    arrangement.places.erase(arrangement.places.begin() + skill);
}

void EditedGraph::editAtRandom(std::mt19937& engine, int reach)
{
    const int skill = drawBelow(engine, graph.skills.size());
    const int kind = drawBelow(engine, 4);
    if (kind == 0 && graph.skills.size() > 1) {
        removeSkill(skill);
    } else if (kind == 1 && !graph.links.empty()) {
        removeLink(drawBelow(engine, graph.links.size()));
    } else if (const int other = kind == 2 ? wanderFrom(graph, skill, reach, engine) : skill; other != skill) {
        const bool isAbove = arrangement.places[skill] < arrangement.places[other];
        addLink(isAbove ? skill : other, isAbove ? other : skill);
    } else {
        addLeaf(skill);
    }
}

int countMovedSlots(const layout::Arrangement& before, const layout::Arrangement& after)
{
    int moved = 0;
    for (std::size_t skill = 0; skill < std::min(before.places.size(), after.places.size()); ++skill)
        moved += before.places[skill].slot != after.places[skill].slot;
    return moved;
}

} // namespace espalier::test
