#include "model/pack/read.h"
#include "tests/support/command_line.h"
#include "tests/support/scratch.h"
#include "tests/support/shipping.h"

#include <benchmark/benchmark.h>
#include <espalier.h>

using namespace espalier;

namespace {

/// A base game with a finished arrangement, and an add-on of 50 skills.
struct Packs {
    std::string baseText;
    std::string base = test::Shipped({test::modOf(baseText)}, picture::Effort::Quick).pack();
    content::ModPointer packedBase = pack::read(base, "base").front();

    std::string addOn() const
    {
        return test::Shipped({packedBase, test::modOf(test::branchingMod(50, "more"))}).pack({1});
    }
};

void load(benchmark::State& state, const std::vector<std::string>& files)
{
    std::vector<EspalierPack> packs;
    packs.reserve(files.size());
    for (const std::string& bytes : files)
        packs.push_back({nullptr, bytes.data(), bytes.size()});
    for ([[maybe_unused]] auto step : state) {
        EspalierGame* game = espalier_load(packs.data(), static_cast<int>(packs.size()), nullptr, 0);
        if (!game)
            return state.SkipWithError("the packs were refused");
        espalier_free(game);
    }
}

void loadPack(benchmark::State& state)
{
    load(state, {Packs{test::branchingMod(state.range())}.base});
}

void loadPackAndAddOn(benchmark::State& state)
{
    const Packs packs{test::branchingMod(state.range())};
    load(state, {packs.base, packs.addOn()});
}

/// The add-on's arrangement says nothing, as when the base game changed after the add-on was made.
void loadPackAndUnarrangedAddOn(benchmark::State& state)
{
    const Packs packs{test::branchingMod(state.range())};
    pack::Files files = test::unzipped(packs.addOn());
    files.at("mods/more/mod.layout").clear();
    load(state, {packs.base, pack::zipFiles(files).value()});
}

void exportCommand(benchmark::State& state)
{
    const Packs packs{test::branchingMod(state.range())};
    const test::Scratch folder{{"base/mod.yaml", QByteArray::fromStdString(packs.baseText)},
                               {"base/mod.layout", QByteArray::fromStdString(*packs.packedBase->arrangement)}};
    for ([[maybe_unused]] auto step : state) {
        if (test::runEspalier(folder.path(), {"export", "base", "-o", "base.espack"}).status != 0)
            return state.SkipWithError("the export failed");
    }
}

} // namespace

BENCHMARK(loadPack)->Arg(100)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(loadPackAndAddOn)->Arg(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(loadPackAndUnarrangedAddOn)->Arg(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(exportCommand)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond)->UseRealTime();
