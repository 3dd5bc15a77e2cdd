#include "model/check/spells/test_recording.h"

#include "model/stats/cast_stats.h"
#include "model/stats/replay.h"
#include "model/stats/supplies.h"

#include <fmt/format.h>

namespace espalier::check {
namespace {

bool isSeenBy(const content::Content& content, int mod, const content::Entry& entry)
{
    return entry.place.mod == mod || (mod != content::none && content.mods[mod].buildsOn(entry.place.mod));
}

/// Has `buyer` buy what `player` owns, and gives the takes that were accepted. A test cannot be granted a skill.
std::vector<content::Value> buyAgain(const progress::Progress& player, int mod, progress::Progress& buyer)
{
    const content::Content& content = player.content();
    std::vector<content::Value> takes;
    for (const content::Take& take : stats::takesOf(player)) {
        if (isSeenBy(content, mod, content.skills[take.skill]) && stats::take(buyer, take).empty())
            takes.push_back(content::Value::ofText(stats::textOf(content, take)));
    }
    return takes;
}

} // namespace

content::Value withCastStats(const content::Value& test, int mod, const progress::Progress& player,
                             std::span<const int> bar, int spell)
{
    using content::Value;
    const content::Content& content = player.content();
    progress::Progress buyer = player;
    buyer.reset();
    std::vector<Value> takes = buyAgain(player, mod, buyer);

    stats::CastStats cast{stats::Sheet(buyer)};
    const std::span<const double> values = cast.of(bar, spell);
    std::vector<content::Member> expected;
    for (const int stat : cast.varying()) {
        if (isSeenBy(content, mod, content.stats[stat]))
            expected.push_back({content.stats[stat].id, Value::ofPlain(fmt::format("{:.12g}", values[stat]))});
    }
    if (expected.empty())
        return test;

    std::vector<content::Member> supplies;
    for (const auto& [name, amount] : buyer.supplies()) {
        if (stats::isAskedFor(content, name))
            supplies.push_back({name, Value::ofInteger(amount)});
    }
    return test.with("take", takes.empty() ? Value() : Value::ofList(std::move(takes)))
        .with("have", supplies.empty() ? Value() : Value::ofMap(std::move(supplies)))
        .with("expect", Value::ofMap(std::move(expected)));
}

} // namespace espalier::check
