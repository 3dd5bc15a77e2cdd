#pragma once

#include "model/balance/best_build.h"
#include "model/balance/objective/estimator.h"
#include "model/balance/program/ascent.h"

namespace espalier::balance {

/// A variable that a search must set, or must not.
struct Demand {
    int variable = none;
    bool isSet = false;
};

/// The best build so far. Values are a stat sheet's, so they are what a player would see. The program and the
/// objective must outlive it.
class Incumbent {
public:
    /// The sheet follows the player from whom the program starts.
    Incumbent(const Program& program, const Objective& objective, stats::Sheet sheet, int stat);

    /// Forgets the build. From now on it takes only those that meet the demand.
    void restart(Demand demand);
    /// Considers the build that Ascent::climb makes of these priorities.
    void offer(std::span<const double> priorities);
    /// Drops the ranks that the value does not need.
    void trim();

    /// Minus infinity while there is no build.
    double value() const { return m_value; }
    /// What a build must be worth to count as better.
    double threshold() const;
    const Selection& selection() const { return m_selection; }
    /// As the last offer left it.
    Ascent& ascent() { return m_ascent; }

    std::vector<content::Take> takes() const;
    /// The priorities that give these takes again.
    std::vector<double> prioritiesOf(std::span<const content::Take> takes) const;

private:
    bool meetsDemand() const
    {
        return m_demand.variable == none || m_ascent.isSet(m_demand.variable) == m_demand.isSet;
    }
    double estimate();
    double evaluate(const Selection& selection) const;

    const Program& m_program;
    const Objective& m_objective;
    Estimator m_estimator;
    Ascent m_ascent;
    stats::Sheet m_sheet;
    int m_stat;
    double m_leastStep;
    Demand m_demand;
    Selection m_selection;
    double m_value = -infinity;
};

} // namespace espalier::balance
