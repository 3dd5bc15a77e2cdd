#pragma once

#include "model/layout/board.h"
#include "model/layout/random.h"

namespace espalier::layout {

/// Random changes to where trunks run and to which links share them.
class BundleMoves {
public:
    BundleMoves(Board& board, Random& random) : m_board(board), m_plan(board.plan()), m_random(random) {}

    /// Each makes its changes on the board. After false they must be undone.
    bool moveTrunk(int link);
    bool regroup(int link);

    /// After skills have moved: their trunks may come along, and trunks in their way step aside.
    void followSkills(Motion motion);
    /// Runs the whole trunk in line with a slot, and moves other trunks out of its way.
    void straighten(int bundle, int slot);

private:
    /// One end of a bundle with all its links there.
    struct Slice {
        int bundle;
        Side side;
        int skill;
    };

    int beside(int x);
    int randomX(const Bundle& bundle, int x);
    void setRun(int bundle, int run, int x);
    void unblock(int bundle);
    bool carry(int bundle, Motion motion);
    void follow(int bundle);
    void transfer(Slice slice, int target, Side growing);

    Board& m_board;
    const Plan& m_plan;
    Random& m_random;
    std::vector<int> m_across;
};

} // namespace espalier::layout
