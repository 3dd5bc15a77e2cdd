#include "model/diff/compare.h"
#include "model/diff/report.h"
#include "tests/support/shipping.h"

#include <benchmark/benchmark.h>

using namespace espalier;

namespace {

void compareWith(benchmark::State& state, void (*change)(content::Skill&))
{
    const content::Content before = test::contentOf({test::branchingMod(static_cast<int>(state.range()))});
    content::Content after = before;
    for (content::Skill& skill : after.skills)
        change(skill);
    for ([[maybe_unused]] auto step : state)
        benchmark::DoNotOptimize(diff::toText(diff::compare(before, after)));
    state.SetComplexityN(state.range());
}

void nothingChanged(benchmark::State& state)
{
    compareWith(state, [](content::Skill&) {});
}

void everySkillChanged(benchmark::State& state)
{
    compareWith(state, [](content::Skill& skill) {
        ++skill.ranks;
        skill.description += " And more.";
    });
}

/// Every reference must be followed to its new id.
void modRenamed(benchmark::State& state)
{
    std::string text = test::branchingMod(static_cast<int>(state.range()));
    const content::Content before = test::contentOf({text});
    for (std::size_t at = text.find("base"); at != std::string::npos; at = text.find("base", at))
        text.replace(at, 4, "game");
    const content::Content after = test::contentOf({text});
    for ([[maybe_unused]] auto step : state)
        benchmark::DoNotOptimize(diff::toText(diff::compare(before, after)));
    state.SetComplexityN(state.range());
}

void atThreeSizes(benchmark::internal::Benchmark* run)
{
    run->Arg(1000)->Arg(10'000)->Arg(40'000)->Unit(benchmark::kMillisecond)->Complexity();
}

} // namespace

BENCHMARK(nothingChanged)->Apply(atThreeSizes);
BENCHMARK(everySkillChanged)->Apply(atThreeSizes);
BENCHMARK(modRenamed)->Apply(atThreeSizes);
