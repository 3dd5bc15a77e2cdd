#include "app/cli/mods.h"
#include "app/cli/output.h"
#include "app/cli/player.h"
#include "app/cli/plugins/load_plugin.h"
#include "app/cli/plugins/solver.h"
#include "model/stats/build_code.h"
#include "model/stats/replay.h"
#include "model/stats/stat_text.h"

#include <QDeadlineTimer>

#include <fmt/format.h>

#include <cmath>

namespace espalier::cli {
namespace {

/// Converts to a StopToken.
struct Deadline {
    QDeadlineTimer timer;

    bool stop_requested() const { return timer.hasExpired(); } // NOLINT(readability-identifier-naming)
};

/// What the player has before the search. It is listed first, so that the takes give the whole build.
std::vector<content::Take> firstTakes(const progress::Progress& player, const PlayerArguments& arguments)
{
    if (arguments.build || arguments.code)
        return stats::takesOf(player);
    std::vector<content::Take> takes;
    for (const std::string& typed : splitAtCommas(arguments.take)) {
        if (const Result<content::Take> take = stats::lookUpTake(player.content(), typed))
            takes.push_back(*take);
    }
    return takes;
}

void printBestAsJson(const balance::BestBuild& best, std::span<const std::string> takes, const std::string& code)
{
    using content::Value;
    std::vector<Value> ids;
    ids.reserve(takes.size());
    for (const std::string& take : takes)
        ids.push_back(Value::ofText(take));
    printJson(Value::ofMap({{"value", Value::ofReal(best.value.value_or(0))},
                            {"proved", Value::ofBoolean(best.isProved)},
                            {"bound", best.bound ? Value::ofReal(*best.bound) : Value::ofPlain("null")},
                            {"take", Value::ofList(std::move(ids))},
                            {"code", Value::ofText(code)}}));
}

std::string certaintyOf(const balance::BestBuild& best, const content::Stat& stat)
{
    if (best.isProved)
        return "proved the best";
    return "not proved in the time" +
           (best.bound ? "; no build is above " + stats::valueText(stat, *best.bound) : std::string());
}

} // namespace

Status runBest(const BestArguments& arguments)
{
    if (std::isnan(arguments.seconds))
        return failWith("--seconds takes a number", Status::WrongUsage);
    const Deadline deadline{QDeadlineTimer(static_cast<qint64>(arguments.seconds * 1000), Qt::PreciseTimer)};
    const auto game = loadGame(arguments.mods, arguments.player, reportErrors);
    if (!game)
        return game.error();
    const content::ContentPointer& content = game->content;
    const Result<int> stat = content->lookUp(content::Kind::Stat, arguments.stat);
    if (!stat)
        return failWith(stat.error().message);
    std::optional<Player> player = playerOf(*game, arguments.player);
    if (!player || reportRefusals(*player) != Status::Fine)
        return Status::Failed;

    const Result<balance::BestBuild> found = loadPlugin<Solver>().and_then(
        [&](const Solver* solver) { return solver->findBest(player->progress, *stat, deadline); });
    if (!found)
        return failWith(found.error().message);
    const balance::BestBuild& best = *found;
    std::vector<content::Take> allTakes = firstTakes(player->progress, arguments.player);
    for (const content::Take& take : best.takes) {
        player->progress.unlock(take.skill, take.option);
        allTakes.push_back(take);
    }

    std::vector<std::string> takes;
    takes.reserve(allTakes.size());
    for (const content::Take& take : allTakes)
        takes.push_back(stats::textOf(*content, take));
    const std::string code = stats::buildCodeOf(player->progress);
    if (arguments.json) {
        printBestAsJson(best, takes, code);
    } else {
        const content::Stat& entry = content->stats[*stat];
        print(fmt::format("{} = {}, {}\ntake: {}\nspent: {}\ncode: {}", entry.id,
                          stats::valueText(entry, best.value.value_or(0)), certaintyOf(best, entry),
                          fmt::join(takes, ","), player->progress.spent(), code));
    }
    return game->status;
}

} // namespace espalier::cli
