#pragma once

#include <espalier.h>

#ifdef __cplusplus
extern "C" {
#endif

const char* drawsAWeb(EspalierGame* game, EspalierPlayer* player);
const char* drawsASidewaysGrid(EspalierGame* game, EspalierPlayer* player);
const char* readsStatsAndNumbers(EspalierGame* game, EspalierPlayer* player);
const char* picksOptionsAndRespecs(EspalierGame* game, EspalierPlayer* player);
const char* paysFromPoolsAlongAPath(EspalierGame* game, EspalierPlayer* player);
const char* listsObstacles(EspalierGame* game, EspalierPlayer* player);
const char* takesBuildsAndCodes(EspalierGame* game, EspalierPlayer* player);
const char* followsPressesAndCasts(EspalierGame* game, EspalierPlayer* player);
const char* failsOnBadArguments(EspalierGame* game, EspalierPlayer* player);

#ifdef __cplusplus
}
#endif
