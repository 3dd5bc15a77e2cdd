#pragma once

#include "model/balance/search/linear_program.h"

namespace espalier::balance {

/// Keeps a fractional build connected, as the directed cut model of Steiner trees does. A variable with several
/// feeders is fed through a column for each arc, and all that enters a set of variables must come to at least any
/// variable within it. Without that, a ring of a web would feed itself.
class ConnectionCuts {
public:
    /// The arcs' columns follow the program's variables.
    explicit ConnectionCuts(const Program& program);

    int arcColumnCount() const { return m_arcColumnCount; }
    /// The rows that tie the arcs to their ends.
    std::vector<Row> arcRows() const;
    /// Cuts that the solution violates.
    std::vector<Row> separate(std::span<const double> solution);

private:
    struct Arc {
        int from = 0;
        int to = 0;
        int column = 0; ///< that of `to`, if it has no other arc
    };

    std::span<const Arc> arcsInto(int variable) const;
    /// Whether so much can flow to the target from the variables that need no feed. If not, `m_visited` holds the set
    /// that lies behind the narrowest cut.
    bool canFeed(int target, double amount, std::span<const double> solution);
    int findSource(int target, std::span<const double> solution);
    Row cutAroundVisited(int target) const;

    std::vector<Arc> m_arcs; ///< by `to`
    std::vector<int> m_firstArcs;
    std::vector<std::vector<int>> m_arcsOut;
    int m_arcColumnCount = 0;

    std::vector<double> m_flows; ///< by arc, and then by source
    std::vector<int> m_flowing;  ///< the indices at which that is not 0
    std::vector<int> m_visited;
    std::vector<int> m_reachedBy; ///< by variable: an arc, or `none`
    std::vector<bool> m_isVisited;
    std::vector<bool> m_isFedFully;
};

} // namespace espalier::balance
