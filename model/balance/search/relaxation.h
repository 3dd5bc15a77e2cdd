#pragma once

#include "model/balance/objective/estimator.h"
#include "model/balance/search/connection_cuts.h"

namespace espalier::balance {

/// A program and its objective as a linear program, in which variables may be set in part. No build is better than
/// its solution. Both must outlive it.
///
/// It speaks of the objective as a *height*: the value over a scale, or for a product its logarithm.
class Relaxation {
public:
    Relaxation(const Program& program, const Objective& objective, const StopToken& stop);

    double heightOf(double value) const;
    double valueOf(double height) const;

    /// Reads the program's capacities again, and undoes all restrictions.
    void restart(const StopToken& stop);
    /// Restrictions, and the planes that rest on them, last until `undoTo` an earlier mark.
    std::size_t mark() const { return m_trail.size(); }
    void undoTo(std::size_t mark);
    void fix(int variable, bool isSet);
    void narrow(int axis, double low, double high);
    bool isFixed(int variable) const { return m_linear.boundsOf(variable).width() == 0; }
    /// What the axes may be under the restrictions. Nothing if one cannot be anything.
    std::optional<Box> box() const;
    /// The most that the objective can be there, by interval arithmetic.
    double mostIn(const Box& box) { return m_estimator.rangeIn(box).high; }
    /// Narrows each axis to what solutions above that height allow.
    void narrowAll(double floor);

    LinearProgram::Outcome solve(double floor);
    /// These tell of the last solution.
    double height() const { return m_height; }
    std::span<const double> variables() const { return std::span(m_solution).first(m_program.size()); }
    std::span<const double> point() const { return m_point; }
    /// Fixes the variables whose other value would bring the height to the floor or below.
    void fixByReducedCosts(double floor);

    /// These add rows that the last solution violates, and tell whether there were any.
    bool addConnectionCuts();
    bool addPlanes(const Box& box);
    void addCut(const Row& cut);

    /// The bound on the height at the last solution, had the axes only this box.
    double estimateIn(const Box& box);
    /// The height that the sums of the last solution really give.
    double trueHeight() { return heightOf(m_estimator.valueAt(m_point)); }
    /// How the height changes with each variable, near the last solution.
    std::vector<double> gradient(const Box& box);

private:
    struct Restriction {
        int column = 0;
        Interval before;
    };
    /// Its value is `offset + scale * column`.
    struct Axis {
        double offset = 0;
        double scale = 1;
        bool isWhole = false;
    };
    struct Cut {
        std::size_t mark = 0; ///< 0 for a row that always holds
        int idleSolves = 0;
    };

    int heightColumn() const { return m_heightColumn; }
    int columnOfAxis(int axis) const { return m_heightColumn + 1 + axis; }
    void addProgramRows();
    void addSumRows();
    void prepareForFormula();
    void aimAtHeight();
    void restrict(int column, double low, double high);
    Plane planeIn(const Box& box);
    bool holdBelow(int column, const Plane& plane);
    void removeIdleCuts();

    const Program& m_program;
    const Objective& m_objective;
    Estimator m_estimator;
    ConnectionCuts m_connections;
    int m_heightColumn;
    LinearProgram m_linear;
    std::vector<double> m_capacityScales;
    std::vector<Axis> m_axes;
    double m_valueScale = 1;
    double m_heightOffset = 0;
    bool m_isLogarithmic = false;

    int m_firstCutRow = 0;
    std::vector<Cut> m_cuts;
    std::vector<Restriction> m_trail;
    std::vector<double> m_solution;
    std::vector<double> m_point;
    double m_height = infinity;
};

} // namespace espalier::balance
