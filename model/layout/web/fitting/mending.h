#pragma once

#include "model/layout/web/fitting/board.h"

namespace espalier::layout::web {

/// Moves the nodes of a board that are not pinned, as few as it can.
class Mender {
public:
    /// `isDisturbed` tells which nodes are new, have moved or have a new edge. Where all is as it was, crossings stay.
    Mender(const Network& network, Board& board, std::vector<bool> isPinned, std::vector<bool> isDisturbed);

    /// Places the nodes that are not placed, outward from those that are. Nodes with no edge gather round `spare`.
    void placeTheRest(Vec spare);
    /// Moves what is too near to the skills that were squeezed in, but not those themselves.
    void makeRoomFor(const std::vector<bool>& wasPlaced);
    /// Until the distances hold, or no move helps. False if the work did not suffice.
    bool mend();

private:
    bool mendDistances();
    bool mendCrossings();
    bool improveAnyOf(std::vector<int> nodes);
    bool regrowBranch(int root, int first);
    void placeOutwardFrom(std::vector<int> queue);

    const Network& m_network;
    Board& m_board;
    std::vector<bool> m_isPinned;
    std::vector<bool> m_isDisturbed;
    std::vector<bool> m_isTried; ///< in this pass
};

} // namespace espalier::layout::web
