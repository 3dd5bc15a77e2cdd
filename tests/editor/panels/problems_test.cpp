#include "editor/models/problems_model.h"
#include "editor/panels/inspector_panel.h"
#include "editor/panels/problems_panel.h"
#include "tests/editor/panels/driver.h"
#include "tests/support/mods.h"

#include <QBoxLayout>
#include <QScrollBar>
#include <QSignalSpy>

namespace espalier::test {
namespace {

constexpr const char* faulty = R"(mod: {id: m}
disciplines: [{id: d}]
skills:
  - {id: knots, discipline: d, cots: 2}
  - {id: sails, discipline: d, requires: [knotz]}
)";

} // namespace

class ProblemsTest : public QObject {
    Q_OBJECT

    struct ProblemsBench : Bench<editor::ProblemsPanel> {
        using Bench::Bench;

        QModelIndex cell(const QString& code, editor::ProblemsModel::Columns column) const
        {
            return cellShowing(view, code, editor::ProblemsModel::CodeColumn).siblingAtColumn(column);
        }
        QStringList codes() const { return columnTexts(view, editor::ProblemsModel::CodeColumn); }
    };

private Q_SLOTS:
    void listsErrorsFirstAndJumpsToTheSkill()
    {
        ProblemsBench bench({faulty});
        QCOMPARE(bench.codes(), (QStringList{"unknown-id", "unknown-key"}));
        const QSignalSpy reveals(&bench.document.selection(), &editor::Selection::revealRequested);
        click(bench.view, bench.cell("unknown-id", editor::ProblemsModel::MessageColumn));
        QCOMPARE(reveals.count(), 1);
        QCOMPARE(selectedIds(bench.document), QStringList{"m:sails"});
    }

    void namesFilesWithinTheirMods()
    {
        const auto base =
            folderOf("/games/base", {{"mod.yaml", "mod: {id: base}\ndisciplines: [{id: d, budgt: 1}]\n"}});
        const auto addOn =
            folderOf("/games/m", {{"mod.yaml", "mod: {id: m, depends: base}\n"},
                                  {"skills/d.yaml", "skills: [{id: a, discipline: d, cost: [1, 2]}]\n"}});
        editor::Document document(edit::Snapshot({base, addOn}, 1));
        QVERIFY(settle(document));
        editor::ProblemsPanel panel(document);
        showPanel(panel);
        const auto& view = *panel.findChild<QAbstractItemView*>();
        QCOMPARE(columnTexts(view, editor::ProblemsModel::PlaceColumn), (QStringList{"d.yaml:1", "base, mod.yaml:2"}));
        const QString message = columnTexts(view, editor::ProblemsModel::MessageColumn).first();
        QVERIFY2(message.contains(" skills/d.yaml:1"), qPrintable(message));
        QVERIFY2(!message.contains("/games"), qPrintable(message));
    }

    void usesNamesUnlessTheyAreAmbiguous()
    {
        const ProblemsBench bench({R"(mod: {id: m}
disciplines: [{id: d}]
skills:
  - {id: a, discipline: d, name: Knots, requires: b}
  - {id: b, discipline: d, name: Rope, requires: a}
  - {id: c, discipline: d, name: Rope}
)"});
        const QString message = bench.cell("cycle", editor::ProblemsModel::MessageColumn).data().toString();
        QVERIFY2(message.contains("Knots"), qPrintable(message));
        QVERIFY2(message.contains("Rope (b)"), qPrintable(message));
        QVERIFY2(!message.contains("m:a"), qPrintable(message));
    }

    void neverScrollsSideways()
    {
        ProblemsBench bench({faulty});
        bench.panel.setFixedSize(120, 90);
        QTRY_COMPARE(bench.view.width(), 120);
        QCoreApplication::processEvents();
        QVERIFY(bench.view.horizontalScrollBar()->maximum() > 0);
        QVERIFY(!bench.view.horizontalScrollBar()->isVisible());
    }

    void asksForTheLine()
    {
        ProblemsBench bench({faulty});
        const QSignalSpy requests(&bench.panel, &editor::Panel::sourceRequested);
        click(bench.view, bench.cell("unknown-id", editor::ProblemsModel::PlaceColumn));
        press(Qt::Key_Down);
        press(Qt::Key_F4);
        QCOMPARE(requests.count(), 2);
        QCOMPARE(requests[0][0].value<editor::SourceLocation>().line, 5);
        QCOMPARE(requests[1][0].value<editor::SourceLocation>().line, 4);
    }

    void fixesByOneClickOrKey()
    {
        ProblemsBench bench({faulty});
        click(bench.view, bench.cell("unknown-id", editor::ProblemsModel::RemedyColumn));
        QVERIFY(textOf(bench.document).contains("requires: [knots]"));
        QTRY_COMPARE(bench.codes(), QStringList{"unknown-key"});
        press(Qt::Key_Home);
        press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE(bench.codes(), QStringList());
        QCOMPARE(skillField(bench.document, "knots", "cost"), "2");
    }

    void aFixWaitsUntilItsLineIsKnown()
    {
        const auto document = documentOf({faulty});
        editor::ProblemsModel problems(*document);
        QVERIFY(document->apply(
            "Shift", edit::renameEntry(document->snapshot(), {content::Kind::Discipline, "m:d"}, "a_longer_id")));
        problems.fix(problems.index(0, 0));
        QTRY_VERIFY(textOf(*document).contains("requires: [knots]"));
    }

    void silencesAWarning()
    {
        ProblemsBench bench({faulty});
        const QModelIndex warning = bench.cell("unknown-key", editor::ProblemsModel::MessageColumn);
        click(bench.view, warning);
        const QPoint position = bench.view.visualRect(warning).center();
        QContextMenuEvent menu(QContextMenuEvent::Mouse, position, bench.view.viewport()->mapToGlobal(position));
        QCoreApplication::sendEvent(bench.view.viewport(), &menu);
        chooseMenuItem("Silence This Warning Here");
        QTRY_COMPARE(bench.codes(), QStringList{"unknown-id"});
    }

    void updatesAsOneTypes()
    {
        const auto document = documentOf({harbourMod});
        QWidget window;
        auto* inspector = new editor::InspectorPanel(*document);
        auto* problems = new editor::ProblemsPanel(*document);
        auto* row = new QHBoxLayout(&window);
        row->addWidget(inspector);
        row->addWidget(problems);
        showPanel(window);
        const auto codes = [&] {
            return columnTexts(*problems->findChild<QAbstractItemView*>(), editor::ProblemsModel::CodeColumn);
        };

        document->selection().set({{content::Kind::Discipline, "harbour:gunnery"}});
        inspector->editField("budget");
        typeText("1");
        QTRY_COMPARE(codes(), QStringList{"unreachable"});
        typeText("0");
        QTRY_COMPARE(codes(), QStringList());
    }

    void playsASpellProblem()
    {
        ProblemsBench bench({std::string(harbourMod) + "  - {id: scald_too, recipe: [steam]}\n"});
        std::vector<std::string> played;
        connect(&bench.panel, &editor::ProblemsPanel::playRequested, this, [&](const auto& keys) { played = keys; });
        click(bench.view, bench.cell("shadowed-spell", editor::ProblemsModel::RemedyColumn));
        std::ranges::sort(played);
        QCOMPARE(played, (std::vector<std::string>{"harbour:fire", "harbour:water"}));
    }
};

ESPALIER_TEST(ProblemsTest)

} // namespace espalier::test

#include "problems_test.moc"
