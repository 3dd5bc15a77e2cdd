#include "app/cli/mods.h"
#include "app/cli/output.h"
#include "app/cli/player.h"
#include "model/stats/build_code.h"
#include "model/stats/sheet.h"

#include <fmt/format.h>

namespace espalier::cli {
namespace {

content::Value outcomeOf(const Player& player, const stats::Sheet& sheet)
{
    using content::Value;
    const progress::Progress& progress = player.progress;
    const content::Content& content = progress.content();
    std::vector<content::Member> taken;
    std::vector<content::Member> options;
    std::vector<Value> available;
    for (int index = 0; index < std::ssize(content.skills); ++index) {
        const content::Skill& skill = content.skills[index];
        if (progress.rankOf(index) > 0)
            taken.push_back({skill.id, Value::ofInteger(progress.rankOf(index))});
        if (progress.optionOf(index) != content::none)
            options.push_back({skill.id, Value::ofText(skill.options[progress.optionOf(index)].id)});
        if (progress.obstaclesTo(index).empty())
            available.push_back(Value::ofText(skill.id));
    }
    std::vector<Value> refused;
    refused.reserve(player.refused.size());
    for (const auto& [id, reason] : player.refused)
        refused.push_back(Value::ofMap({{"id", Value::ofText(id)}, {"reason", Value::ofText(reason)}}));
    return Value::ofMap({{"taken", Value::ofMap(std::move(taken))},
                         {"spent", Value::ofInteger(progress.spent())},
                         {"available", Value::ofList(std::move(available))},
                         {"refused", Value::ofList(std::move(refused))},
                         {"stats", statsValue(content, sheet.values())},
                         {"options", Value::ofMap(std::move(options))},
                         {"code", Value::ofText(stats::buildCodeOf(progress))}});
}

std::string outcomeAsText(const content::Value& outcome)
{
    std::string text;
    for (const content::Member& taken : outcome["taken"].members())
        text += fmt::format("taken: {}, rank {}\n", taken.key, taken.value.text());
    for (const content::Member& option : outcome["options"].members())
        text += fmt::format("option: {}/{}\n", option.key, option.value.text());
    for (const content::Value& refused : outcome["refused"].items())
        text += fmt::format("refused: {}: {}\n", refused["id"].text(), refused["reason"].text());
    text += fmt::format("spent: {}\navailable:", outcome["spent"].text());
    for (const content::Value& id : outcome["available"].items())
        text += ' ' + id.text();
    return text + '\n';
}

} // namespace

Status runUnlock(const UnlockArguments& arguments)
{
    const auto game = loadGame(arguments.mods, arguments.player, reportErrors);
    if (!game)
        return game.error();
    const content::ContentPointer& content = game->content;
    const std::optional<Player> player = playerOf(*game, arguments.player);
    if (!player)
        return Status::Failed;

    const stats::Sheet sheet(player->progress);
    const content::Value outcome = outcomeOf(*player, sheet);
    if (arguments.json) {
        printJson(outcome);
    } else {
        const bool showsCode = !content->stats.empty() || !content->builds.empty() || arguments.player.code;
        print(outcomeAsText(outcome) + statLines(*content, sheet.values()) +
              (showsCode ? "code: " + outcome["code"].text() : ""));
    }
    return player->understood ? game->status : Status::Failed;
}

} // namespace espalier::cli
