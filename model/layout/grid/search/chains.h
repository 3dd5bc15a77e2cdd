#pragma once

#include "model/layout/grid/search/search_state.h"

namespace espalier::layout {

/// The links of a tree's chains, in lists of those that stand at the same place in equal branches.
Lists equalChainLinks(const Dag& dag);

/// Draws equal branches alike, by pricing each link that spans other rows than most of its equals.
class Likeness {
public:
    Likeness(const SearchState& state, const Lists& equalLinks);

    /// Finds the usual lengths again.
    void update();
    int cost() const;
    /// What the move that has been started adds to the cost.
    int costOfMove() const;

private:
    int lengthOf(int link) const;

    const SearchState& m_state;
    const Lists& m_equalLinks;
    std::vector<int> m_usualLengths; ///< by link, in rows; `none` for one that has no equal
};

} // namespace espalier::layout
