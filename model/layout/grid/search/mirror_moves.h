#pragma once

#include "model/layout/grid/search/search_state.h"
#include "model/layout/grid/symmetry/mirror.h"

namespace espalier::layout {

/// Keeps a solution symmetric about the middle of its slots. No move may regroup its links.
class MirrorMoves {
public:
    MirrorMoves(SearchState& state, const Mirror& mirror);

    /// Adds its image to the move that has been started. If it returns false, the caller must undo that move.
    bool reflect();

private:
    bool reflectSkills();
    void reflectTrunks();
    void setTrunk(int bundle, Trunk trunk);

    SearchState& m_state;
    const Solution& m_solution;
    const Mirror& m_mirror;
    std::vector<int> m_bundleImages;
    std::vector<bool> m_goesRound; ///< by bundle: it is its own image, but the axis was not free for it
    std::vector<int> m_moved;
};

} // namespace espalier::layout
