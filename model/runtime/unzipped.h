/* For the JavaScript and C# packages, which have their platforms unzip packs. This header is not installed. */
#pragma once

#include "model/runtime/espalier.h"

#ifdef __cplusplus
extern "C" {
#endif

/* An EspalierUnpackedPack with the size of its zip, or 0, so that a small zip is held to a small zip's limits. */
typedef struct EspalierUnzippedPack {
    const char* name;
    const EspalierFile* files;
    int file_count;
    size_t zip_size;
} EspalierUnzippedPack;

ESPALIER_API EspalierGame* espalier_load_unzipped(const EspalierUnzippedPack* packs, int count, char* error,
                                                  size_t capacity);
ESPALIER_API int espalier_reload_unzipped(EspalierGame* game, const EspalierUnzippedPack* packs, int count,
                                          EspalierPlayer* const* players, int playerCount, char* error,
                                          size_t capacity);

#ifdef __cplusplus
}
#endif
