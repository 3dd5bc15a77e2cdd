// The Combinations page: on a table in the manner of Magicka with five stats, and on one of a million bars.

#include "editor/spelllab/combinations/combinations_model.h"
#include "editor/spelllab/combinations/combinations_page.h"
#include "tests/support/documents.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QFile>
#include <QScrollBar>
#include <QTableView>

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <sys/resource.h>

namespace espalier::editor {
namespace {

std::string formsMod()
{
    QFile file(test::inSourceTree("tests/model/spell/systems/forms.yaml"));
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

std::string millionBarsMod()
{
    std::string text = "mod: {id: m}\nspellbar: {slots: 6}\nstats: [{id: s0}, {id: s1}, {id: s2}, {id: s3}, {id: s4}]\n"
                       "spells: [{id: pair, recipe: [e0, e1], match: contains}]\nelements:\n";
    for (int element = 0; element < 10; ++element) {
        text += fmt::format("  - {{id: e{0}, key: {0}, effects: {{s{1}: {2}, s{3}: {{percent: 10}}}}}}\n", element,
                            element % 5, 1 + element * element, (element + 1) % 5);
    }
    return text;
}

content::ContentPointer sharedContentOf(const std::string& mod)
{
    return std::make_shared<const content::Content>(test::contentOf({mod}));
}

/// All that the page waits for: the bars, their stats, which are beaten, and the plot.
void listForThePage(benchmark::State& state, std::string (*mod)())
{
    const content::ContentPointer content = sharedContentOf(mod());
    ListingPointer listing;
    for ([[maybe_unused]] auto step : state)
        listing = listCombinations(content, {}, nullptr, {});
    state.counters["bars"] = listing->all->size();
}

void sortForThePage(benchmark::State& state, CombinationColumn column)
{
    const content::ContentPointer content = sharedContentOf(formsMod());
    const ListingPointer unsorted = listCombinations(content, {}, nullptr, {});
    const CombinationQuery query{
        .sortColumn = column, .sortStat = "forms:damage", .order = spell::SortOrder::Descending};
    for ([[maybe_unused]] auto step : state)
        benchmark::DoNotOptimize(listCombinations(content, query, unsorted, {}));
}

/// A frame after a jump of the scroll bar, so that every row in sight is new.
void scrollAMillionRows(benchmark::State& state)
{
    const std::unique_ptr<Document> document = test::documentOf({millionBarsMod()});
    CombinationsPage page(*document);
    page.resize(1200, 900);
    page.show();
    auto& table = *page.findChild<QTableView*>();
    const auto& model = *page.findChild<CombinationsModel*>();
    table.sortByColumn(3, Qt::DescendingOrder);
    while (!model.listing() || model.isBusy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    table.selectRow(1);

    QScrollBar& bar = *table.verticalScrollBar();
    for ([[maybe_unused]] auto step : state) {
        bar.setValue((bar.value() + 77'773) % model.rowCount());
        QCoreApplication::processEvents();
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["rows"] = model.rowCount();
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

BENCHMARK_CAPTURE(listForThePage, forms, formsMod)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(sortForThePage, stat, CombinationColumn::Stat)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(sortForThePage, bar, CombinationColumn::Bar)->Unit(benchmark::kMillisecond);
BENCHMARK(scrollAMillionRows)->Unit(benchmark::kMillisecond)->Iterations(100);
BENCHMARK_CAPTURE(listForThePage, million, millionBarsMod)->Unit(benchmark::kMillisecond)->Iterations(1);

} // namespace
} // namespace espalier::editor

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
