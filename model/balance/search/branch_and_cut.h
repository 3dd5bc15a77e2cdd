#pragma once

#include "model/balance/search/branching.h"
#include "model/balance/search/tree_search.h"

namespace espalier::balance {

/// Improves an incumbent until the relaxation proves that no build is better. It goes depth first, and keeps its cuts
/// and what it has learnt from one run to the next. All three must outlive it.
class BranchAndCut {
public:
    BranchAndCut(const Program& program, const Objective& objective, Incumbent& incumbent, const StopToken& stop);

    /// The most that a better build could be worth; nothing if it is proved that there is none.
    std::optional<double> run(Demand demand, std::int64_t mostNodes, const StopToken& stop);

private:
    struct Node {
        std::optional<Branch> branch; ///< nothing for the root
        std::size_t mark = 0;
        double height = infinity; ///< its parent's
        int axisSplits = 0;       ///< on the way here
    };

    /// Bounds the current restrictions, and says how to split them. Nothing if they need no further search.
    std::optional<Branch> examine(const Node& node, const StopToken& stop);
    /// Solves and adds cuts while they help. False if nothing better can be here.
    bool tighten(const Box& box, bool isRoot, const StopToken& stop);
    std::optional<Branch> chooseSplit(const Box& box, int axisSplits);
    void searchAroundSolution(const Box& box, bool isRoot, const StopToken& stop);
    /// For a whole solution: offers it, or cuts it off if no order buys it. True after a cut.
    bool cutUnlessBuyable();
    bool hasLooseEstimate(const Box& box);
    double floor() const { return m_relaxation.heightOf(m_incumbent.threshold()); }

    const Program& m_program;
    const Objective& m_objective;
    Incumbent& m_incumbent;
    Relaxation m_relaxation;
    Brancher m_brancher;
    std::optional<TreeSearch> m_treeSearch;
    Box m_wholeBox;
    bool m_hasWandered = false;
    std::int64_t m_nodeCount = 0;
    double m_height = infinity; ///< of the node that is being examined
    bool m_isSolutionBuyable = false;
};

} // namespace espalier::balance
