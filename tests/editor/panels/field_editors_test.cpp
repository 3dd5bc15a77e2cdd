#include "tests/editor/panels/driver.h"
#include "tests/editor/panels/inspector_bench.h"
#include "tests/support/scratch.h"

#include <QAbstractButton>
#include <QColorDialog>
#include <QCompleter>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

namespace espalier::test {

class FieldEditorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void completesIdsByAnyPartOfTheName()
    {
        InspectorBench bench;
        bench.select("powder");
        bench.open("excludes");
        typeText("clos");
        const auto* line = static_cast<QLineEdit*>(bench.view.indexWidget(bench.cell("excludes")));
        QVERIFY(line->completer()->popup()->isVisible());
        QCOMPARE(columnTexts(*line->completer()->popup(), 0), QStringList{"Close Tacking"});
        press(Qt::Key_Down);
        enter(", spl");
        QCOMPARE(skillField(bench.document, "powder", "excludes"), "[tacking, splices]");
        QVERIFY(!bench.view.indexWidget(bench.cell("excludes")));
        QCOMPARE(bench.document.undoStack().count(), 1);
    }

    void choosesFromLists()
    {
        InspectorBench bench;
        bench.select("tacking");
        bench.open("tier");
        press(Qt::Key_End);
        press(Qt::Key_Return);
        QCOMPARE(skillField(bench.document, "tacking", "tier"), "master");
        bench.open("visible");
        enter("o");
        QCOMPARE(skillField(bench.document, "tacking", "visible"), "owned");
        bench.select("splices");
        bench.open("discipline");
        enter("g");
        QCOMPARE(skillField(bench.document, "splices", "discipline"), "gunnery");
    }

    void editsPrerequisitesWithRanks()
    {
        InspectorBench bench;
        bench.select("tacking");
        bench.open("requires");
        enter("splic");
        press(Qt::Key_Tab);
        typeText("2");
        clickInPopup("Remove, row 1");
        press(Qt::Key_Return);
        QVERIFY(!QApplication::activePopupWidget());
        QCOMPARE(skillField(bench.document, "tacking", "requires"), "[{skill: splices, rank: 2}]");
        QCOMPARE(bench.cell("requires").data().toString(), "Splices (rank 2)");
        QCOMPARE(bench.document.undoStack().count(), 1);

        bench.open("requires");
        clickInPopup("No arrow, row 1");
        QVERIFY(skillField(bench.document, "tacking", "requires").contains("draw: badge"));
        press(Qt::Key_Escape);
        QVERIFY(!skillField(bench.document, "tacking", "requires").contains("badge"));
    }

    void tabPassesOverTheButtonsThatRemoveARow()
    {
        InspectorBench bench;
        bench.select("boil", content::Kind::Rule);
        bench.open("combine");
        typeText("steam");
        press(Qt::Key_Escape); // the suggestions
        press(Qt::Key_Tab);
        QCOMPARE(QApplication::activePopupWidget()->focusWidget()->accessibleName().section(u',', -1), " row 4");
        press(Qt::Key_Return);
        QCOMPARE(fieldOf(bench.document, content::Kind::Rule, "boil", "combine"), "[fire, water, steam]");
    }

    void editsNeedsAndPins()
    {
        InspectorBench bench;
        bench.select("powder");
        bench.open("needs");
        enter("fame");
        QCOMPARE(skillField(bench.document, "powder", "needs"), "{fame: 1}");
        bench.open("needs");
        clickInPopup("Counter, row 1");
        press(Qt::Key_Tab);
        enter("12");
        QCOMPARE(skillField(bench.document, "powder", "needs"), "{fame: 12}");

        bench.open("pin");
        enter("4");
        QCOMPARE(skillField(bench.document, "powder", "pin"), "{slot: 4}");
    }

    void aNeedMayBeTypedWhole()
    {
        for (const QString& typed : QStringList{"fame:5", "fame: 5", "fame 5", "fame=5"}) {
            InspectorBench bench;
            bench.select("powder");
            bench.open("needs");
            enter(typed);
            QCOMPARE(skillField(bench.document, "powder", "needs"), "{fame: 5}");
        }
    }

    void editsTiers()
    {
        InspectorBench bench;
        bench.select("sailing", content::Kind::Discipline);
        bench.open("tiers");
        typeText("Old Salt");
        press(Qt::Key_Tab);
        press(Qt::Key_Tab);
        typeText("15");
        clickInPopup("Needs, row 3");
        enter("fame");
        clickInPopup("Move up, row 3");
        clickInPopup("Done");

        const auto& tiers = bench.document.content().disciplines[0].tiers;
        QCOMPARE(tiers.size(), 3U);
        QCOMPARE(tiers[1].id, "old_salt");
        QCOMPARE(tiers[1].name, "Old Salt");
        QCOMPARE(tiers[1].minSpent, 15);
        QCOMPARE(tiers[1].needs.size(), 1U);
        QVERIFY(textOf(bench.document).contains("{id: deckhand}"));
    }

    void aListWithABadCellStaysOpenAndSaysWhy()
    {
        InspectorBench bench;
        bench.select("sailing", content::Kind::Discipline);
        bench.open("tiers");
        typeText("Old Salt");
        press(Qt::Key_Tab);
        typeText("top tier");
        clickInPopup("Done");
        const QWidget* popup = QApplication::activePopupWidget();
        QVERIFY(popup);
        const auto* problem = popup->findChild<QLabel*>("problem");
        QVERIFY(problem->isVisible());
        QVERIFY(problem->text().contains("top tier"));
        QCOMPARE(popup->focusWidget()->accessibleName(), "Id, row 3");

        press(Qt::Key_A, Qt::ControlModifier);
        typeText("top");
        QVERIFY(!problem->isVisible());
        press(Qt::Key_Return);
        QVERIFY(!QApplication::activePopupWidget());
        QCOMPARE(bench.document.content().disciplines[0].tiers.back().id, "top");
        QCOMPARE(bench.refusals, QStringList());
        QCOMPARE(bench.document.undoStack().count(), 1);
    }

    void aClickOutsideKeepsTheValidPartOfAList()
    {
        InspectorBench bench;
        bench.select("tacking");
        bench.open("requires");
        clickInPopup("Skill, row 1");
        press(Qt::Key_End);
        typeText("zz");
        clickInPopup("Skill, row 2");
        typeText("zzz");
        clickInPopup("Skill, row 3");
        enter("powder");
        press(Qt::Key_Return);
        QVERIFY(QApplication::activePopupWidget());

        click(*QApplication::activePopupWidget(), {-20, -20});
        QVERIFY(!QApplication::activePopupWidget());
        QCOMPARE(skillField(bench.document, "tacking", "requires"), "[rigging, powder]");
        QCOMPARE(bench.refusals.size(), 1);
    }

    void aListStillFitsItsPopupAfterARowIsRemoved()
    {
        InspectorBench bench;
        bench.select("tacking");
        bench.open("requires");
        clickInPopup("Remove, row 1");
        const auto* area = QApplication::activePopupWidget()->findChild<QScrollArea*>();
        QCOMPARE(area->widget()->size(), area->viewport()->size());
    }

    void theIconSearchPutsAnExactNameFirst()
    {
        InspectorBench bench;
        bench.select("knots");
        bench.open("icon");
        enter("Sword");
        QCOMPARE(skillField(bench.document, "knots", "icon"), "icons/sword.svg");
        bench.open("icon");
        enter("crossed_sw");
        QCOMPARE(skillField(bench.document, "knots", "icon"), "icons/crossed_swords.svg");
    }

    void editsDependencies()
    {
        InspectorBench bench({harbourMod, whalingMod});
        bench.open("depends");
        clickInPopup("Version, row 1");
        enter(">=1.0");
        QCOMPARE(fieldOf(bench.document, content::Kind::Mod, "whaling", "depends").remove(u'\''),
                 "[{id: harbour, version: >=1.0}]");
        bench.open("optional_depends");
        enter("magic");
        QCOMPARE(fieldOf(bench.document, content::Kind::Mod, "whaling", "optional_depends"), "[magic]");
    }

    void editsARulesParts()
    {
        InspectorBench bench;
        bench.select("boil", content::Kind::Rule);
        bench.open("combine");
        enter("fire, wat");
        press(Qt::Key_Return);
        QCOMPARE(bench.cell("combine").data().toString(), "Fire + Water + (Fire or Water)");
    }

    void changesARulesType()
    {
        InspectorBench bench;
        bench.select("boil", content::Kind::Rule);
        bench.open("limit");
        enter("water");
        QVERIFY(textOf(bench.document).contains("{id: boil, limit: [water]}"));
    }

    void editsKeysColoursAndFlags()
    {
        InspectorBench bench;
        bench.select("water", content::Kind::Element);
        bench.open("key");
        enter("tr");
        QCOMPARE(bench.document.content().elements[1].key, "R");

        bench.open("color");
        press(Qt::Key_Down, Qt::AltModifier);
        auto* dialog = bench.panel.findChild<QColorDialog*>();
        QVERIFY(dialog);
        dialog->setCurrentColor(QColor(0x12, 0x34, 0x56));
        press(Qt::Key_Return);
        QCOMPARE(bench.document.content().elements[1].color, "#123456");

        bench.open("locked");
        QVERIFY(bench.document.content().elements[1].locked);
        press(Qt::Key_Space);
        QVERIFY(!bench.document.content().elements[1].locked);
    }

    void writesSeveralLines()
    {
        InspectorBench bench;
        bench.select("knots");
        bench.open("description");
        typeText("One");
        press(Qt::Key_Return, Qt::ShiftModifier);
        enter("Two");
        QCOMPARE(bench.document.content().skills[0].description, "One\nTwo");
    }

    void picksABuiltInIconAndThenTheModsOwn()
    {
        InspectorBench bench;
        bench.select("knots");
        bench.open("icon");
        enter("anchor");
        QCOMPARE(skillField(bench.document, "knots", "icon"), "icons/anchor.svg");
        QVERIFY(bench.document.content().bytesOf(bench.document.content().skills[0].icon));

        bench.select("powder");
        bench.open("icon");
        auto* grid = QApplication::activePopupWidget()->findChild<QAbstractItemView*>();
        QCOMPARE(columnTexts(*grid, 0).count("anchor"), 1);
        click(*grid, grid->model()->index(0, 0));
        QCOMPARE(skillField(bench.document, "powder", "icon"), "icons/anchor.svg");

        bench.open("icon");
        clickInPopup("No Icon");
        QCOMPARE(skillField(bench.document, "powder", "icon"), "");
    }

    void picksAnIconFile()
    {
        const Scratch folder{{"keg.svg", redSquare}};
        InspectorBench bench;
        bench.select("powder");
        bench.open("icon");
        clickInPopup("From a File…");
        auto* dialog = bench.panel.findChild<QFileDialog*>();
        QVERIFY(dialog);
        dialog->findChild<QLineEdit*>()->setText(folder.path("keg.svg"));
        press(Qt::Key_Return);
        QCOMPARE(skillField(bench.document, "powder", "icon"), "icons/keg.svg");
    }
};

ESPALIER_TEST(FieldEditorsTest)

} // namespace espalier::test

#include "field_editors_test.moc"
