#include "app/cli/plugins/solver.h"

#include <QObject>

namespace espalier::cli {

class SolverPlugin : public QObject, public Solver {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID ESPALIER_SOLVER_IID)
    Q_INTERFACES(espalier::cli::Solver)

public:
    Result<balance::BestBuild> findBest(const progress::Progress& player, int stat,
                                        const StopToken& stop) const override
    {
        return balance::BuildFinder::create(player, stat).map([&](balance::BuildFinder finder) {
            return finder.find({}, stop);
        });
    }
};

} // namespace espalier::cli

#include "solver_plugin.moc"
