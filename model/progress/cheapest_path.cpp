#include "model/progress/cheapest_path.h"

namespace espalier::progress {

Path cheapestPath(const Progress& progress, int skill)
{
    if (!progress.obstaclesTo(skill).empty())
        return {.isProved = false};
    return {{skill}, progress.rules().pricesOf(skill, progress.rankOf(skill) + 1), true};
}

} // namespace espalier::progress
