#pragma once

#include "tests/support/graph_edits.h"
#include "tests/support/layout_rules.h"
#include "tests/support/property.h"

namespace espalier::test {

/// With as many skills as the links mention.
layout::Graph graphOf(std::vector<layout::Link> links, int slots = 13, bool compact = false);
/// A link from each of the first skills to each of the others.
layout::Graph busOf(int parents, int children);

/// Of any width and kind of rows, sparse or dense, and at times with cycles, tiers and pins.
layout::Graph randomGraph(Dice& dice);
layout::Pin randomPin(Dice& dice);
/// No skill has two parents.
layout::Graph randomRootedTree(Dice& dice, int skillCount);
/// Has a symmetric drawing with no crossing in 13 slots, with one root. Skills that are each other's image have the
/// same kind of link and the same tier.
layout::Graph randomTalents(Dice& dice, int rows);
/// The same graph with its skills and links in another order.
layout::Graph shuffled(Dice& dice, layout::Graph graph);
/// Both graphs in one, with the settings of the first.
layout::Graph joined(layout::Graph first, const layout::Graph& second);

layout::Arrangement fitted(const layout::Graph& graph, const layout::Arrangement& hint);

/// The broken rules, a line each.
std::string faultsOf(const layout::Graph& graph, const layout::Arrangement& arrangement);
int crossingsOf(const layout::Graph& graph, const layout::Arrangement& arrangement);
std::vector<int> slotsOf(const layout::Arrangement& arrangement);

} // namespace espalier::test
