#pragma once

#include "model/layout/board.h"
#include "model/layout/random.h"
#include "model/layout/shares.h"

namespace espalier::layout {

/// Random changes to where skills stand, which keep the rules of the grid and the pins.
class SkillMoves {
public:
    SkillMoves(Board& board, const Pins& pins, Random& random);

    /// Each makes its changes on the board. After none they must be undone.
    std::optional<Motion> moveOne(int skill);
    std::optional<Motion> moveCluster(int skill);
    /// Everything below or beside the skill, which closes gaps and takes out steps and twists.
    std::optional<Motion> moveHalf(int skill);
    /// Clears the column of one of a bundle's ends, which may move for it, in all the rows that the trunk passes.
    bool openColumn(int skill, int bundle);

private:
    Place placeOf(int skill) const { return m_board.plan().places[skill]; }
    int randomNeighbour(int skill);
    int randomRow(int skill);
    int randomSlot(int skill);
    bool pinAdmits(int skill, Place place) const;
    bool rowAdmits(int skill, int row) const;

    bool swap(int skill, int other);
    bool insert(int skill, Place place, int occupantStep);
    bool shove(Place from, int step, int occupant);
    std::optional<Motion> carryCluster(Motion motion);
    bool rehouse(int skill);
    bool moveToOddSlot(int skill);
    void gather(int skill, int most);

    Board& m_board;
    const Structure& m_structure;
    const Pins& m_pins;
    Random& m_random;
    std::vector<int> m_tierOfRow;
    std::vector<int> m_cluster;
};

} // namespace espalier::layout
