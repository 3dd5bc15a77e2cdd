#include "tests/editor/canvas/canvas_rig.h"
#include "tests/support/suite.h"

#include <QLabel>

#include <limits>

namespace espalier::test {
namespace {

const std::string chainMod = R"(
mod: {id: m}
tags: {id: hot, name: Fiery}
disciplines: [{id: d}, {id: e}]
skills:
  - {id: a, discipline: d, name: Ember}
  - {id: b, discipline: d, requires: a, tags: hot}
  - {id: c, discipline: d, requires: b}
  - {id: cousin, discipline: d, requires: b, description: A FIERY end}
  - {id: f, discipline: d, requires: c}
  - {id: g, discipline: d, requires: f}
  - {id: h, discipline: d, requires: g}
  - {id: other, discipline: e}
)";

/// Focus, search and heat.
class ReadingTest : public QObject {
    Q_OBJECT

    static QString shown(const CanvasRig& rig)
    {
        QStringList ids;
        for (const std::string& id : rig.view().treeScene()->tree().ids)
            ids += QString::fromStdString(id).mid(2);
        ids.sort();
        return ids.join(u' ');
    }

    static painting::Emphasis emphasisOf(const CanvasRig& rig, const std::string& skill)
    {
        return rig.view().highlights().emphasisOf(rig.view().treeScene()->indexOf("m:" + skill), rig.view().theme());
    }

    static void focusOn(const CanvasRig& rig, const std::string& skill)
    {
        rig.view().edits().select({"m:" + skill});
        rig.key(Qt::Key_O);
    }

private Q_SLOTS:
    void selectingLightsTheLineage()
    {
        const CanvasRig rig({chainMod});
        rig.view().edits().select({"m:c"});
        QCOMPARE(emphasisOf(rig, "a").edge, rig.view().theme().needed);
        QCOMPARE(emphasisOf(rig, "h").edge, rig.view().theme().ledTo);
        QCOMPARE(emphasisOf(rig, "cousin").edge, QColor());
    }

    void theFocusReachesAsFarAsAsked()
    {
        CanvasRig rig({chainMod});
        const QWidget& bar = *rig.canvas().findChild<QWidget*>("focusBar");
        focusOn(rig, "c");
        QCOMPARE(shown(rig), "a b c f g");
        QVERIFY(bar.isVisible());
        rig.key(Qt::Key_BracketLeft);
        QCOMPARE(shown(rig), "b c f");
        focusOn(rig, "b");
        QCOMPARE(shown(rig), "a b c cousin");
        rig.key(Qt::Key_Escape);
        QCOMPARE(shown(rig), "a b c cousin f g h");
        QCOMPARE(rig.selection(), "b");
        QVERIFY(!bar.isVisible());
        QCOMPARE(rig.steps(), 0);
    }

    void theFocusEnds_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"key", "button", "going elsewhere", "another tab"})
            QTest::newRow(way) << way;
    }

    void theFocusEnds()
    {
        QFETCH(const QString, way);
        CanvasRig rig({chainMod});
        focusOn(rig, "h");
        if (way == "key")
            rig.key(Qt::Key_O);
        else if (way == "button")
            rig.click(*rig.canvas().findChild<QWidget*>("leaveFocus"));
        else if (way == "going elsewhere")
            rig.document().selection().reveal({content::Kind::Skill, "m:a"});
        else
            rig.canvas().showDiscipline("m:e");
        QVERIFY(!rig.view().treeScene()->isPartial());
    }

    void editsInFocusMakeNothingVanish()
    {
        const CanvasRig rig({chainMod});
        focusOn(rig, "c");
        rig.click(rig.at("g"));
        rig.key(Qt::Key_Tab);
        rig.type("Twig\n");
        rig.settle();
        QCOMPARE(shown(rig), "a b c f g twig");
        rig.key(Qt::Key_F);
        rig.drag(rig.at("a"), rig.at("twig"));
        QCOMPARE(rig.parentsOf("twig"), "a g");
        rig.click(rig.at("c"));
        rig.key(Qt::Key_Delete);
        QCOMPARE(shown(rig), "a b f g twig");
        rig.undo();
        QCOMPARE(shown(rig), "a b c f g twig");
    }

    void draggingInFocusPinsNothing()
    {
        const CanvasRig rig({chainMod});
        focusOn(rig, "c");
        rig.drag(rig.at("c"), rig.at("c") + QPoint(250, 0));
        QCOMPARE(rig.steps(), 0);
    }

    void searchDimsAndSteps()
    {
        CanvasRig rig({chainMod});
        const QLabel& count = *rig.canvas().findChild<QLabel*>("searchCount");
        rig.key(Qt::Key_F, Qt::ControlModifier);
        rig.type("fiery");
        QCOMPARE(count.text(), "2 found");
        QVERIFY(emphasisOf(rig, "a").dimmed);
        QVERIFY(!emphasisOf(rig, "b").dimmed);
        for (const char* expected : {"b", "cousin", "b"}) {
            rig.key(Qt::Key_Return);
            QCOMPARE(rig.selection(), QLatin1String(expected));
        }
        rig.key(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(count.text(), "2 of 2");
        rig.type(" ember");
        QCOMPARE(count.text(), "None in this tree");
        rig.key(Qt::Key_Escape);
        QVERIFY(!emphasisOf(rig, "a").dimmed);
        QVERIFY(rig.view().hasFocus());
        QCOMPARE(rig.steps(), 0);
    }

    void heatRunsFromTheLeastToTheGreatest()
    {
        CanvasRig rig({chainMod});
        const QWidget& legend = *rig.canvas().findChild<QWidget*>("heatLegend");
        rig.canvas().setHeat(
            {"Gain", {{"m:a", -2}, {"m:b", 0}, {"m:c", 6}, {"m:f", std::numeric_limits<double>::infinity()}}});
        QCOMPARE(emphasisOf(rig, "b").heat, painting::Theme::ofHeat(0.25));
        QCOMPARE(rig.edgeOf("c"), painting::Theme::ofHeat(1));
        QCOMPARE(emphasisOf(rig, "f").heat, QColor());
        QVERIFY(legend.isVisible());
        rig.canvas().setHeat({"Worth", {{"m:a", -2}, {"m:b", 0}, {"m:c", 100}, {"m:f", 25}}, true});
        QCOMPARE(emphasisOf(rig, "a").heat, painting::Theme::ofHeat(0));
        QCOMPARE(emphasisOf(rig, "b").heat, painting::Theme::ofHeat(0.5));
        QCOMPARE(emphasisOf(rig, "f").heat, painting::Theme::ofHeat(0.75));
        rig.canvas().setHeat({});
        QVERIFY(!legend.isVisible());
    }
};

} // namespace

ESPALIER_TEST(ReadingTest)

} // namespace espalier::test

#include "reading_test.moc"
