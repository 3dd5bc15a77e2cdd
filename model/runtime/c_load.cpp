#include "model/runtime/handles.h"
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

template <typename Pack, typename CPack>
EspalierGame* loadWith(Result<Game> (*load)(std::vector<Pack>), const CPack* packs, int count, char* error,
                       size_t capacity)
{
    const auto tell = [&](const char* message) {
        if (error)
            std::snprintf(error, capacity, "%s", message);
    };
    tell("a pack is null, or memory ran out");
    const bool isValid = allPass(packs, count, [](const CPack& pack) { return isWellFormed(pack); });
    return guarded(isValid, nullptr, [&]() -> EspalierGame* {
        std::vector<Pack> copies;
        for (const CPack& pack : std::span(packs, std::max(count, 0)))
            copies.push_back(fromC(pack.name ? pack.name : "pack " + std::to_string(copies.size() + 1), pack));
        auto handle =
            load(std::move(copies)).map([](Game game) { return std::make_unique<EspalierGame>(std::move(game)); });
        tell(handle ? "" : handle.error().message.c_str());
        return handle ? handle->release() : nullptr;
    });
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

void espalier_free(EspalierGame* game)
{
    delete game;
}
