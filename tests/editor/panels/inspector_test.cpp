#include "tests/editor/panels/driver.h"
#include "tests/editor/panels/inspector_bench.h"
#include "tests/support/scratch.h"

#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTextDocumentFragment>

namespace espalier::test {

class InspectorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsTheModWhenNothingIsSelected()
    {
        InspectorBench bench;
        QCOMPARE(bench.panel.findChild<QLabel*>("title")->text(), "Harbour");
        bench.open("version");
        enter("1.10");
        QCOMPARE(bench.document.content().mods[0].version, "1.10");
    }

    void appliesTypingAtOnceAsOneUndoStep()
    {
        InspectorBench bench;
        bench.select("knots");
        bench.open("name");
        typeText("Hitch");
        QCOMPARE(skillField(bench.document, "knots", "name"), "Hitch");
        enter(" knots");
        QCOMPARE(skillField(bench.document, "knots", "name"), "Hitch knots");
        QCOMPARE(bench.document.undoStack().count(), 1);

        bench.open("name");
        enter("Bends");
        QCOMPARE(bench.document.undoStack().count(), 2);
    }

    void escapeTakesBackWhatWasTyped()
    {
        InspectorBench bench;
        const QString before = textOf(bench.document);
        bench.select("knots");
        bench.open("cost");
        typeText("77");
        QCOMPARE(skillField(bench.document, "knots", "cost"), "77");
        press(Qt::Key_Escape);
        QCOMPARE(textOf(bench.document), before);
        QVERIFY(!bench.document.undoStack().canUndo());
    }

    void erasingOnTheWayLosesNoComment()
    {
        InspectorBench bench;
        const QString before = textOf(bench.document);
        bench.select("knots");
        bench.open("cost");
        press(Qt::Key_Backspace);
        enter("5");
        QCOMPARE(textOf(bench.document), QString(before).replace("cost: 2 #", "cost: 5 #"));
    }

    void aRefusedValueLeavesTheOldOne()
    {
        InspectorBench bench;
        bench.select("knots");
        bench.open("cost");
        typeText("5x");
        QVERIFY(bench.refusals.isEmpty());
        press(Qt::Key_Return);
        QCOMPARE(bench.refusals.size(), 1);
        QCOMPARE(skillField(bench.document, "knots", "cost"), "2");
    }

    void worksByKeyboardAlone()
    {
        InspectorBench bench;
        bench.select("powder");
        while (bench.view.currentIndex().siblingAtColumn(1) != bench.cell("cost"))
            press(Qt::Key_Down);
        typeText("12");
        press(Qt::Key_Tab);
        enter("4");
        QCOMPARE(skillField(bench.document, "powder", "cost"), "12");
        QCOMPARE(skillField(bench.document, "powder", "ranks"), "4");
        press(Qt::Key_Delete);
        QCOMPARE(skillField(bench.document, "powder", "ranks"), "1");
        QVERIFY(!bench.panel.findChild<QLabel*>("footnote")->text().isEmpty());
    }

    void editsManyAtOnce()
    {
        InspectorBench bench;
        bench.document.selection().set(
            {{content::Kind::Skill, "harbour:knots"}, {content::Kind::Skill, "harbour:rigging"}});
        QCOMPARE(bench.cell("cost").data().toString(), "Mixed");
        QCOMPARE(bench.cell("discipline").data().toString(), "Sailing");
        QVERIFY(!(bench.cell("id").flags() & Qt::ItemIsEditable));

        bench.open("cost");
        press(Qt::Key_Return);
        QCOMPARE(bench.document.undoStack().count(), 0);
        bench.open("cost");
        enter("6");
        QCOMPARE(skillField(bench.document, "knots", "cost"), "6");
        QCOMPARE(skillField(bench.document, "rigging", "cost"), "6");
        QCOMPARE(bench.document.undoStack().count(), 1);
    }

    void anOpenEditorOutlastsOtherEditsButNotItsEntry()
    {
        InspectorBench bench;
        bench.select("knots");
        bench.open("id");
        typeText("ben");
        bench.document.apply("Elsewhere",
                             edit::setField(bench.document.snapshot(), {content::Kind::Skill, "harbour:knots"},
                                            "data.reach", content::Value::ofInteger(1)));
        QCOMPARE(static_cast<QLineEdit*>(bench.view.indexWidget(bench.cell("id")))->text(), "ben");

        bench.select("powder");
        QVERIFY(!bench.view.indexWidget(bench.cell("id")));
        QCOMPARE(bench.document.undoStack().count(), 1);
    }

    void changesAnIdAndItsReferences()
    {
        InspectorBench bench;
        bench.select("knots");
        bench.open("id");
        enter("bends");
        QCOMPARE(skillField(bench.document, "rigging", "requires"), "[bends]");
        QCOMPARE(skillField(bench.document, "bends", "aliases"), "[knots]");
        QCOMPARE(selectedIds(bench.document), QStringList{"harbour:bends"});
    }

    void addsRenamesAndRemovesData()
    {
        InspectorBench bench;
        bench.select("powder");
        click(bench.view, bench.model().newKeyIndex());
        enter("damage");
        enter("1.5, 2");
        QCOMPARE(skillField(bench.document, "powder", "data"), "{damage: [1.5, 2]}");

        press(Qt::Key_F2, Qt::ShiftModifier);
        enter("blast");
        QCOMPARE(skillField(bench.document, "powder", "data"), "{blast: [1.5, 2]}");

        bench.revert("data.blast");
        QVERIFY(!textOf(bench.document).contains("blast"));
        QVERIFY(!bench.cell("data.blast").isValid());
    }

    void erasingADataValueLeavesItsEditorOpen()
    {
        InspectorBench bench;
        bench.select("knots");
        bench.open("data.speed");
        press(Qt::Key_Backspace);
        enter("6");
        QCOMPARE(skillField(bench.document, "knots", "data"), "{speed: 6}");
    }

    void marksInheritedValuesAndGoesBackToThem()
    {
        InspectorBench bench;
        bench.select("splices");
        QCOMPARE(bench.tag("cost"), "inherited");
        QCOMPARE(bench.tag("data.speed"), "inherited");
        QVERIFY(bench.cell("cost").data(Qt::ToolTipRole).toString().contains("Inherited from Knots"));

        bench.open("cost");
        enter("9");
        QCOMPARE(bench.tag("cost"), "");
        bench.revert("cost");
        QCOMPARE(bench.tag("cost"), "inherited");
        QCOMPARE(skillField(bench.document, "splices", "cost"), "2");
    }

    void patchesAnotherModsSkillAndReverts()
    {
        InspectorBench bench({harbourMod, whalingMod});
        bench.select("powder");
        QVERIFY(bench.panel.findChild<QLabel*>("subtitle")->text().contains("Harbour"));
        QVERIFY(!(bench.cell("id").flags() & Qt::ItemIsEditable));

        bench.open("cost");
        enter("8");
        QCOMPARE(bench.tag("cost"), "patched");
        QVERIFY(textOf(bench.document).contains("patches:"));
        QCOMPARE(bench.document.snapshot().mods()[0]->files[0]->text, harbourMod);

        bench.revert("cost");
        QCOMPARE(bench.tag("cost"), "");
        QCOMPARE(skillField(bench.document, "powder", "cost"), "3");
        QVERIFY(!textOf(bench.document).contains("cost"));
    }

    void emptiesAnotherModsField()
    {
        InspectorBench bench({harbourMod, whalingMod});
        bench.select("powder");
        bench.open("description");
        press(Qt::Key_Backspace);
        press(Qt::Key_Return);
        QCOMPARE(bench.document.content().skills[4].description, "");
    }

    void takesADroppedIconButNoOtherFile()
    {
        const Scratch folder{{"Keg.svg", redSquare}, {"fake.png", "no image"}, {"notes.txt", "words"}};
        InspectorBench bench;
        bench.select("powder");
        QVERIFY(!dropFile(bench.panel, {20, 20}, folder.path("notes.txt")));
        dropFile(bench.panel, {20, 20}, folder.path("fake.png"));
        QCOMPARE(bench.refusals.size(), 1);

        QVERIFY(dropFile(*bench.view.viewport(), {20, 20}, folder.path("Keg.svg")));
        const content::Content& content = bench.document.content();
        QCOMPARE(*content.bytesOf(content.skills[4].icon), redSquare);
        QCOMPARE(bench.cell("icon").data(Qt::DecorationRole).value<QImage>().pixelColor(8, 8), QColor(Qt::red));
    }

    void showsMarkupAsTyped()
    {
        const QString markup = "<b>Bold</b> &amp; <img src=x>";
        InspectorBench bench;
        bench.select("knots");
        bench.open("name");
        enter(markup);
        for (const QLabel* label : bench.panel.findChildren<QLabel*>())
            QVERIFY(label->text().isEmpty() || label->textFormat() == Qt::PlainText);
        QCOMPARE(bench.panel.findChild<QLabel*>("title")->text(), markup);
        QCOMPARE(QTextDocumentFragment::fromHtml(bench.cell("name").data(Qt::ToolTipRole).toString()).toPlainText(),
                 markup);
    }

    void asksForTheEntrysLine()
    {
        InspectorBench bench;
        const QSignalSpy requests(&bench.panel, &editor::Panel::sourceRequested);
        bench.select("rigging");
        press(Qt::Key_Down);
        press(Qt::Key_F4);
        QCOMPARE(requests.count(), 1);
        QCOMPARE(requests[0][0].value<editor::SourceLocation>().line, 14);
    }
};

ESPALIER_TEST(InspectorTest)

} // namespace espalier::test

#include "inspector_test.moc"
