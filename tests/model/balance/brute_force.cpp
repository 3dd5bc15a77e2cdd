#include "tests/model/balance/brute_force.h"

#include "model/stats/sheet.h"
#include "tests/support/mods.h"
#include "tests/support/skill_rules.h"

#include <fmt/core.h>

#include <array>
#include <cmath>

namespace espalier::test {
namespace {

std::string randomEffects(Dice& dice)
{
    static constexpr std::array amounts{"1",
                                        "2",
                                        "5",
                                        "-2",
                                        "0.1",
                                        "2.5",
                                        "\"rank ^ 2\"",
                                        "\"4 - 3 * rank\"",
                                        "{percent: 20}",
                                        "{percent: -60}",
                                        "{add: 1, percent: 50}",
                                        "{times: 1.5}",
                                        "{times: 0.5}",
                                        "{times: 0}",
                                        "{times: -1}"};
    std::string effects;
    for (const char* stat : {"a", "b", "c", "aim"}) {
        if (dice.chance(stat[1] == '\0' ? 45 : 8))
            effects += fmt::format("{}: {}, ", stat, amounts[dice.below(dice.chance(50) ? 3 : amounts.size())]);
    }
    return "effects: {" + effects + "}";
}

std::string randomFormula(Dice& dice, int depth)
{
    if (depth == 0 || dice.chance(15))
        return dice.pick(std::array{"a", "b", "c", "a", "b", "c", "2", "0.5", "7", "level"});
    const char* form = dice.pick(std::array{"({} * {})",
                                            "({} + {})",
                                            "({} * {} * {})",
                                            "({} * (1 + {} / 100))",
                                            "({} - {})",
                                            "({} / {})",
                                            "min({}, {})",
                                            "max({}, {})",
                                            "floor({} / 3)",
                                            "ceil({})",
                                            "round({} / 2)",
                                            "abs({})",
                                            "sqrt({})",
                                            "({} ^ 2)",
                                            "({} ^ 0.5)",
                                            "(1.1 ^ {})",
                                            "-{}",
                                            "if({} >= 4, {}, {})",
                                            "({} < {})",
                                            "({} == {})",
                                            "if({}, {}, {})"});
    const std::array operands{randomFormula(dice, depth - 1), randomFormula(dice, depth - 1),
                              randomFormula(dice, depth - 1)};
    return fmt::format(fmt::runtime(form), operands[0], operands[1], operands[2]);
}

std::string randomLimits(Dice& dice)
{
    return dice.pick(std::array{"", "", "", "", ", max: 9", ", min: 1", ", min: 0, max: 20"});
}

double withBestOptions(stats::Sheet& sheet, const progress::Progress& start, const progress::Progress& end, int stat,
                       int skill)
{
    if (skill == end.rules().skillCount())
        return sheet[stat];
    const auto options = static_cast<int>(end.content().skills[skill].options.size());
    if (options == 0 || start.rankOf(skill) > 0 || end.rankOf(skill) == 0)
        return withBestOptions(sheet, start, end, stat, skill + 1);
    double best = -std::numeric_limits<double>::infinity();
    for (int option = 0; option < options; ++option) {
        sheet.set(skill, end.rankOf(skill), option);
        best = std::max(best, withBestOptions(sheet, start, end, stat, skill + 1));
    }
    return best;
}

} // namespace

std::string randomStatsMod(Dice& dice)
{
    std::string mod = randomUnlockingMod(dice, [&dice] { return randomEffects(dice); }) + "stats:\n  - {id: level}\n";
    for (const char* stat : {"a", "b", "c"}) {
        const int base = dice.pick(std::array{1, 0, 10});
        mod += fmt::format("  - {{id: {}, base: {}{}}}\n", stat, base, randomLimits(dice));
    }
    const std::string formula = randomFormula(dice, dice.between(0, 3));
    return mod +
           fmt::format("  - {{id: aim, formula: \"{}\"{}}}\n", formula, dice.chance(30) ? randomLimits(dice) : "");
}

progress::Progress randomPlayer(Dice& dice, const std::string& mod)
{
    progress::Progress player(std::make_shared<const content::Content>(contentOf({mod})));
    player.supply("points", dice.between(0, 14));
    if (dice.chance(60))
        player.supply("gold", dice.between(0, 9));
    if (dice.chance(50))
        player.supply("level", dice.between(1, 5));
    for (int left = dice.chance(30) ? 3 : 0; left > 0; --left) {
        const int skill = dice.below(player.rules().skillCount());
        if (dice.chance(25))
            player.grant(skill);
        else
            player.unlock(skill);
    }
    return player;
}

std::vector<Outcome> everyOutcome(const progress::Progress& start, int stat)
{
    std::vector<Outcome> outcomes;
    stats::Sheet sheet(start);
    for (progress::Progress& end : everyPlaythrough(start)) {
        stats::Sheet trial = sheet;
        trial.follow(end);
        const double value = withBestOptions(trial, start, end, stat, 0);
        outcomes.push_back({std::move(end), value});
    }
    return outcomes;
}

std::optional<progress::Progress> afterTaking(progress::Progress player, std::span<const content::Take> takes)
{
    for (const content::Take& take : takes) {
        if (!player.unlock(take.skill, take.option).empty())
            return std::nullopt;
    }
    return player;
}

bool isAbout(std::optional<double> a, std::optional<double> b)
{
    return a && b ? std::abs(*a - *b) <= 1e-6 * std::max(1.0, std::abs(*a)) : a == b;
}

} // namespace espalier::test
