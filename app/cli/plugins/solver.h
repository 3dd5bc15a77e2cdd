#pragma once

#include "model/balance/best_build.h"

#include <QtPlugin>

namespace espalier::cli {

/// The search for the best build. It is a plug-in, since loading CLP would add a third to the time of a small command.
class Solver {
public:
    static constexpr const char* pluginName = "espalier_solver";

    virtual ~Solver() = default;

    virtual Result<balance::BestBuild> findBest(const progress::Progress& player, int stat,
                                                const StopToken& stop) const = 0;
};

} // namespace espalier::cli

#define ESPALIER_SOLVER_IID "espalier.cli.Solver"
Q_DECLARE_INTERFACE(espalier::cli::Solver, ESPALIER_SOLVER_IID)
