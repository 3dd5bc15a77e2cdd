#include "model/progress/saved_progress.h"
#include "model/runtime/handles.h"
#include "model/runtime/unzipped.h"
#include "model/spell/from_content.h"

#include <algorithm>
#include <cstdio>

using namespace espalier;
using namespace espalier::runtime;

namespace {

template <typename Item, typename Test>
bool allPass(const Item* items, int count, Test test)
{
    return count <= 0 || (items && std::all_of(items, items + count, test));
}

bool isWellFormed(const EspalierPack& pack)
{
    return pack.bytes != nullptr;
}

bool isWellFormed(const EspalierUnpackedPack& pack)
{
    return allPass(pack.files, pack.file_count,
                   [](const EspalierFile& file) { return file.name && (file.bytes || file.size == 0); });
}

bool isWellFormed(const EspalierUnzippedPack& pack)
{
    return isWellFormed(EspalierUnpackedPack{pack.name, pack.files, pack.file_count});
}

std::string copyOf(const void* bytes, size_t size)
{
    return {static_cast<const char*>(bytes), static_cast<const char*>(bytes) + size};
}

PackFile fromC(std::string name, const EspalierPack& pack)
{
    return {std::move(name), copyOf(pack.bytes, pack.size)};
}

UnpackedPack fromC(std::string name, const EspalierUnpackedPack& pack)
{
    UnpackedPack unpacked{std::move(name)};
    for (const EspalierFile& file : std::span(pack.files, std::max(pack.file_count, 0)))
        unpacked.files.emplace(file.name, copyOf(file.bytes, file.size));
    return unpacked;
}

UnpackedPack fromC(std::string name, const EspalierUnzippedPack& pack)
{
    UnpackedPack unpacked = fromC(std::move(name), EspalierUnpackedPack{pack.name, pack.files, pack.file_count});
    unpacked.zipBytes = pack.zip_size;
    return unpacked;
}

void tell(char* error, size_t capacity, const char* message)
{
    if (error)
        std::snprintf(error, capacity, "%s", message);
}

constexpr const char* unexplainedFailure = "an argument is null, or memory ran out";

template <typename Pack, typename CPack>
EspalierGame* loadWith(Result<Game> (*load)(std::vector<Pack>), const CPack* packs, int count, char* error,
                       size_t capacity)
{
    tell(error, capacity, unexplainedFailure);
    const bool isValid = allPass(packs, count, [](const CPack& pack) { return isWellFormed(pack); });
    return guarded(isValid, nullptr, [&]() -> EspalierGame* {
        std::vector<Pack> copies;
        for (const CPack& pack : std::span(packs, std::max(count, 0)))
            copies.push_back(fromC(pack.name ? pack.name : "pack " + std::to_string(copies.size() + 1), pack));
        auto handle =
            load(std::move(copies)).map([](Game game) { return std::make_unique<EspalierGame>(std::move(game)); });
        tell(error, capacity, handle ? "" : handle.error().message.c_str());
        return handle ? handle->release() : nullptr;
    });
}

/// Everything that can fail is done on copies first.
int swapIn(EspalierGame& game, EspalierGame& loaded, std::span<EspalierPlayer* const> players)
{
    int refunded = 0;
    std::vector<EspalierPlayer> carried;
    carried.reserve(players.size());
    for (const EspalierPlayer* player : players) {
        const spell::Bar bar = spell::carryOver(player->spellbar.instant().bar(), player->content(), loaded.content());
        EspalierPlayer& after = carried.emplace_back(loaded.makePlayer(bar));
        refunded += after.finishRestoring(progress::carryInto(after.progress, player->progress));
    }
    for (std::size_t index = 0; index < players.size(); ++index)
        *players[index] = std::move(carried[index]);
    game = std::move(loaded);
    return refunded;
}

template <typename Pack, typename CPack>
int reloadWith(Result<Game> (*load)(std::vector<Pack>), EspalierGame* game, const CPack* packs, int count,
               EspalierPlayer* const* players, int playerCount, char* error, size_t capacity)
{
    tell(error, capacity, unexplainedFailure);
    if (!game || !allPass(players, playerCount, [](const EspalierPlayer* player) { return player != nullptr; }))
        return -1;
    const std::unique_ptr<EspalierGame> loaded(loadWith(load, packs, count, error, capacity));
    if (!loaded)
        return -1;
    const int refunded =
        guarded(true, -1, [&] { return swapIn(*game, *loaded, std::span(players, std::max(playerCount, 0))); });
    tell(error, capacity, refunded < 0 ? unexplainedFailure : "");
    return refunded;
}

} // namespace

EspalierGame::EspalierGame(Game loaded)
    : game(std::move(loaded)), table(spell::tableOf(content())), newPlayer(game.content()), newSheet(content())
{
    trees.reserve(content().disciplines.size());
    for (int discipline = 0; discipline < std::ssize(content().disciplines); ++discipline)
        trees.emplace_back(content(), discipline, *game.picture().tree(discipline));
}

EspalierGame* espalier_load(const EspalierPack* packs, int count, char* error, size_t capacity)
{
    return loadWith(Game::load, packs, count, error, capacity);
}

EspalierGame* espalier_load_unpacked(const EspalierUnpackedPack* packs, int count, char* error, size_t capacity)
{
    return loadWith(Game::loadUnpacked, packs, count, error, capacity);
}

int espalier_reload(EspalierGame* game, const EspalierPack* packs, int count, EspalierPlayer* const* players,
                    int playerCount, char* error, size_t capacity)
{
    return reloadWith(Game::load, game, packs, count, players, playerCount, error, capacity);
}

int espalier_reload_unpacked(EspalierGame* game, const EspalierUnpackedPack* packs, int count,
                             EspalierPlayer* const* players, int playerCount, char* error, size_t capacity)
{
    return reloadWith(Game::loadUnpacked, game, packs, count, players, playerCount, error, capacity);
}

EspalierGame* espalier_load_unzipped(const EspalierUnzippedPack* packs, int count, char* error, size_t capacity)
{
    return loadWith(Game::loadUnpacked, packs, count, error, capacity);
}

int espalier_reload_unzipped(EspalierGame* game, const EspalierUnzippedPack* packs, int count,
                             EspalierPlayer* const* players, int playerCount, char* error, size_t capacity)
{
    return reloadWith(Game::loadUnpacked, game, packs, count, players, playerCount, error, capacity);
}

void espalier_free(EspalierGame* game)
{
    delete game;
}
