#include "model/runtime/handles.h"
#include "model/spell/from_content.h"

#include <algorithm>
#include <cstdio>

using namespace espalier;
using namespace espalier::runtime;

namespace {

void flatten(const picture::Tree& tree, const content::Discipline& discipline, EspalierGame::Tree& flat)
{
    for (int index = 0; index < tree.skillCount(); ++index) {
        const auto [row, slot] = tree.placeOf(index);
        const auto [x, y] = tree.topLefts[index];
        flat.nodes.push_back({discipline.skills[index], tree.depths[index], row, slot, x, y, picture::skillSide});
    }
    for (const picture::Arrow& arrow : tree.arrows) {
        for (const picture::Point point : arrow.points)
            flat.points.push_back({point.x, point.y});
    }
    const EspalierPoint* points = flat.points.data();
    for (const picture::Arrow& arrow : tree.arrows) {
        flat.arrows.push_back({discipline.skills[arrow.from], discipline.skills[arrow.to],
                               arrow.kind == LinkKind::RequiresAny, static_cast<int>(arrow.points.size()), points});
        points += arrow.points.size();
    }
    for (const picture::Band& band : tree.bands) {
        if (!discipline.tiers.empty())
            flat.bands.push_back({discipline.tiers.at(band.tier).name.c_str(), band.begin, band.end});
    }
    flat.view = {tree.width,
                 tree.height,
                 static_cast<int>(flat.nodes.size()),
                 static_cast<int>(flat.arrows.size()),
                 static_cast<int>(flat.bands.size()),
                 flat.nodes.data(),
                 flat.arrows.data(),
                 flat.bands.data()};
}

std::unique_ptr<EspalierGame> makeHandle(Game game)
{
    auto handle = std::make_unique<EspalierGame>(EspalierGame{std::move(game)});
    const content::Content& content = handle->content();
    handle->table = spell::tableOf(content);
    handle->trees.resize(content.disciplines.size());
    for (int index = 0; index < std::ssize(content.disciplines); ++index)
        flatten(*handle->game.picture().tree(index), content.disciplines[index], handle->trees[index]);
    return handle;
}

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
        auto handle = load(std::move(copies)).map(makeHandle);
        tell(handle ? "" : handle.error().message.c_str());
        return handle ? handle->release() : nullptr;
    });
}

} // namespace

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
