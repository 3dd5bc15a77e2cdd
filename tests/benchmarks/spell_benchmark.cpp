// benchmark_spell [Google Benchmark's options] [MOD]: the mod is the Arcana example unless one is given.

#include "editor/storage/read/load.h"
#include "model/spell/explorer/explorer.h"
#include "model/spell/from_content.h"
#include "model/spell/spellbar.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

#include <benchmark/benchmark.h>

namespace espalier::spell {
namespace {

using Table = std::shared_ptr<const RuleTable>;

std::vector<int> randomPresses(const RuleTable& table)
{
    std::vector<int> keyed;
    for (int element = 0; element < std::ssize(table.elements()); ++element) {
        if (!table.elements()[element].key.empty())
            keyed.push_back(element);
    }
    test::Dice dice(1);
    std::vector<int> presses(1 << 16);
    std::ranges::generate(presses, [&] { return keyed.empty() ? -1 : dice.pick(keyed); });
    return presses;
}

void pressInstantBar(benchmark::State& state, const Table& table)
{
    const std::vector<int> presses = randomPresses(*table);
    InstantBar bar(table);
    bar.unlockAll();
    std::size_t next = 0;
    for ([[maybe_unused]] auto step : state) {
        benchmark::DoNotOptimize(bar.press(presses[next++ % presses.size()]));
        if (next % 10 == 0)
            bar.clear();
    }
}

/// A press on both bars, and the two frames until the next one.
void pressBothBars(benchmark::State& state, const Table& table)
{
    const std::vector<int> presses = randomPresses(*table);
    Spellbar bar(table);
    bar.unlockAll();
    std::size_t next = 0;
    for ([[maybe_unused]] auto step : state) {
        bar.press(presses[next++ % presses.size()]);
        bar.advance(1.0 / 60);
        bar.advance(1.0 / 60);
        if (next % 10 == 0)
            bar.cast();
    }
}

/// How long a player waits, at worst, after bursts of 30 presses a second.
void restAfterBursts(benchmark::State& state, const Table& table, const Timing& timing)
{
    const std::vector<int> presses = randomPresses(*table);
    std::size_t next = 0;
    int worst = 0;
    for ([[maybe_unused]] auto step : state) {
        Spellbar bar(table, timing);
        bar.unlockAll();
        for (std::size_t left = 1 + next % 61; left > 0; --left) {
            bar.advance(1.0 / 30);
            bar.press(presses[next++ % presses.size()]);
        }
        int milliseconds = 0;
        for (; !bar.animated().atRest(); ++milliseconds)
            bar.advance(0.001);
        worst = std::max(worst, milliseconds);
    }
    state.counters["worst_ms"] = worst;
}

void exploreTable(benchmark::State& state, const Table& table)
{
    Exploration found;
    for ([[maybe_unused]] auto step : state)
        found = explore(table);
    state.counters["bars"] = found.bars;
    state.counters["complete"] = found.complete ? 1 : 0;
    state.counters["work"] = static_cast<double>(found.work);
}

struct Shape {
    const char* name;
    int keys;
    int slots;
    WhenFull whenFull;
    bool chain;
    int rules;
    int parts;
    int spells;
};

/// Rules of two parts cancel neighbours. Longer ones have one part that no bar can fill, so all are tried in vain.
Table tableOfShape(const Shape& shape)
{
    test::Dice dice(1);
    Definition table{.slots = shape.slots, .whenFull = shape.whenFull, .chain = shape.chain};
    table.elements.assign(shape.keys, {.key = "K"});
    table.elements.emplace_back();
    for (int index = 0; index < shape.rules; ++index) {
        Rule& rule =
            table.rules.emplace_back(Rule{.parts = {{2 * index % shape.keys}, {(2 * index + 1) % shape.keys}}});
        if (shape.parts > 2) {
            rule.parts.resize(shape.parts);
            std::ranges::generate(rule.parts,
                                  [&] { return std::vector{dice.below(shape.keys), dice.below(shape.keys)}; });
            rule.parts[shape.parts - 2] = {shape.keys};
        }
    }
    for (int index = 0; index < shape.spells; ++index) {
        table.spells.push_back(
            {.recipe = {{dice.below(shape.keys)}, {dice.below(shape.keys)}, {dice.below(shape.keys + 1)}},
             .match = static_cast<Match>(index % 3)});
    }
    return std::make_shared<const RuleTable>(std::move(table));
}

constexpr std::array shapes{
    Shape{"million/10_keys_6_slots", 10, 6, WhenFull::Reject, true, 0, 2, 100},
    Shape{"million/8_keys_8_slots_rules", 8, 8, WhenFull::Reject, false, 4, 2, 100},
    Shape{"million/16_keys_drop_oldest", 16, 5, WhenFull::DropOldest, true, 0, 2, 100},
    Shape{"million/32_keys_4_slots", 32, 4, WhenFull::Reject, true, 4, 2, 100},
    Shape{"too_large/16_slots", 12, 16, WhenFull::Reject, true, 4, 2, 100},
    Shape{"too_large/60_keys_drop_oldest", 60, 4, WhenFull::DropOldest, true, 0, 2, 0},
    Shape{"too_large/rules", 8, 16, WhenFull::Reject, false, 50'000, 8, 0},
    Shape{"too_large/spells", 8, 16, WhenFull::Reject, true, 0, 2, 100'000},
    Shape{"too_large/elements", 100'000, 16, WhenFull::Reject, true, 50'000, 2, 0},
    Shape{"too_large/elements_and_rules", 200, 16, WhenFull::Reject, false, 100'000, 3, 0},
};

} // namespace
} // namespace espalier::spell

int main(int argc, char** argv)
{
    using namespace espalier;
    benchmark::Initialize(&argc, argv);
    const auto mods =
        storage::loadMods({argc > 1 ? QString::fromLocal8Bit(argv[1]) : test::inSourceTree("app/examples/arcana")});
    if (!mods) {
        qCritical("%s", mods.error().message.c_str());
        return 1;
    }
    const content::Content content = content::merge(*mods);
    const spell::Table table = spell::tableOf(content);
    benchmark::RegisterBenchmark("mod/press", spell::pressInstantBar, table);
    benchmark::RegisterBenchmark("mod/press_and_animate", spell::pressBothBars, table);
    benchmark::RegisterBenchmark("mod/rest_after_bursts", spell::restAfterBursts, table,
                                 spell::timingOf(content.spellbar));
    benchmark::RegisterBenchmark("mod/explore", spell::exploreTable, table)->Unit(benchmark::kMillisecond);
    for (const spell::Shape& shape : spell::shapes) {
        benchmark::RegisterBenchmark(
            shape.name, [&shape](benchmark::State& state) { spell::exploreTable(state, spell::tableOfShape(shape)); })
            ->Unit(benchmark::kMillisecond)
            ->Iterations(1);
    }
    benchmark::RunSpecifiedBenchmarks();
}
