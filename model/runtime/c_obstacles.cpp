#include "model/runtime/handles.h"

using namespace espalier;
using namespace espalier::runtime;

namespace {

using progress::Obstacle;

static_assert(static_cast<int>(Obstacle::Type::NeededBy) == ESPALIER_NEEDED_BY &&
              static_cast<int>(Obstacle::Type::Permanent) == ESPALIER_PERMANENT &&
              static_cast<int>(Obstacle::Owner::Discipline) == ESPALIER_OF_DISCIPLINE);

int listObstacles(EspalierPlayer* player, int skill, progress::Obstacles (progress::Progress::*find)(int) const,
                  EspalierObstacle* obstacles, int capacity)
{
    return guarded(hasEntry(player, ESPALIER_SKILL, skill), -1, [&] {
        player->obstacles = (player->progress.*find)(skill);
        const content::Tier* tier = player->progress.rules().tierOf(skill);
        return handOver(player->obstacles, obstacles, capacity, [&](const Obstacle& obstacle) {
            return EspalierObstacle{.kind = static_cast<int>(obstacle.type),
                                    .owner = static_cast<int>(obstacle.owner),
                                    .skill = obstacle.skill,
                                    .tag = obstacle.tag,
                                    .name = obstacle.name.c_str(),
                                    .tier = tier ? tier->id.c_str() : "",
                                    .needed = obstacle.needed,
                                    .have = obstacle.have};
        });
    });
}

} // namespace

const char* espalier_obstacles(EspalierPlayer* player, int skill)
{
    return guarded(hasEntry(player, ESPALIER_SKILL, skill), nullptr, [&] {
        return keep(player, progress::explain(player->content(), skill, player->progress.obstaclesTo(skill)));
    });
}

int espalier_unlock_obstacles(EspalierPlayer* player, int skill, EspalierObstacle* obstacles, int capacity)
{
    return listObstacles(player, skill, &progress::Progress::obstaclesTo, obstacles, capacity);
}

int espalier_refund_obstacles(EspalierPlayer* player, int skill, EspalierObstacle* obstacles, int capacity)
{
    return listObstacles(player, skill, &progress::Progress::obstaclesToRefund, obstacles, capacity);
}
