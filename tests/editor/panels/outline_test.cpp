#include "editor/panels/outline_panel.h"
#include "tests/editor/panels/driver.h"
#include "tests/support/scratch.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QMainWindow>
#include <QSignalSpy>
#include <QToolButton>
#include <QTreeView>

namespace espalier::test {

class OutlineTest : public QObject {
    Q_OBJECT

    using OutlineBench = Bench<editor::OutlinePanel, QTreeView>;

private Q_SLOTS:
    void listsEverything()
    {
        const OutlineBench bench({harbourMod, whalingMod});
        QCOMPARE(columnTexts(bench.view, 0),
                 (QStringList{"Whaling", "Sailing", "Gunnery", "Spellbar", "Elements", "Rules", "Spells"}));
        QCOMPARE(columnTexts(bench.view, 0, cellShowing(bench.view, "Gunnery")), (QStringList{"Powder", "Harpoon"}));
        QCOMPARE(cellShowing(bench.view, "Powder").data(editor::Cell::tagRole).toString(), "harbour");
    }

    void listsOnlyTheKindsThatTheModHas()
    {
        const OutlineBench bench({talentsMod});
        QCOMPARE(columnTexts(bench.view, 0),
                 (QStringList{"Talents", "Passives", "Talents", "Tags", "Stats", "Builds"}));
    }

    void reordersRenamesAndDeletesAStat()
    {
        OutlineBench bench({talentsMod});
        bench.document.selection().set({{content::Kind::Stat, "harbour:damage"}});
        press(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(columnTexts(bench.view, 0, cellShowing(bench.view, "Stats")),
                 (QStringList{"Critical chance", "Damage", "DPS"}));
        press(Qt::Key_F2, Qt::ShiftModifier);
        enter("harm");
        QCOMPARE(skillField(bench.document, "might", "effects"), "{harm: 10}");

        bench.document.selection().set({{content::Kind::Stat, "harbour:dps"}});
        press(Qt::Key_Delete);
        QCOMPARE(fieldOf(bench.document, content::Kind::Build, "pyro", "expect"), "{}");
    }

    void keepsInStepWithTheSelection()
    {
        OutlineBench bench;
        const QSignalSpy reveals(&bench.document.selection(), &editor::Selection::revealRequested);
        click(bench.view, cellShowing(bench.view, "Rigging"));
        QCOMPARE(reveals.count(), 1);
        click(bench.view, cellShowing(bench.view, "Knots"), Qt::ControlModifier);
        QCOMPARE(selectedIds(bench.document), (QStringList{"harbour:rigging", "harbour:knots"}));

        bench.document.selection().set({{content::Kind::Element, "harbour:water"}});
        QCOMPARE(bench.view.selectionModel()->selectedRows(), QModelIndexList{cellShowing(bench.view, "Water")});
        QVERIFY(bench.view.isExpanded(cellShowing(bench.view, "Elements")));
    }

    void filtersWithoutChangingTheSelection()
    {
        OutlineBench bench;
        click(bench.view, cellShowing(bench.view, "Powder"));
        click(*bench.panel.findChild<QLineEdit*>("filter"));
        typeText("tack");
        QCOMPARE(columnTexts(bench.view, 0), QStringList{"Sailing"});
        QCOMPARE(columnTexts(bench.view, 0, cellShowing(bench.view, "Sailing")), QStringList{"Close Tacking"});
        QCOMPARE(selectedIds(bench.document), QStringList{"harbour:powder"});
        press(Qt::Key_Escape);
        QCOMPARE(bench.view.selectionModel()->selectedRows(), QModelIndexList{cellShowing(bench.view, "Powder")});
    }

    void aNameMayFilterItsOwnRowAway_data()
    {
        QTest::addColumn<bool>("byEnter");
        QTest::newRow("Enter") << true;
        QTest::newRow("a click elsewhere") << false;
    }

    void aNameMayFilterItsOwnRowAway()
    {
        QFETCH(const bool, byEnter);
        QTest::failOnWarning(QRegularExpression("QAbstractItemView"));
        OutlineBench bench;
        auto& filter = *bench.panel.findChild<QLineEdit*>("filter");
        click(filter);
        typeText("close");
        click(bench.view, cellShowing(bench.view, "Close Tacking"));
        press(Qt::Key_F2);
        typeText("Beating");
        byEnter ? press(Qt::Key_Return) : click(filter);
        QTRY_COMPARE(skillField(bench.document, "tacking", "name"), "Beating");
        QCOMPARE(columnTexts(bench.view, 0), QStringList());
        QCOMPARE(bench.view.hasFocus(), byEnter);

        filter.clear();
        click(bench.view, cellShowing(bench.view, "Beating"));
        press(Qt::Key_F2);
        enter("Wearing");
        QCOMPARE(skillField(bench.document, "tacking", "name"), "Wearing");
    }

    void showsAMatchAddedUnderAHiddenDiscipline()
    {
        OutlineBench bench;
        click(*bench.panel.findChild<QLineEdit*>("filter"));
        typeText("keg");
        for (const auto& [id, name] : {std::pair("fuse", "Fuse"), {"keg", "Keg"}}) {
            const content::Value skill = content::Value::ofMap({{"id", content::Value::ofText(id)},
                                                                {"name", content::Value::ofText(name)},
                                                                {"discipline", content::Value::ofText("gunnery")}});
            bench.document.apply(
                "Add", edit::addEntries(bench.document.snapshot(), content::Kind::Skill, {&skill, 1})->snapshot);
        }
        QTRY_COMPARE(columnTexts(bench.view, 0), QStringList{"Gunnery"});
        QCOMPARE(columnTexts(bench.view, 0, cellShowing(bench.view, "Gunnery")), QStringList{"Keg"});
    }

    void addsASkillWhoseIdFollowsItsFirstName()
    {
        OutlineBench bench;
        click(bench.view, cellShowing(bench.view, "Powder"));
        press(Qt::Key_Insert);
        enter("Chain Shot");
        QCOMPARE(skillField(bench.document, "chain_shot", "discipline"), "gunnery");
        QVERIFY(!textOf(bench.document).contains("new_skill"));
        QCOMPARE(selectedIds(bench.document), QStringList{"harbour:chain_shot"});
        QCOMPARE(bench.document.undoStack().count(), 1);

        press(Qt::Key_F2);
        enter("Bar Shot");
        QCOMPARE(skillField(bench.document, "chain_shot", "name"), "Bar Shot");
    }

    void addsEveryOtherKind()
    {
        OutlineBench bench;
        for (const auto& [kind, item] : {std::pair(content::Kind::Discipline, "Add Discipline"),
                                         {content::Kind::Tag, "Add Tag"},
                                         {content::Kind::Stat, "Add Stat"},
                                         {content::Kind::Build, "Add Build"},
                                         {content::Kind::Element, "Add Element"},
                                         {content::Kind::Rule, "Add Rule"},
                                         {content::Kind::Spell, "Add Spell"}}) {
            click(*bench.panel.findChildren<QToolButton*>(Qt::FindDirectChildrenOnly).first());
            chooseMenuItem(QString::fromLatin1(item));
            enter("Fresh One");
            QCOMPARE(fieldOf(bench.document, kind, "fresh_one", "name"), "Fresh One");
        }
        QVERIFY(!content::hasErrors(bench.document.content().problems));
    }

    void changesAnId()
    {
        OutlineBench bench;
        click(bench.view, cellShowing(bench.view, "Knots"));
        press(Qt::Key_F2, Qt::ShiftModifier);
        enter("bends");
        QCOMPARE(skillField(bench.document, "rigging", "requires"), "[bends]");
    }

    void deletesAndJoins()
    {
        OutlineBench bench;
        click(bench.view, cellShowing(bench.view, "Rigging"));
        press(Qt::Key_Delete);
        QVERIFY(!cellShowing(bench.view, "Rigging").isValid());
        QCOMPARE(bench.document.content().skills[1].requiresAll.size(), 0U);
        QCOMPARE(selectedIds(bench.document), QStringList());
        QVERIFY(!bench.view.selectionModel()->hasSelection());

        bench.document.undoStack().undo();
        click(bench.view, cellShowing(bench.view, "Rigging"));
        press(Qt::Key_Delete, Qt::ShiftModifier);
        QCOMPARE(skillField(bench.document, "tacking", "requires"), "[knots]");
    }

    void renamingWhileAnEditorIsOpenGoesOnInIt()
    {
        QTest::failOnWarning(QRegularExpression("edit"));
        OutlineBench bench;
        click(bench.view, cellShowing(bench.view, "Powder"));
        press(Qt::Key_F2);
        typeText("Gun");
        bench.panel.findChild<QAction*>("rename")->trigger();
        enter("cotton");
        QCOMPARE(skillField(bench.document, "powder", "name"), "Guncotton");
    }

    void restoresWhatTheModDeletesOfAnother()
    {
        OutlineBench bench({harbourMod, whalingMod});
        click(bench.view, cellShowing(bench.view, "Rigging"));
        press(Qt::Key_Delete);
        const QModelIndex deleted = cellShowing(bench.view, "Rigging");
        QCOMPARE(deleted.parent().data().toString(), "Deleted");
        QVERIFY(deleted.data(Qt::ForegroundRole).isValid());
        QVERIFY(!(deleted.flags() & Qt::ItemIsEditable));

        click(bench.view, deleted);
        press(Qt::Key_Return);
        QCOMPARE(skillField(bench.document, "tacking", "requires"), "[rigging]");
        QCOMPARE(selectedIds(bench.document), QStringList{"harbour:rigging"});
        QVERIFY(!cellShowing(bench.view, "Deleted").isValid());
    }

    void itsKeysGoBeforeTheWindows()
    {
        OutlineBench bench;
        QAction windowsDelete;
        windowsDelete.setShortcut(Qt::Key_Delete);
        bench.panel.addAction(&windowsDelete);
        const QSignalSpy triggers(&windowsDelete, &QAction::triggered);
        click(bench.view, cellShowing(bench.view, "Powder"));
        press(Qt::Key_Delete);
        QCOMPARE(triggers.count(), 0);
        QVERIFY(!cellShowing(bench.view, "Powder").isValid());
    }

    void takesAnIconDroppedOnARow()
    {
        const Scratch folder{{"keg.svg", redSquare}};
        OutlineBench bench;
        QVERIFY(dropFile(*bench.view.viewport(), bench.view.visualRect(cellShowing(bench.view, "Powder")).center(),
                         folder.path("keg.svg")));
        QCOMPARE(skillField(bench.document, "powder", "icon"), "icons/keg.svg");
    }

    void restsBehindAnotherTab()
    {
        const auto document = documentOf({harbourMod});
        QMainWindow window;
        std::array<QDockWidget, 2> docks;
        auto* panel = new editor::OutlinePanel(*document);
        docks[0].setWidget(panel);
        window.addDockWidget(Qt::LeftDockWidgetArea, &docks[0]);
        window.tabifyDockWidget(&docks[0], &docks[1]);
        showPanel(window);
        docks[1].raise();
        const auto& view = *panel->findChild<QTreeView*>();
        QTRY_VERIFY(view.visibleRegion().isEmpty());

        const content::Target powder{content::Kind::Skill, "harbour:powder"};
        document->apply("Rename",
                        edit::setField(document->snapshot(), powder, "name", content::Value::ofText("Sulphur")));
        document->selection().set({powder});
        QVERIFY(settle(*document));
        QVERIFY(cellShowing(view, "Powder").isValid());

        const std::vector<std::string> gone{"harbour:tacking"};
        document->apply("Delete", edit::removeEntries(document->snapshot(), content::Kind::Skill, gone));
        view.selectionModel()->select(cellShowing(view, "Close Tacking"), QItemSelectionModel::ClearAndSelect);
        QVERIFY(!selectedIds(*document).contains("harbour:tacking"));
        document->selection().set({powder});

        docks[0].raise();
        QTRY_VERIFY(cellShowing(view, "Sulphur").isValid());
        QTRY_COMPARE(view.selectionModel()->selectedRows(), QModelIndexList{cellShowing(view, "Sulphur")});
    }
};

ESPALIER_TEST(OutlineTest)

} // namespace espalier::test

#include "outline_test.moc"
