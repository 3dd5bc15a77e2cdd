#include "editor/models/balance_model.h"
#include "editor/panels/balance_panel.h"
#include "editor/panels/balance_workspace.h"
#include "editor/panels/views/entry_table_view.h"
#include "model/edit/entry_edits.h"
#include "tests/editor/panels/driver.h"

#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QTabBar>
#include <QToolButton>

namespace espalier::test {

class BalanceTest : public QObject {
    Q_OBJECT

    struct TableBench : Bench<editor::BalancePanel, editor::EntryTableView> {
        using Bench::Bench;

        QModelIndex cell(const std::string& id, std::string_view path) const
        {
            return view.indexOf({content::Kind::Skill, "harbour:" + id}, path);
        }
        void sortBy(std::string_view path)
        {
            const QHeaderView& header = *view.horizontalHeader();
            click(*header.viewport(), {header.sectionViewportPosition(cell("knots", path).column()) + 20, 5});
        }
        void paste(const QString& text)
        {
            QGuiApplication::clipboard()->setText(text);
            press(Qt::Key_V, Qt::ControlModifier);
        }
    };

private Q_SLOTS:
    void columnsGrowWithATableThatStartsEmpty()
    {
        TableBench bench({"mod: {id: harbour}\ndisciplines: [{id: d}]\n"});
        bench.view.setColumnWidth(1, 50);
        const content::Value fields = content::Value::ofMap(
            {{"name", content::Value::ofText("Greek Fire of Old")}, {"discipline", content::Value::ofText("d")}});
        QVERIFY(bench.document.apply(
            "Add", edit::addEntries(bench.document.snapshot(), content::Kind::Skill, {&fields, 1})->snapshot));
        const auto name = [&] { return bench.view.model()->index(0, 0); };
        const auto lacking = [&] {
            return std::max(0, bench.view.sizeHintForIndex(name()).width() - bench.view.columnWidth(0));
        };
        QCOMPARE(lacking(), 0);
        QVERIFY(bench.view.model()->setData(name(), "Greek Fire of the Older Days"));
        QCOMPARE(lacking(), 0);
        QCOMPARE(bench.view.columnWidth(1), 50);
    }

    void keepsTotalCostsCurrent()
    {
        TableBench bench;
        QCOMPARE(bench.cell("tacking", "total").data().toString(), "13");
        click(bench.view, bench.cell("knots", "cost"));
        enter("20");
        QCOMPARE(bench.cell("tacking", "total").data().toString(), "31");
    }

    void enterMovesDownAndShiftEnterUp()
    {
        TableBench bench;
        click(bench.view, bench.cell("knots", "cost"));
        for (const QString& cost : QStringList{"7", "4", "3"})
            enter(cost);
        QCOMPARE(columnTexts(bench.view, 3).mid(0, 3), (QStringList{"7", "4", "3"}));
        QCOMPARE(selectedIds(bench.document), QStringList{"harbour:splices"});
        typeText("9");
        press(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(bench.view.selectionModel()->selectedIndexes(), QModelIndexList{bench.cell("tacking", "cost")});

        enter("lots");
        QCOMPARE(bench.refusals.size(), 1);
        QCOMPARE(bench.view.currentIndex(), bench.cell("tacking", "cost"));
    }

    void enterMovesDownFromAChoice()
    {
        TableBench bench;
        click(bench.view, bench.cell("rigging", "tier"));
        press(Qt::Key_F2);
        press(Qt::Key_End);
        press(Qt::Key_Return);
        QCOMPARE(skillField(bench.document, "rigging", "tier"), "master");
        QCOMPARE(bench.view.currentIndex(), bench.cell("tacking", "tier"));
    }

    void typingReachesTheDocumentWhileItsRowStandsStill()
    {
        TableBench bench;
        const QString before = textOf(bench.document);
        bench.sortBy("cost");
        bench.view.setFilter("cost<5");
        const QStringList ids = columnTexts(bench.view, 1);
        click(bench.view, bench.cell("tacking", "cost"));
        for (const QString& cost : QStringList{"4", "44"}) {
            typeText("4");
            QTRY_COMPARE(skillField(bench.document, "tacking", "cost"), cost);
            QCOMPARE(columnTexts(bench.view, 1), ids);
        }
        press(Qt::Key_Escape);
        QCOMPARE(textOf(bench.document), before);

        typeText("4");
        QTRY_COMPARE(skillField(bench.document, "tacking", "cost"), "4");
        enter("0");
        QVERIFY(!bench.cell("tacking", "cost").isValid());
        QCOMPARE(bench.document.undoStack().count(), 1);
    }

    void anotherChangeShowsWhileOneTypes()
    {
        TableBench bench;
        click(bench.view, bench.cell("tacking", "cost"));
        typeText("4");
        QTRY_COMPARE(skillField(bench.document, "tacking", "cost"), "4");
        bench.document.apply("Elsewhere",
                             edit::setField(bench.document.snapshot(), {content::Kind::Skill, "harbour:powder"}, "cost",
                                            content::Value::ofInteger(8)));
        QCOMPARE(bench.cell("powder", "cost").data().toString(), "8");
        enter("2");
        QCOMPARE(skillField(bench.document, "tacking", "cost"), "42");
        QCOMPARE(skillField(bench.document, "powder", "cost"), "8");
    }

    void sortsNumbersAsNumbersAndStaysSorted()
    {
        TableBench bench;
        bench.sortBy("cost");
        QCOMPARE(columnTexts(bench.view, 3), (QStringList{"1", "2", "2", "3", "10"}));
        click(bench.view, bench.cell("tacking", "cost"));
        enter("7");
        QCOMPARE(columnTexts(bench.view, 3), (QStringList{"2", "2", "3", "7", "10"}));
        // It was the next row before the edit.
        QCOMPARE(bench.view.currentIndex(), bench.cell("knots", "cost"));
    }

    void anEditMayFilterItsOwnRowAway()
    {
        QTest::failOnWarning(QRegularExpression("QAbstractItemView"));
        TableBench bench;
        bench.view.setFilter("cost>2");
        click(bench.view, bench.cell("rigging", "cost"));
        enter("1");
        QVERIFY(!bench.cell("rigging", "cost").isValid());
        QVERIFY(bench.view.hasFocus());

        click(bench.view, bench.cell("powder", "cost"));
        press(Qt::Key_F2);
        enter("4");
        QCOMPARE(skillField(bench.document, "powder", "cost"), "4");
    }

    void filters_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QStringList>("ids");
        QTest::newRow("name") << "CLOSE" << QStringList{"tacking"};
        QTest::newRow("discipline") << "gunn" << QStringList{"powder"};
        QTest::newRow("not the mod's name") << "harb" << QStringList();
        QTest::newRow("more") << "cost>2" << QStringList{"rigging", "powder"};
        QTest::newRow("two words") << "sailing totalcost>=12" << QStringList{"rigging", "tacking"};
        QTest::newRow("data") << "speed=4" << QStringList{"knots", "splices"};
        QTest::newRow("in a column") << "requires:knot" << QStringList{"rigging"};
    }

    void filters()
    {
        QFETCH(QString, query);
        TableBench bench;
        click(*bench.panel.findChild<QLineEdit*>("filter"));
        typeText(query);
        QTEST(columnTexts(bench.view, 1), "ids");
    }

    void copiesABlockThatIsNoFormula()
    {
        TableBench bench;
        click(bench.view, bench.cell("knots", "name"));
        enter("=1+\"1\"");
        click(bench.view, bench.cell("knots", "name"));
        click(bench.view, bench.cell("rigging", "cost"), Qt::ShiftModifier);
        press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "\"'=1+\"\"1\"\"\"\tknots\tsailing\t2\r\nRigging\trigging\tsailing\t10\r\n");
    }

    void pastingEverythingBackChangesNothing()
    {
        TableBench bench({harbourMod, whalingMod});
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("Name\tId\t"));
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(bench.refusals, QStringList());
        QCOMPARE(bench.document.undoStack().count(), 0);
    }

    void pastesABlockAsOneStep()
    {
        TableBench bench;
        click(bench.view, bench.cell("rigging", "cost"));
        bench.paste("4\t2\t999\n\"1, 2, 3\"\t3\t999\n");
        QCOMPARE(bench.refusals, QStringList());
        QCOMPARE(skillField(bench.document, "rigging", "cost"), "4");
        QCOMPARE(skillField(bench.document, "tacking", "cost"), "[1, 2, 3]");
        QCOMPARE(bench.document.undoStack().count(), 1);
    }

    void oneValueFillsTheSelection()
    {
        TableBench bench;
        click(bench.view, bench.cell("rigging", "data.speed"));
        click(bench.view, bench.cell("powder", "data.speed"), Qt::ControlModifier);
        bench.paste("1.5");
        QCOMPARE(columnTexts(bench.view, bench.cell("knots", "data.speed").column()),
                 (QStringList{"4", "1.5", "", "4", "1.5"}));
        press(Qt::Key_Delete);
        QCOMPARE(skillField(bench.document, "powder", "data.speed"), "");
    }

    void idsAndTitlesSayWhereABlockGoes()
    {
        TableBench bench;
        click(bench.view, bench.cell("splices", "ranks"));
        bench.paste("Cost\tId\r\n7\tpowder\r\n8\tKNOTS\r\n");
        QCOMPARE(bench.refusals, QStringList());
        QCOMPARE(skillField(bench.document, "powder", "cost"), "7");
        QCOMPARE(skillField(bench.document, "knots", "cost"), "8");
    }

    void refusesABadOrOversizedBlockWhole()
    {
        TableBench bench;
        click(bench.view, bench.cell("splices", "cost"));
        bench.paste("5\nlots\n");
        bench.paste("1\n2\n3\n");
        QCOMPARE(bench.refusals.size(), 2);
        QVERIFY2(bench.refusals[0].contains("powder", Qt::CaseInsensitive), qPrintable(bench.refusals[0]));
        QVERIFY(bench.refusals[1].contains("3 rows"));
        QCOMPARE(bench.document.undoStack().count(), 0);
    }

    void statsAreColumns()
    {
        TableBench bench({talentsMod});
        QCOMPARE(bench.cell("inferno", "effects.harbour:damage").data().toString(), "+5/12/20%");
        click(bench.view, bench.cell("grit", "effects.harbour:crit"));
        enter("5%");
        QCOMPARE(skillField(bench.document, "grit", "effects"), "{crit: {percent: 5}}");
        click(bench.view, bench.cell("inferno", "effects.harbour:crit"));
        press(Qt::Key_Delete);
        QCOMPARE(skillField(bench.document, "inferno", "effects"), "{damage: {percent: [5, 12, 20]}}");
        bench.view.setFilter("damage>=10");
        QCOMPARE(columnTexts(bench.view, 1), (QStringList{"might", "vigour"}));

        bench.document.apply("Rename",
                             edit::setField(bench.document.snapshot(), {content::Kind::Stat, "harbour:damage"}, "name",
                                            content::Value::ofText("Harm")));
        QCOMPARE(bench.view.model()->headerData(bench.cell("might", "effects.harbour:damage").column(), Qt::Horizontal),
                 "Harm");
    }

    void pastingEveryNewFieldBackChangesNothing()
    {
        TableBench bench({talentsMod});
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(bench.refusals, QStringList());
        QCOMPARE(bench.document.undoStack().count(), 0);
    }

    void scalesASelectionAsOneStep()
    {
        TableBench bench({talentsMod});
        const int damage = bench.cell("might", "effects.harbour:damage").column();
        click(bench.view, bench.cell("might", "effects.harbour:damage"));
        click(bench.view, bench.cell("grit", "effects.harbour:damage"), Qt::ShiftModifier);
        enter("*1.1");
        QCOMPARE(columnTexts(bench.view, damage).mid(0, 4), (QStringList{"+11", "+22", "", "+1"}));
        QCOMPARE(bench.document.undoStack().count(), 1);

        click(bench.view, bench.cell("spark", "cost"));
        bench.document.selection().set(
            {{content::Kind::Skill, "harbour:flint"}, {content::Kind::Skill, "harbour:grit"}});
        enter("+2");
        QCOMPARE(skillField(bench.document, "flint", "cost"), "3");
        QCOMPARE(skillField(bench.document, "grit", "cost"), "3");
        QCOMPARE(skillField(bench.document, "grit", "ranks"), "1");
    }

    void takesAComputedColumn()
    {
        TableBench bench;
        const auto ranksTwice = [](const content::Content& content, int skill) {
            return editor::Cell{.text = QString::number(2 * content.skills[skill].ranks)};
        };
        bench.panel.model().showColumn({.path = "twice", .title = "Twice", .compute = ranksTwice}, "total");
        QCOMPARE(columnTexts(bench.view, 5), (QStringList{"6", "2", "2", "6", "2"}));
        bench.panel.model().hideColumn("twice");
        QVERIFY(!bench.cell("knots", "twice").isValid());
    }

    void hasTablesOfStatsAndTagsOnlyWhereThereAreAny()
    {
        {
            const Bench<editor::BalanceWorkspace, QWidget> plain;
            QVERIFY(!plain.panel.findChild<QTabBar*>()->isVisible());
        }
        Bench<editor::BalanceWorkspace, QWidget> bench({talentsMod});
        const auto table = [&] { return qobject_cast<QAbstractItemView*>(bench.panel.focusProxy()->focusProxy()); };
        bench.document.selection().reveal({content::Kind::Tag, "harbour:fire"});
        QCOMPARE(columnTexts(*table(), 6), (QStringList{"1", "3"}));
        bench.document.selection().reveal({content::Kind::Stat, "harbour:dps"});
        QCOMPARE(columnTexts(*table(), 7), (QStringList{"10", "5%", "10.5"}));

        click(*bench.panel.focusProxy()->findChild<QToolButton*>(QString(), Qt::FindDirectChildrenOnly));
        enter("Reach");
        QCOMPARE(fieldOf(bench.document, content::Kind::Stat, "reach", "name"), "Reach");
        QCOMPARE(bench.document.undoStack().count(), 1);
    }

    void addsADataColumn()
    {
        TableBench bench;
        click(bench.view, bench.cell("powder", "name"));
        click(*bench.panel.findChild<QToolButton*>("addDataColumn"));
        enter("damage");
        enter("12");
        QCOMPARE(skillField(bench.document, "powder", "data"), "{damage: 12}");
    }

    void keepsNamesInSightWhenScrolledSideways()
    {
        TableBench bench;
        bench.panel.resize(420, 400);
        const auto* names = bench.view.findChild<QTableView*>();
        click(bench.view, bench.cell("powder", "name"));
        QVERIFY(!names->isVisible());
        press(Qt::Key_End);
        QVERIFY(names->isVisible());
        QCOMPARE(names->visualRect(bench.cell("powder", "name")).top(),
                 bench.view.visualRect(bench.cell("powder", "cost")).top());
        for (int step = 0; step < 8; ++step)
            press(Qt::Key_Left);
        QVERIFY(bench.view.visualRect(bench.view.currentIndex()).left() >= names->width());
        press(Qt::Key_Home);
        QVERIFY(!names->isVisible());
    }

    void deletesWholeRows()
    {
        TableBench bench;
        bench.document.selection().set({{content::Kind::Skill, "harbour:powder"}});
        press(Qt::Key_Delete);
        QCOMPARE(bench.document.content().skills.size(), 4U);
    }

    void reordersRules()
    {
        const auto document = documentOf({harbourMod});
        editor::EntryTableModel rules(*document, content::Kind::Rule, {{"id"}, {"combine"}});
        editor::EntryTableView view(rules, editor::EntryTableView::Order::Draggable);
        showPanel(view);
        click(view, view.model()->index(0, 0));
        press(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(columnTexts(view, 0), (QStringList{"one_fire", "boil"}));
        QCOMPARE(view.currentIndex().row(), 1);

        const auto numberOf = [&](int row) {
            return view.verticalHeader()->mapTo(&view,
                                                QPoint(8, view.visualRect(view.model()->index(row, 0)).center().y()));
        };
        QTest::mousePress(view.windowHandle(), Qt::LeftButton, {}, numberOf(1));
        QTest::mouseMove(view.windowHandle(), numberOf(0));
        QTest::mouseMove(view.windowHandle(), numberOf(0) - QPoint(0, 6));
        QTest::mouseRelease(view.windowHandle(), Qt::LeftButton, {}, numberOf(0) - QPoint(0, 6));
        QCOMPARE(document->content().rules[0].id, "harbour:boil");
        QCOMPARE(view.verticalHeader()->visualIndex(0), 0);
    }
};

ESPALIER_TEST(BalanceTest)

} // namespace espalier::test

#include "balance_test.moc"
