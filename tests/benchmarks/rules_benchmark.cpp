#include "model/check/check.h"
#include "model/progress/cheapest_path.h"
#include "model/progress/costs/total_cost.h"
#include "model/progress/progress.h"
#include "tests/support/mods.h"
#include "tests/support/skill_rules.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

/// The checks that take analysis, total costs and refunds, on content that is already merged.
namespace {

using namespace espalier;

/// A skill's fields but its id. It is not asked about the first few.
using Shape = std::string (*)(int index, test::Dice& dice);
constexpr int rootCount = 4;

std::string chainShape(int index, test::Dice& /*dice*/)
{
    return fmt::format("requires: s{}", index - 1);
}

std::string fanShape(int /*index*/, test::Dice& /*dice*/)
{
    return "requires: s0";
}

/// Two skills that exclude each other, then one that takes either, over and over.
std::string choicesShape(int index, test::Dice& /*dice*/)
{
    if (index % 3 == 0)
        return fmt::format("requires_any: [s{}, s{}]", index - 1, index - 2);
    return index % 3 == 1 ? fmt::format("requires: s{}", index - 1)
                          : fmt::format("requires: s{}, excludes: s{}", index - 2, index - 1);
}

/// Branches of forty skills, with every rule.
std::string gameShape(int index, test::Dice& dice)
{
    const int within = index % 40;
    if (within < 2)
        return fmt::format("requires: s{}", dice.below(rootCount));
    const int first = index - dice.between(1, std::min(within, 8));
    const int second = index - dice.between(1, within);
    std::string fields = fmt::format("ranks: {}, cost: {}, ", dice.between(1, 3), dice.between(1, 2));
    fields += first == second || dice.chance(60)
                  ? fmt::format("requires: s{}", first)
                  : fmt::format("{}: [s{}, s{}]", dice.chance(50) ? "requires" : "requires_any", first, second);
    if (dice.chance(3))
        fields += fmt::format(", excludes: s{}", index - 1);
    return dice.chance(20) ? fields + fmt::format(", min_spent: {}", within) : fields;
}

/// Two parents anywhere above.
std::string tangleShape(int index, test::Dice& dice)
{
    const int first = dice.between(1, index - 1);
    return fmt::format("requires: [s{}, s{}]", first, dice.below(first));
}

content::ContentPointer contentOfShape(Shape shape, std::int64_t count, const std::string& discipline = "id: d")
{
    test::Dice dice(1);
    std::vector<std::string> skills;
    skills.reserve(count);
    for (int index = 0; index < count; ++index)
        skills.push_back(fmt::format("id: s{}, {}", index, index < rootCount ? "cost: 1" : shape(index, dice)));
    return std::make_shared<const content::Content>(test::contentOf({test::skillMod(skills, {discipline})}));
}

void analyse(benchmark::State& state, Shape shape, const char* discipline)
{
    const content::ContentPointer content = contentOfShape(shape, state.range(), discipline);
    std::vector<content::Diagnostic> found;
    for ([[maybe_unused]] const auto run : state)
        found = check::checkAll(*content);
    for (const content::Diagnostic& problem : found)
        ++state.counters[std::string(nameOf(problem.code))].value;
}

void totalCosts(benchmark::State& state, Shape shape)
{
    const content::ContentPointer content = contentOfShape(shape, state.range());
    for ([[maybe_unused]] const auto run : state)
        benchmark::DoNotOptimize(progress::totalCosts(*content));
}

void refundWithAllOwned(benchmark::State& state)
{
    progress::Progress player(contentOfShape(chainShape, state.range()));
    const int last = player.rules().skillCount() - 1;
    for (int skill = 0; skill < last; ++skill)
        player.unlock(skill);
    for ([[maybe_unused]] const auto run : state) {
        player.unlock(last);
        player.refund(last);
    }
}

/// 2,025 skills, with a start in one corner. `last` is for the opposite one.
progress::Progress playerOnWeb(const std::string& last)
{
    const std::string mod = test::skillMod(test::squareWeb(45, {{0, "start: true"}, {2024, last}}));
    return progress::Progress(std::make_shared<const content::Content>(test::contentOf({mod})));
}

void unlockOnWeb(benchmark::State& state)
{
    const progress::Progress fresh = playerOnWeb("cost: 1");
    for ([[maybe_unused]] const auto run : state) {
        progress::Progress player = fresh;
        for (int skill = 0; skill < fresh.rules().skillCount(); ++skill)
            benchmark::DoNotOptimize(player.unlock(skill));
    }
    state.SetItemsProcessed(state.iterations() * fresh.rules().skillCount());
}

void pathAcrossWeb(benchmark::State& state, const char* last)
{
    const progress::Progress player = playerOnWeb(last);
    for ([[maybe_unused]] const auto run : state)
        benchmark::DoNotOptimize(cheapestPath(player, 2024));
}

void ruleSizes(benchmark::internal::Benchmark* benchmark)
{
    benchmark->RangeMultiplier(10)->Range(1000, 100'000)->Iterations(3)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(analyse, chain, chainShape, "id: d")->Apply(ruleSizes);
BENCHMARK_CAPTURE(analyse, fan, fanShape, "id: d")->Apply(ruleSizes);
BENCHMARK_CAPTURE(analyse, choices, choicesShape, "id: d")->Apply(ruleSizes);
BENCHMARK_CAPTURE(analyse, game, gameShape, "id: d")->Apply(ruleSizes);
BENCHMARK_CAPTURE(analyse, gameWithBudget, gameShape, "id: d, budget: 45")->Apply(ruleSizes);
BENCHMARK_CAPTURE(analyse, tangle, tangleShape, "id: d")->Apply(ruleSizes);
BENCHMARK_CAPTURE(totalCosts, chain, chainShape)->Apply(ruleSizes);
BENCHMARK_CAPTURE(totalCosts, game, gameShape)->Apply(ruleSizes);
BENCHMARK(refundWithAllOwned)->Apply(ruleSizes);
BENCHMARK(unlockOnWeb)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(pathAcrossWeb, plain, "cost: 1")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(pathAcrossWeb, cutShort, "requires: [s44, s1980]")->Unit(benchmark::kMillisecond);

} // namespace

BENCHMARK_MAIN();
