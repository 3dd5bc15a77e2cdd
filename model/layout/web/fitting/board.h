#pragma once

#include "model/layout/web/topology/network.h"
#include "model/layout/web/vec.h"

#include <cstdint>

namespace espalier::layout::web {

/// A drawing in whole sub-grid units, in which one node at a time is moved to the best spot for it.
class Board {
public:
    struct Rules {
        std::int64_t work = 400'000'000;
        std::int64_t workForCrossings = 20'000'000;
        double spacing = 0;      ///< coming nearer to another node than this is as bad as a crossing
        bool squeezesIn = false; ///< `place` would rather break the rules for distances than cross an edge
    };

    /// Nodes that are not placed, and their edges, are in nobody's way.
    Board(const Network& network, std::vector<Vec> at, std::vector<bool> isPlaced, Rules rules);

    const std::vector<Vec>& at() const { return m_at; }
    bool isPlaced(int node) const { return m_isPlaced[node]; }
    bool hasWorkLeft() const { return m_work > 0; }
    /// Crossings get only a part of the work, and the rest is kept for the rules.
    bool hasWorkToSpare() const { return m_rules.work - m_work < m_rules.workForCrossings; }

    /// Takes the length that new edges should have from the edges that are there.
    void measureEdges();

    /// Places a node beside its placed neighbours or, if it has none, near `fallback`.
    void place(int node, Vec fallback);
    void placeAt(int node, Vec spot);
    void lift(int node) { m_isPlaced[node] = false; }
    /// Moves a node if it then breaks fewer of the rules for distances, or as many with fewer crossings.
    bool improve(int node);
    /// Those of a placed node's edges.
    int crossingsAt(int node);

private:
    class Search;

    const Network& m_network;
    std::vector<Vec> m_at;
    std::vector<bool> m_isPlaced;
    Rules m_rules;
    std::int64_t m_work;
    double m_edgeLength = 0;
};

/// Whether two nodes, or a node and an edge, are nearer than web.h allows.
bool areTooNear(Vec a, Vec b);
bool grazes(Vec node, Vec from, Vec to);

/// To whole units, and within the range of coordinates.
Vec rounded(Vec point);

} // namespace espalier::layout::web
