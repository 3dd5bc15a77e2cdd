#pragma once

#include "model/layout/layout.h"

#include <random>

/// Graphs and edits for the layout's tests and benchmark.
namespace espalier::test {

/// Like a game's tree: branches of 40 related skills, two in five with a second parent.
layout::Graph gameLikeGraph(int skillCount, unsigned seed);

/// A graph with its arrangement. An edit leaves the arrangement as the hint for layout::fit.
struct EditedGraph {
    layout::Graph graph;
    layout::Arrangement arrangement;

    int addSkill();
    void addLeaf(int parent);
    /// Does nothing if there is such a link already.
    void addLink(int from, int to, LinkKind kind = LinkKind::Requires);
    void removeLink(int link);
    /// The skills after it move up by one.
    void removeSkill(int skill);

    /// Adds or deletes a skill or a link. A new link leads downward, to a skill at most `reach` links away.
    void editAtRandom(std::mt19937& engine, int reach = 4);
    void refit(layout::Effort effort = layout::Effort::Best)
    {
        arrangement = layout::fit(graph, arrangement, effort).arrangement;
    }
};

/// Among the skills that both have.
int countMovedSlots(const layout::Arrangement& before, const layout::Arrangement& after);

} // namespace espalier::test
