#pragma once

#include "model/balance/search/relaxation.h"

#include <array>

namespace espalier::balance {

/// One side of a split: a variable is set or not, or an axis stays above or below a value.
struct Branch {
    int variable = none;
    int axis = none;
    bool isUp = false;
    double below = 0; ///< the most of the axis on the lower side; for a variable, its value in the solution
    double above = 0; ///< the least on the upper side

    void applyTo(Relaxation& relaxation) const;
};

/// Chooses where to split, and learns from how far each split lowered the bound: pseudo-cost branching.
class Brancher {
public:
    /// Both must outlive it.
    Brancher(const Program& program, const Objective& objective);

    /// Nothing if no variable is set in part.
    std::optional<Branch> splitFraction(const Relaxation& relaxation) const;
    /// The axis whose breadth loosens the bound most. Nothing if all are narrow beside `whole`.
    static std::optional<Branch> splitAxis(Relaxation& relaxation, const Box& box, const Box& whole);
    /// The last resort. Nothing if all variables are fixed.
    std::optional<Branch> splitAny(const Relaxation& relaxation) const;

    void learn(const Branch& branch, double fall);

private:
    struct Mean {
        double total = 0;
        int count = 0;
    };

    double expectedFall(int variable, bool isUp) const;

    const Program& m_program;
    const Objective& m_objective;
    std::vector<std::array<Mean, 2>> m_falls; ///< for a whole unit, down and up
    std::array<Mean, 2> m_allFalls;
    std::vector<double> m_importances;
};

} // namespace espalier::balance
