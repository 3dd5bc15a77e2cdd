#pragma once

#include "model/layout/graph.h"
#include "model/layout/support/lists.h"

namespace espalier::layout::web {

struct Edge {
    int a = 0;
    int b = 0;

    auto operator<=>(const Edge&) const = default;
};

/// An undirected graph. Edge `e` has two darts: `2 * e` runs from its `a` to its `b`, and `2 * e + 1` back.
class Network {
public:
    Network() = default;
    Network(int nodeCount, std::vector<Edge> edges);

    int nodeCount() const { return m_darts.count(); }
    int edgeCount() const { return sizeOf(m_edges); }
    int dartCount() const { return 2 * edgeCount(); }
    /// Nodes and edges together, which is what work grows with.
    int size() const { return nodeCount() + edgeCount(); }
    const std::vector<Edge>& edges() const { return m_edges; }

    std::span<const int> dartsFrom(int node) const { return m_darts[node]; }
    int degreeOf(int node) const { return sizeOf(m_darts[node]); }
    int tailOf(int dart) const { return dart % 2 == 0 ? m_edges[dart / 2].a : m_edges[dart / 2].b; }
    int headOf(int dart) const { return tailOf(dart ^ 1); }

private:
    std::vector<Edge> m_edges;
    Lists m_darts;
};

/// The skills and links, with no loop and no two edges between the same skills.
Network networkOf(const Graph& graph);

/// The fewest edges from any of the sources to each node; `none` where there is no way.
std::vector<int> stepsFrom(const Network& network, std::span<const int> sources);

/// A part of a network, with its nodes numbered afresh.
struct Part {
    Network network;
    std::vector<int> nodes; ///< their numbers in the whole, ascending

    /// `none` for a node of the whole that is not in the part.
    int find(int node) const;
    /// Leaves those out.
    std::vector<int> findAll(std::span<const int> wanted) const;
};

/// With the edges among these nodes, which must ascend.
Part partWith(const Network& whole, std::vector<int> nodes);

/// The nodes of each connected component, ascending.
Lists componentsOf(const Network& network);

} // namespace espalier::layout::web
