#include "tests/editor/panels/driver.h"
#include "tests/editor/panels/inspector_bench.h"

#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace espalier::test {

/// The inspector on tags, stats, builds, webs and amounts by rank.
class RuleFormsTest : public QObject {
    Q_OBJECT

    using Kind = content::Kind;

    static QString problemInPopup()
    {
        const auto* problem = QApplication::activePopupWidget()->findChild<QLabel*>("problem");
        return problem->isVisible() ? problem->text() : QString();
    }

private Q_SLOTS:
    void keepsUnusedFieldsOutOfSightUntilAsked()
    {
        InspectorBench bench;
        bench.select("knots");
        for (const char* field : {"tags", "effects", "options", "neighbours", "start", "frame", "permanent"})
            QVERIFY2(!bench.cell(field).isValid(), field);
        auto& more = *bench.panel.findChild<QToolButton*>("moreFields");
        click(more);
        bench.open("permanent");
        click(more);
        QVERIFY(!bench.cell("tags").isValid());

        bench.select("powder");
        QVERIFY(bench.cell("permanent").isValid());
        bench.panel.editField("size");
        enter("l");
        QCOMPARE(skillField(bench.document, "powder", "size"), "large");
    }

    void hidesWhatAWebHasNoUseFor()
    {
        InspectorBench bench;
        bench.select("gunnery", Kind::Discipline);
        QVERIFY(bench.cell("slots").isValid());
        QVERIFY(!bench.cell("one_start").isValid());
        bench.open("shape");
        enter("w");
        for (const char* field : {"slots", "rows", "direction"})
            QVERIFY2(!bench.cell(field).isValid(), field);
        QVERIFY(bench.cell("one_start").isValid());
    }

    void listsWhatASkillLeadsToAndGoesThere()
    {
        InspectorBench bench;
        bench.select("knots");
        const QModelIndex leadsTo = cellShowing(bench.view, "Leads to").siblingAtColumn(1);
        QCOMPARE(leadsTo.data().toString(), "Rigging");
        click(bench.view, leadsTo);
        chooseMenuItem("Rigging");
        QCOMPARE(selectedIds(bench.document), QStringList{"harbour:rigging"});
    }

    void showsAndRemovesNeighboursThatTheOtherSideWrote()
    {
        InspectorBench bench({talentsMod});
        bench.select("vigour");
        QCOMPARE(bench.cell("neighbours").data().toString(), "Might");
        bench.open("neighbours");
        QCOMPARE(static_cast<QLineEdit*>(bench.view.indexWidget(bench.cell("neighbours")))->text(), "Might");
        enter("Grit");
        QCOMPARE(bench.refusals, QStringList());
        QCOMPARE(bench.cell("neighbours").data().toString(), "Grit");
        QCOMPARE(skillField(bench.document, "might", "neighbours"), "[grit]");
        QCOMPARE(bench.document.undoStack().count(), 1);
    }

    void offersToCreateATag()
    {
        InspectorBench bench({talentsMod});
        bench.select("flint");
        bench.open("tags");
        typeText("Fire, Stone Age");
        const auto* line = static_cast<QLineEdit*>(bench.view.indexWidget(bench.cell("tags")));
        QCOMPARE(columnTexts(*line->completer()->popup(), 0), QStringList{"Create the tag “Stone Age”"});
        QCOMPARE(bench.document.content().tags.size(), 2U);
        press(Qt::Key_Return);
        QCOMPARE(skillField(bench.document, "flint", "tags"), "[fire, stone_age]");
        QCOMPARE(fieldOf(bench.document, Kind::Tag, "stone_age", "name"), "Stone Age");
        QCOMPARE(bench.document.undoStack().count(), 1);
    }

    void showsTheLookThatATagGives()
    {
        InspectorBench bench({talentsMod});
        bench.select("inferno");
        QCOMPARE(bench.cell("frame").data().toString(), "Hexagon");
        QCOMPARE(bench.tag("color"), "from Keystone");
        bench.open("frame");
        enter("d");
        QCOMPARE(bench.tag("frame"), "");
        bench.open("frame");
        press(Qt::Key_Home);
        press(Qt::Key_Return);
        QCOMPARE(bench.tag("frame"), "from Keystone");
    }

    void pinsAtAPointInAWeb()
    {
        InspectorBench bench({talentsMod});
        bench.select("grit");
        bench.open("pin");
        enter("-16");
        QCOMPARE(skillField(bench.document, "grit", "pin"), "{x: -16, y: 0}");
        QCOMPARE(bench.cell("pin").data().toString(), "x -16, y 0");
    }

    void editsCountsByTagAndNestedAlternatives()
    {
        InspectorBench bench({talentsMod});
        bench.select("inferno");
        QCOMPARE(bench.cell("requires").data().toString(), "2 tagged Fire");
        bench.open("requires");
        enter("keys");
        press(Qt::Key_Return);
        QCOMPARE(skillField(bench.document, "inferno", "requires"),
                 "[{tag: fire, count: 2}, {tag: keystone, count: 1}]");

        QCOMPARE(bench.cell("requires_any").data().toString(), "Spark and Tinder, Flint");
        bench.open("requires_any");
        enter("stan");
        clickInPopup("With the row above, row 4");
        clickInPopup("Done");
        QCOMPARE(skillField(bench.document, "inferno", "requires_any"), "[[spark, tinder], [flint, stance]]");
    }

    void asksForTheFirstRankWhereTheTopOneIsUsual()
    {
        InspectorBench bench({talentsMod});
        bench.select("tinder");
        bench.open("requires");
        clickInPopup("Rank or count, row 1");
        press(Qt::Key_Up);
        clickInPopup("Done");
        QCOMPARE(skillField(bench.document, "tinder", "requires"), "[{skill: spark, rank: 1}]");
    }

    void aCostGoesFromANumberToPoolsAndBack()
    {
        InspectorBench bench({talentsMod});
        bench.select("spark");
        bench.open("cost");
        press(Qt::Key_Down, Qt::AltModifier);
        QVERIFY(QApplication::activePopupWidget());
        typeText("gems");
        clickInPopup("Cost, row 2");
        enter("10 * rank");
        QCOMPARE(skillField(bench.document, "spark", "cost").remove(u'\''), "{points: 1, gems: 10 * rank}");
        QCOMPARE(bench.cell("cost").data().toString(), "points: 1, gems: (10 * rank)");

        bench.open("cost");
        clickInPopup("Remove, row 2");
        clickInPopup("Done");
        QCOMPARE(skillField(bench.document, "spark", "cost"), "1");
    }

    void needsAndPointsSpentDifferByRank()
    {
        InspectorBench bench({talentsMod});
        bench.select("spark");
        bench.open("needs");
        typeText("fame");
        clickInPopup("At least, row 1");
        enter("5, 10, 15");
        QCOMPARE(bench.cell("needs").data().toString(), "fame ≥ 5/10/15");
        bench.open("min_spent");
        enter("2 * rank");
        QCOMPARE(bench.document.content().skills[3].minSpent.wholeAt(3), 6);
    }

    void editsEffectsAndCreatesAStat()
    {
        InspectorBench bench({talentsMod});
        bench.select("inferno");
        QCOMPARE(bench.cell("effects").data().toString(), "Critical chance +2, Damage +5/12/20%");
        bench.open("effects");
        enter("Reach");
        clickInPopup("Times, row 3");
        typeText("1.5 +* 2");
        QCOMPARE(problemInPopup().left(9), "Column 6:");
        press(Qt::Key_A, Qt::ControlModifier);
        enter("1.5");
        QCOMPARE(skillField(bench.document, "inferno", "effects"),
                 "{crit: 2, damage: {percent: [5, 12, 20]}, reach: {times: 1.5}}");
        QCOMPARE(bench.document.undoStack().count(), 1);
    }

    void editsOptionsWithTheirEffectsAndIcons()
    {
        InspectorBench bench({talentsMod});
        bench.select("stance");
        bench.open("options");
        typeText("Iron Will");
        clickInPopup("Effects, row 3");
        enter("crit");
        clickInPopup("Add, row 1");
        enter("3");
        clickInPopup("Icon, row 3");
        enter("anchor");
        QCOMPARE(bench.refusals, QStringList());
        const content::Content& content = bench.document.content();
        const std::vector<content::Option>& options = content.skills.back().options;
        QCOMPARE(options.size(), 3U);
        QCOMPARE(options[2].id, "iron_will");
        QCOMPARE(options[2].effects.size(), 1U);
        QCOMPARE(options[2].effects[0].add->at(1), 3.0);
        QVERIFY(content.bytesOf(options[2].icon));
        QCOMPARE(options[0].description, "Hit hard.\nOften.");
        QCOMPARE(options[0].effects.at(0).times->at(1), 1.2);
    }

    void checksAndCompletesAFormula()
    {
        InspectorBench bench({talentsMod});
        bench.select("dps", Kind::Stat);
        QVERIFY(!bench.cell("base").isValid());
        QCOMPARE(bench.cell("formula").data().toString(), "damage * (1 + crit / 100)");
        bench.open("formula");
        typeText("2 * zzz");
        const auto* note = bench.panel.findChild<QLabel*>("mistake");
        QVERIFY(note->isVisible());
        QVERIFY2(note->text().startsWith("Column 5: there is no stat"), qPrintable(note->text()));

        press(Qt::Key_A, Qt::ControlModifier);
        enter("sq");
        enter("Critical");
        enter(")");
        QCOMPARE(fieldOf(bench.document, Kind::Stat, "dps", "formula").remove(u'\''), "sqrt(crit)");
    }

    void editsABuild()
    {
        InspectorBench bench({talentsMod});
        bench.select("pyro", Kind::Build);
        QCOMPARE(bench.cell("take").data().toString(), "Spark ×3, Tinder");
        QCOMPARE(bench.cell("expect").data().toString(), "DPS ≥ 12");
        bench.open("take");
        enter("focus");
        clickInPopup("Move up, row 3");
        clickInPopup("Done");
        QCOMPARE(fieldOf(bench.document, Kind::Build, "pyro", "take"), "[spark, spark, spark, stance/focus, tinder]");

        bench.open("have");
        enter("fame: 4");
        QCOMPARE(fieldOf(bench.document, Kind::Build, "pyro", "have"), "{points: 30, fame: 4}");
        bench.open("expect");
        enter("crit");
        clickInPopup("Must be, row 2");
        enter("< 50");
        QCOMPARE(bench.cell("expect").data().toString(), "DPS ≥ 12, Critical chance < 50");
    }

    void editsCastModesAndRecipes()
    {
        InspectorBench bench;
        bench.document.selection().set({{Kind::Spellbar, {}}});
        bench.open("modes");
        typeText("On Self");
        clickInPopup("Key, row 1");
        enter("z");
        QCOMPARE(bench.cell("modes").data().toString(), "On Self (Z)");

        bench.select("scald", Kind::Spell);
        bench.open("mode");
        enter("main, on_self");
        QCOMPARE(fieldOf(bench.document, Kind::Spell, "scald", "mode"), "[main, on_self]");
        bench.open("recipe");
        enter("fire, wat");
        press(Qt::Key_Return);
        QCOMPARE(bench.cell("recipe").data().toString(), "Steam + (Fire or Water)");
    }
};

ESPALIER_TEST(RuleFormsTest)

} // namespace espalier::test

#include "rule_forms_test.moc"
