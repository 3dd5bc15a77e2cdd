// A stat after an unlock, with 2,000 skills and 100 stats, and the stats of one cast.

#include "model/stats/build_code.h"
#include "model/stats/cast_stats.h"
#include "tests/support/mods.h"
#include "tests/support/skill_rules.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace espalier::stats {
namespace {

constexpr int skillCount = 2000;
constexpr int plainStats = 70;
constexpr int formulaStats = 30;

/// Each skill changes three stats: all of them the first, if `shareOne`. The formulas form a chain.
content::ContentPointer manyStats(bool shareOne)
{
    test::Dice dice(1);
    std::vector<std::string> skills;
    skills.reserve(skillCount);
    for (int skill = 0; skill < skillCount; ++skill) {
        skills.push_back(fmt::format("id: k{}, {}effects: {{s{}: 0.3, s{}: {{percent: 2}}, s{}: {{times: 1.001}}}}",
                                     skill, skill == 0 ? "" : fmt::format("requires: k{}, ", dice.below(skill)),
                                     shareOne ? 0 : dice.below(24), dice.between(24, 46),
                                     dice.between(47, plainStats - 1)));
    }
    std::string mod = test::skillMod(skills) + "\nstats:\n";
    for (int stat = 0; stat < plainStats; ++stat)
        mod += fmt::format("  - {{id: s{}, base: 10}}\n", stat);
    for (int stat = plainStats; stat < plainStats + formulaStats; ++stat) {
        mod += fmt::format("  - {{id: s{}, formula: 'sqrt(s{}) * (1 + s{} / 100) + s{}'}}\n", stat, stat - 1,
                           dice.below(plainStats), stat == plainStats ? 0 : dice.below(plainStats));
    }
    mod += "elements:\n";
    for (int element = 0; element < 8; ++element)
        mod += fmt::format("  - {{id: e{}, effects: {{s99: 'rank * s{}', s98: 2, s97: [1, 3]}}}}\n", element, element);
    return std::make_shared<const content::Content>(test::contentOf({mod}));
}

/// Every skill in turn, each followed by a reading of the last stat.
void statAfterUnlock(benchmark::State& state, bool shareOne)
{
    progress::Progress player(manyStats(shareOne));
    Sheet sheet(player);
    int next = 0;
    for ([[maybe_unused]] auto step : state) {
        if (!player.unlock(next).empty())
            state.SkipWithError("an unlock was refused");
        sheet.follow(player);
        benchmark::DoNotOptimize(sheet.values().back());
        if (++next == skillCount) {
            player.reset();
            next = 0;
        }
    }
}
BENCHMARK_CAPTURE(statAfterUnlock, spread, false)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(statAfterUnlock, allOnOneStat, true)->Unit(benchmark::kMicrosecond);

void statsOfCast(benchmark::State& state)
{
    const content::ContentPointer content = manyStats(false);
    CastStats stats{Sheet(*content)};
    const std::array bar{3, 1, 3, 7, 0};
    for ([[maybe_unused]] auto step : state)
        benchmark::DoNotOptimize(stats.of(bar, content::none).back());
}
BENCHMARK(statsOfCast);

void codeThereAndBack(benchmark::State& state)
{
    progress::Progress player(manyStats(false));
    for (int skill = 0; skill < 120; ++skill)
        player.unlock(skill);
    for ([[maybe_unused]] auto step : state)
        benchmark::DoNotOptimize(restoreBuildCode(player, buildCodeOf(player)));
    state.counters["letters"] = static_cast<double>(buildCodeOf(player).size());
}
BENCHMARK(codeThereAndBack)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace espalier::stats
