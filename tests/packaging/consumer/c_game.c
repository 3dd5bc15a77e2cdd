#include <espalier.h>
#include <stdio.h>

static char bytes[8 << 20];

int main(int count, char** arguments)
{
    FILE* file = count == 2 ? fopen(arguments[1], "rb") : NULL;
    if (!file)
        return 2;
    const EspalierPack pack = {arguments[1], bytes, fread(bytes, 1, sizeof bytes, file)};
    fclose(file);

    char error[1024];
    EspalierGame* game = espalier_load(&pack, 1, error, sizeof error);
    EspalierPlayer* player = espalier_player_new(game);
    int unlocked = 0;
    for (int skill = 0; skill < espalier_count(game, ESPALIER_SKILL); ++skill)
        unlocked += espalier_unlock(player, skill);
    printf("%d skills unlocked. %s\n", unlocked, error);
    espalier_player_free(player);
    espalier_free(game);
    return unlocked > 0 ? 0 : 1;
}
