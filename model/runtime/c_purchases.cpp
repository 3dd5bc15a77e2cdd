#include "model/progress/cheapest_path.h"
#include "model/runtime/handles.h"
#include "model/stats/replay.h"

using namespace espalier;
using namespace espalier::runtime;

namespace {

auto priceConverter(const progress::Rulebook& rules)
{
    return [&rules](const progress::Price& price) {
        return EspalierPrice{rules.pools()[price.pool].c_str(), price.amount};
    };
}

bool takeAllOrNothing(EspalierPlayer& player, std::span<const content::Take> takes)
{
    progress::Progress trial = player.progress;
    if (const std::vector<stats::Refusal> refusals = stats::takeAll(trial, takes); !refusals.empty()) {
        const auto& [position, reason] = refusals.front();
        player.message = stats::textOf(player.content(), takes[position]) + ": " + reason;
        return false;
    }
    player.progress = std::move(trial);
    player.message.clear();
    player.followProgress();
    return true;
}

} // namespace

const char* espalier_pool(const EspalierGame* game, int index)
{
    return game ? textAt(game->newPlayer.rules().pools(), index) : nullptr;
}

const char* espalier_counter(const EspalierGame* game, int index)
{
    return game ? textAt(game->newPlayer.rules().counters(), index) : nullptr;
}

int espalier_prices(const EspalierGame* game, int skill, int rank, EspalierPrice* prices, int capacity)
{
    const bool isValid =
        hasEntry(game, ESPALIER_SKILL, skill) && rank >= 1 && rank <= game->content().skills[skill].ranks;
    return guarded(isValid, -1, [&] {
        const progress::Rulebook& rules = game->newPlayer.rules();
        return handOver(rules.pricesOf(skill, rank), prices, capacity, priceConverter(rules));
    });
}

const EspalierPath* espalier_path(EspalierPlayer* player, int skill)
{
    return guarded(hasEntry(player, ESPALIER_SKILL, skill), nullptr, [&] {
        progress::Path found = progress::cheapestPath(player->progress, skill);
        auto& [view, takes, prices] = player->path;
        takes = std::move(found.takes);
        prices.resize(found.prices.size());
        std::ranges::transform(found.prices, prices.begin(), priceConverter(player->progress.rules()));
        view = {static_cast<int>(takes.size()), static_cast<int>(prices.size()), takes.data(), prices.data(),
                found.isAffordable};
        return takes.empty() ? nullptr : &view;
    });
}

bool espalier_unlock_path(EspalierPlayer* player, int skill)
{
    return guarded(player, false, [&] {
        if (!hasEntry(player, ESPALIER_SKILL, skill))
            return espalier_unlock(player, skill);
        std::vector<content::Take> takes;
        for (const int step : progress::cheapestPath(player->progress, skill).takes)
            takes.push_back({step});
        // With no path, the skill's own refusal tells why.
        return takes.empty() ? espalier_unlock(player, skill) : takeAllOrNothing(*player, takes);
    });
}

bool espalier_unlock_build(EspalierPlayer* player, int build)
{
    return guarded(player, false, [&] {
        if (hasEntry(player, ESPALIER_BUILD, build))
            return takeAllOrNothing(*player, player->content().builds[build].take);
        player->message = "there is no such build";
        return false;
    });
}
