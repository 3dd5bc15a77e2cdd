#include "editor/document/document.h"
#include "editor/panels/balance_panel.h"
#include "editor/panels/inspector_panel.h"
#include "editor/panels/outline_panel.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/translations_panel.h"
#include "tests/support/documents.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>
#include <QTableView>

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <chrono>

/// The panels' share of an edit: from the document's signal until they are repainted.
namespace espalier::editor {
namespace {

using Clock = std::chrono::steady_clock;

enum class Shown : std::uint8_t { Docks, Hidden, Table, SortedTable, FilteredTable, Translations };

std::string modOfSize(int skills)
{
    std::string text = "mod: {id: m}\ndisciplines: [{id: d}]\nskills:\n";
    for (int i = 0; i < skills; ++i) {
        text += fmt::format("  - {{id: s{0}, discipline: d, name: Skill {0}, cost: {1}, data: {{damage: {2}}}", i,
                            1 + i % 5, i % 17);
        text += i < 2 ? "}\n" : fmt::format(", requires: [s{}]}}\n", i / 2);
    }
    return text + "translations: {de: {skills: {s1: {name: Eins}}}}\n";
}

void fill(QWidget& window, Document& document, Shown shown)
{
    auto* row = new QHBoxLayout(&window);
    if (shown == Shown::Docks || shown == Shown::Hidden) {
        row->addWidget(new OutlinePanel(document));
        row->addWidget(new ProblemsPanel(document));
        row->addWidget(new InspectorPanel(document));
    }
    if (shown != Shown::Docks && shown != Shown::Translations)
        row->addWidget(new BalancePanel(document));
    if (shown == Shown::Translations || shown == Shown::Hidden)
        row->addWidget(new TranslationsPanel(document));
    window.resize(1000, 800);
    window.setVisible(shown != Shown::Hidden);
    if (shown == Shown::SortedTable)
        window.findChild<QTableView*>()->sortByColumn(5, Qt::AscendingOrder);
    if (shown == Shown::FilteredTable)
        window.findChild<QLineEdit*>()->setText(QStringLiteral("1 cost>1"));
}

/// By turns: a new name, a new cost, a skill added and that skill deleted.
Result<edit::Snapshot> nthEdit(const edit::Snapshot& snapshot, const content::Target& skill, int turn)
{
    using content::Value;
    switch (turn % 4) {
    case 0:
        return edit::setField(snapshot, skill, "name", Value::ofText(fmt::format("Name {}", turn)));
    case 1:
        return edit::setField(snapshot, skill, "cost", Value::ofInteger(turn));
    case 2:
        return edit::addEntries(
                   snapshot, skill.kind,
                   std::array{Value::ofMap({{"id", Value::ofText("new")}, {"discipline", Value::ofText("d")}})})
            .map([](const edit::Added& added) { return added.snapshot; });
    default:
        return edit::removeEntries(snapshot, skill.kind, std::array<std::string, 1>{"m:new"});
    }
}

void followEdit(benchmark::State& state, Shown shown)
{
    const auto document = test::documentOf({modOfSize(static_cast<int>(state.range(0)))});
    // Slots run in the order in which they were connected, so these two enclose the panels'.
    Clock::time_point start;
    std::vector<double> seconds;
    QWidget window;
    QObject::connect(document.get(), &Document::contentChanged, &window, [&] { start = Clock::now(); });
    fill(window, *document, shown);
    QObject::connect(document.get(), &Document::contentChanged, &window, [&] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QCoreApplication::sendPostedEvents(&window, QEvent::UpdateRequest);
        seconds.push_back(std::chrono::duration<double>(Clock::now() - start).count());
    });
    const content::Target skill{content::Kind::Skill, "m:s11"};
    document->selection().reveal(skill);

    for ([[maybe_unused]] auto step : state) {
        QCoreApplication::processEvents();
        const auto edited = nthEdit(document->snapshot(), skill, static_cast<int>(seconds.size())).value();
        benchmark::DoNotOptimize(edited.content());
        document->apply(QStringLiteral("Edit"), edited);
        state.SetIterationTime(seconds.back());
        if (!test::settle(*document))
            state.SkipWithError("the document did not settle");
    }
    std::ranges::sort(seconds);
    state.counters["p95_ms"] = 1000 * seconds[seconds.size() * 95 / 100];
}

void atEachSize(benchmark::internal::Benchmark* run)
{
    run->Arg(100)->Arg(1000)->Arg(10000)->Iterations(40)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(followEdit, docks, Shown::Docks)->Apply(atEachSize);
BENCHMARK_CAPTURE(followEdit, hidden, Shown::Hidden)->Apply(atEachSize);
BENCHMARK_CAPTURE(followEdit, table, Shown::Table)->Apply(atEachSize);
BENCHMARK_CAPTURE(followEdit, sorted, Shown::SortedTable)->Apply(atEachSize);
BENCHMARK_CAPTURE(followEdit, filtered, Shown::FilteredTable)->Apply(atEachSize);
BENCHMARK_CAPTURE(followEdit, translations, Shown::Translations)->Apply(atEachSize);

} // namespace
} // namespace espalier::editor

int main(int argc, char** argv)
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
