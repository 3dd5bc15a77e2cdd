#include "model/progress/description.h"
#include "model/runtime/handles.h"
#include "model/stats/stat_text.h"

#include <cmath>

using namespace espalier;
using namespace espalier::runtime;

namespace {

bool areEntries(const EspalierPlayer* player, int kind, const int* indices, int count)
{
    return player && count >= 0 && (indices || count == 0) &&
           std::all_of(indices, indices + count, [&](int index) { return hasEntry(player, kind, index); });
}

bool isCastOf(const EspalierPlayer* player, const EspalierCast* cast)
{
    return cast && cast->element_count <= spell::maxSlots &&
           areEntries(player, ESPALIER_ELEMENT, cast->elements, cast->element_count) &&
           (cast->spell == -1 || hasEntry(player, ESPALIER_SPELL, cast->spell));
}

} // namespace

bool espalier_stat(const EspalierPlayer* player, int stat, double* value)
{
    return hasEntry(player, ESPALIER_STAT, stat) && value && handOver(player->sheet[stat], value);
}

int espalier_stats(const EspalierPlayer* player, double* values, int capacity)
{
    return player ? handOver(player->sheet.values(), values, capacity) : -1;
}

int espalier_stats_after(const EspalierPlayer* player, const int* skills, int count, int option, double* values,
                         int capacity)
{
    const bool isValid = areEntries(player, ESPALIER_SKILL, skills, count) &&
                         (option == -1 || (count > 0 && hasOption(player, skills[count - 1], option)));
    return guarded(isValid, -1, [&] {
        std::vector<content::Take> takes;
        takes.reserve(count);
        for (const int skill : std::span(skills, count))
            takes.push_back({skill});
        if (option != -1)
            takes.back().option = player->content().skills[takes.back().skill].options[option].id;
        return handOver(player->sheet.after(takes).values(), values, capacity);
    });
}

int espalier_stats_after_swap(const EspalierPlayer* player, int skill, int option, double* values, int capacity)
{
    return guarded(hasOption(player, skill, option), -1, [&] {
        stats::Sheet swapped = player->sheet;
        swapped.set(skill, player->progress.rankOf(skill), option);
        return handOver(swapped.values(), values, capacity);
    });
}

int espalier_stat_sources(const EspalierPlayer* player, int stat, EspalierSource* sources, int capacity)
{
    return guarded(hasEntry(player, ESPALIER_STAT, stat), -1, [&] {
        return handOver(player->sheet.breakdownOf(stat).sources, sources, capacity,
                        [](const stats::Breakdown::Source& source) {
                            return EspalierSource{source.skill, source.option, source.amounts.add,
                                                  source.amounts.percent, source.amounts.times};
                        });
    });
}

const char* espalier_stat_text(EspalierGame* game, int stat, double value)
{
    return guarded(hasEntry(game, ESPALIER_STAT, stat) && std::isfinite(value), nullptr,
                   [&] { return keep(game, stats::valueText(game->content().stats[stat], value)); });
}

bool espalier_skill_number(const EspalierPlayer* player, int skill, const char* key, double* number)
{
    return guarded(hasEntry(player, ESPALIER_SKILL, skill) && key && number, false, [&] {
        const auto [rank, option] = player->progress.owned()[skill];
        return rank > 0 &&
               handOver(progress::numberAt(player->content(), content::Kind::Skill, skill, option, key, rank), number);
    });
}

int espalier_cast_stats(EspalierPlayer* player, const EspalierCast* cast, double* values, int capacity)
{
    return guarded(isCastOf(player, cast), -1, [&] {
        if (!player->castStats)
            player->castStats.emplace(player->sheet);
        return handOver(player->castStats->of(std::span(cast->elements, cast->element_count), cast->spell), values,
                        capacity);
    });
}
