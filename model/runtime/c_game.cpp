#include "model/content/fields/fields.h"
#include "model/content/text.h"
#include "model/content/value_json.h"
#include "model/progress/description.h"
#include "model/runtime/handles.h"

#include <algorithm>

using namespace espalier;
using namespace espalier::runtime;

namespace {

const void* handOverIcon(EspalierGame* game, const content::Icon& icon, size_t* size)
{
    const char* bytes = keep(game, game->game.imageOf(icon));
    *size = game->text.size();
    return *size == 0 ? nullptr : bytes;
}

} // namespace

int espalier_count(const EspalierGame* game, int kind)
{
    return game && isIndexOf(kinds, kind) ? game->content().count(kinds[kind]) : -1;
}

int espalier_find(const EspalierGame* game, int kind, const char* id)
{
    return guarded(game && isIndexOf(kinds, kind) && id, -1,
                   [&] { return game->content().lookUp(kinds[kind], id).value_or(-1); });
}

const char* espalier_field(EspalierGame* game, int kind, int index, const char* path)
{
    return guarded(hasEntry(game, kind, index) && path, nullptr, [&]() -> const char* {
        const content::Value value = content::fieldValue(game->content(), kinds[kind], index, path);
        return value.isNothing() ? nullptr : keep(game, value.isScalar() ? value.text() : content::toJsonText(value));
    });
}

const char* espalier_language(const EspalierGame* game, int index)
{
    return game ? textAt(game->content().languages, index) : nullptr;
}

const char* espalier_name(EspalierGame* game, int kind, int index, const char* language)
{
    return guarded(hasEntry(game, kind, index), nullptr,
                   [&] { return game->content().entry(kinds[kind], index).nameIn(orEmpty(language)).c_str(); });
}

const char* espalier_description(EspalierGame* game, int kind, int index, int rank, const char* language)
{
    return guarded(hasEntry(game, kind, index), nullptr, [&] {
        return keep(game, progress::descriptionAt(game->content(), kinds[kind], index, rank, orEmpty(language),
                                                  game->newSheet.values()));
    });
}

bool espalier_number(const EspalierGame* game, int kind, int index, const char* key, int rank, double* number)
{
    return guarded(hasEntry(game, kind, index) && key && number, false, [&] {
        return handOver(
            progress::numberAt(game->content(), kinds[kind], index, content::none, key, rank, game->newSheet.values()),
            number);
    });
}

const char* espalier_tier_name(EspalierGame* game, int discipline, const char* id, const char* language)
{
    return guarded(hasEntry(game, ESPALIER_DISCIPLINE, discipline) && id, nullptr, [&] {
        const content::Discipline& entry = game->content().disciplines[discipline];
        const auto tier = std::ranges::find(entry.tiers, content::lowered(id), &content::Tier::id);
        return tier == entry.tiers.end() ? nullptr : entry.tierNameIn(*tier, orEmpty(language)).c_str();
    });
}

const char* espalier_band_name(EspalierGame* game, int discipline, int band, const char* language)
{
    return guarded(hasEntry(game, ESPALIER_DISCIPLINE, discipline) && band >= 0 &&
                       band < game->trees[discipline].drawing()->band_count,
                   nullptr, [&] {
                       const content::Discipline& entry = game->content().disciplines[discipline];
                       const int tier = game->game.picture().tree(discipline)->bands[band].tier;
                       return entry.tierNameIn(entry.tiers[tier], orEmpty(language)).c_str();
                   });
}

const void* espalier_icon(EspalierGame* game, int kind, int index, size_t* size)
{
    if (size)
        *size = 0;
    return guarded(hasEntry(game, kind, index) && size, nullptr,
                   [&] { return handOverIcon(game, game->content().entry(kinds[kind], index).icon, size); });
}

const EspalierTree* espalier_tree(const EspalierGame* game, int discipline)
{
    return hasEntry(game, ESPALIER_DISCIPLINE, discipline) ? game->trees[discipline].tree() : nullptr;
}

const EspalierDrawing* espalier_drawing(const EspalierGame* game, int discipline)
{
    return hasEntry(game, ESPALIER_DISCIPLINE, discipline) ? game->trees[discipline].drawing() : nullptr;
}

int espalier_links(const EspalierGame* game, int skill, EspalierLink* links, int capacity)
{
    return guarded(hasEntry(game, ESPALIER_SKILL, skill), -1,
                   [&] { return handOver(linksEndingAt(game->content(), skill), links, capacity); });
}

int espalier_tags(const EspalierGame* game, int skill, int* tags, int capacity)
{
    return hasEntry(game, ESPALIER_SKILL, skill) ? handOver(game->content().skills[skill].tags, tags, capacity) : -1;
}

int espalier_option_count(const EspalierGame* game, int skill)
{
    return hasEntry(game, ESPALIER_SKILL, skill) ? static_cast<int>(game->content().skills[skill].options.size()) : -1;
}

const char* espalier_option_id(const EspalierGame* game, int skill, int option)
{
    return hasOption(game, skill, option) ? game->content().skills[skill].options[option].id.c_str() : nullptr;
}

const char* espalier_option_name(const EspalierGame* game, int skill, int option, const char* language)
{
    return guarded(hasOption(game, skill, option), nullptr, [&] {
        const content::Skill& entry = game->content().skills[skill];
        return entry.optionNameIn(entry.options[option], orEmpty(language)).c_str();
    });
}

const char* espalier_option_description(EspalierGame* game, int skill, int option, int rank, const char* language)
{
    return guarded(hasOption(game, skill, option), nullptr, [&] {
        return keep(game, progress::optionDescriptionAt(game->content(), skill, option, rank, orEmpty(language)));
    });
}

const void* espalier_option_icon(EspalierGame* game, int skill, int option, size_t* size)
{
    if (size)
        *size = 0;
    return guarded(hasOption(game, skill, option) && size, nullptr,
                   [&] { return handOverIcon(game, game->content().skills[skill].options[option].icon, size); });
}
