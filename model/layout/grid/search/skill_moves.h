#pragma once

#include "model/layout/grid/search/search_state.h"
#include "model/layout/support/random.h"

namespace espalier::layout {

/// Random changes to where skills stand, which keep the rules of the grid and the pins.
class SkillMoves {
public:
    SkillMoves(SearchState& state, const Pins& pins, Random& random);

    /// Each starts a move on the state. If it returns nothing, the caller must undo that move.
    std::optional<Transform> moveOne(int skill);
    std::optional<Transform> moveCluster(int skill);
    /// Shifts or mirrors everything below or beside the skill, which closes gaps and straightens a tree that is askew.
    std::optional<Transform> moveHalf(int skill);
    /// Pushes other skills out of the column of `skill`, one of the bundle's ends, in all the rows that the trunk
    /// passes. May move `skill` itself first.
    bool openColumn(int skill, int bundle);
    /// Puts the skills of a chain into one slot, as far as a few links from this one. Returns those skills, from the
    /// top down, or none if it fails.
    std::span<const int> lineUpChain(int link);

private:
    GridPosition placeOf(int skill) const { return m_state.solution().places[skill]; }
    int randomNeighbour(int skill);
    int randomRow(int skill);
    int randomSlot(int skill);
    bool pinAdmits(int skill, GridPosition place) const;
    bool rowAdmits(int skill, int row) const;

    bool swap(int skill, int other);
    bool insert(int skill, GridPosition place, int occupantStep);
    bool pushAside(GridPosition from, int step, int occupant);
    std::optional<Transform> carryCluster(Transform transform);
    bool moveToFreePlace(int skill);
    bool moveToOddSlot(int skill);
    void gather(int skill, int most);

    SearchState& m_state;
    const Dag& m_dag;
    const Pins& m_pins;
    Random& m_random;
    std::vector<int> m_tierOfRow;
    std::vector<int> m_cluster;
};

} // namespace espalier::layout
