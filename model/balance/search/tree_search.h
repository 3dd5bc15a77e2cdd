#pragma once

#include "model/balance/search/incumbent.h"
#include "model/layout/support/random.h"

namespace espalier::balance {

/// Finds good builds in a web, with no proof. It gives each variable one feeder, so that the web becomes a forest, in
/// which dynamic programming finds the best build exactly; then it tries another forest around that build.
class TreeSearch {
public:
    /// `gains` is what each variable is taken to add. The program must outlive it.
    TreeSearch(const Program& program, std::vector<double> gains);

    /// As many rounds as the web's loops call for.
    void wander(Incumbent& incumbent, const StopToken& stop);
    /// One round, in a forest that follows a fractional build.
    void follow(std::span<const double> solution, Incumbent& incumbent);

private:
    void chooseRivals(std::span<const double> liking);
    void growForest(std::span<const double> lengths);
    /// 1 for the variables of the best build in the forest, and otherwise 0.
    std::vector<double> bestInForest(std::span<const double> gains);
    double noise() { return m_random.below(1024) / 1024.0; }

    const Program& m_program;
    std::vector<double> m_gains;
    std::vector<int> m_costs;
    int m_budget = 0;
    std::vector<std::vector<int>> m_fed; ///< by feeder
    int m_loopCount = 0;
    layout::Random m_random{1};

    std::vector<bool> m_isBarred;
    std::vector<int> m_preorder;
    std::vector<int> m_subtreeSizes; ///< by variable
    std::vector<float> m_table;
};

} // namespace espalier::balance
