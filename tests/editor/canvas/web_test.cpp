#include "tests/editor/canvas/canvas_rig.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QRegularExpression>

namespace espalier::test {
namespace {

const std::string webMod = R"(
mod: {id: m}
disciplines:
  - {id: web, shape: web}
  - {id: grid}
skills:
  - {id: hub, discipline: web, start: true, pin: {x: 0, y: 0}}
  - {id: near, discipline: web, neighbours: hub, pin: {x: 0, y: -16}}
  - {id: tip, discipline: web, neighbours: near, pin: {x: 12, y: -28}}
  - {id: side, discipline: web, neighbours: hub, pin: {x: -18, y: 2}}
  - {id: far, discipline: grid}
)";

class CanvasWebTest : public QObject {
    Q_OBJECT

    static QPoint pinOf(const CanvasRig& rig, const std::string& skill)
    {
        const auto [x, y] = rig.skill(skill)->pin.value().centre.value();
        return {x, y};
    }

    static QPoint inView(const CanvasRig& rig, int x, int y)
    {
        return rig.camera().toViewAtRest(rig.view().treeScene()->toScene({x, y})).toPoint();
    }

    static bool areNeighbours(const CanvasRig& rig, const std::string& one, const std::string& other)
    {
        return edit::hasLink(rig.document().content(), {"m:" + one, "m:" + other, LinkKind::Neighbour});
    }

private Q_SLOTS:
    void aDraggedLinkHoldsBothWaysUnlessShiftIsHeld()
    {
        const CanvasRig rig({webMod});
        rig.drag(rig.at("side"), rig.at("tip"));
        QVERIFY(areNeighbours(rig, "side", "tip"));
        rig.undo();
        rig.drag(rig.at("side"), rig.at("tip"), Qt::ShiftModifier);
        QCOMPARE(rig.parentsOf("tip"), "side");
        QVERIFY(!areNeighbours(rig, "side", "tip"));
    }

    void aLinkSwitchesAmongTheKindsAndIsDeleted()
    {
        const CanvasRig rig({webMod});
        rig.click(rig.middleOf("near", "tip"));
        QCOMPARE(rig.selection(), "near>tip");
        rig.key(Qt::Key_A);
        QCOMPARE(rig.parentsOf("tip"), "near");
        rig.key(Qt::Key_A);
        QCOMPARE(rig.parentsOf("tip"), "[near]");
        rig.key(Qt::Key_A);
        QCOMPARE(rig.parentsOf("tip"), "");
        QVERIFY(areNeighbours(rig, "near", "tip"));
        rig.key(Qt::Key_Delete);
        QVERIFY(!areNeighbours(rig, "near", "tip"));
    }

    void theKeysWalkTheWebAndItsLinks()
    {
        const CanvasRig rig({webMod});
        rig.click(rig.at("hub"));
        rig.key(Qt::Key_Left);
        QCOMPARE(rig.selection(), "side");
        rig.key(Qt::Key_Right);
        rig.key(Qt::Key_Up);
        QCOMPARE(rig.selection(), "near");
        for (const char* expected : {"hub>near", "tip>near", "near"}) {
            rig.key(Qt::Key_Up, Qt::AltModifier);
            QCOMPARE(rig.selection(), QLatin1String(expected));
        }
    }

    void newSkillsAreNeighboursAndStandWhereTheyWerePut()
    {
        const CanvasRig rig({webMod});
        rig.drag(rig.portOf("hub"), inView(rig, 16, 4));
        rig.type("Put\tChild\n");
        rig.settle();
        rig.key(Qt::Key_Return);
        rig.type("Twin\n");
        rig.settle();
        QCOMPARE(pinOf(rig, "put"), QPoint(16, 4));
        QVERIFY(areNeighbours(rig, "hub", "put"));
        QVERIFY(areNeighbours(rig, "put", "child"));
        QVERIFY(areNeighbours(rig, "put", "twin"));

        rig.key(Qt::Key_F);
        rig.doubleClick(inView(rig, -18, -24));
        rig.type("Loose\n");
        rig.settle();
        QCOMPARE(pinOf(rig, "loose"), QPoint(-18, -24));
    }

    void draggingSnaps_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QPoint>("expected");
        QTest::newRow("off") << "snapOff" << QPoint(22, -11);
        QTest::newRow("squares") << "snapSquares" << QPoint(24, -8);
        QTest::newRow("hexagons") << "snapHexagons" << QPoint(24, -14);
        QTest::newRow("rings") << "snapRings" << QPoint(28, -16);
    }

    void draggingSnaps()
    {
        QFETCH(const QString, pattern);
        QFETCH(const QPoint, expected);
        const CanvasRig rig({webMod});
        const QImage plain = rig.picture();
        rig.trigger(pattern);
        QCOMPARE(rig.picture() == plain, pattern == "snapOff");
        rig.drag(rig.at("side"), inView(rig, 22, -11));
        QCOMPARE(pinOf(rig, "side"), expected);
        QCOMPARE(rig.steps(), 1);
    }

    void aBandSelectsAndTheSelectionMovesTogether()
    {
        const CanvasRig rig({webMod});
        rig.drag(inView(rig, -10, -33), inView(rig, 20, -14));
        QCOMPARE(rig.selection(), "near tip");
        rig.drag(rig.at("near"), rig.at("tip"));
        QCOMPARE(pinOf(rig, "near"), QPoint(12, -28));
        QCOMPARE(pinOf(rig, "tip"), QPoint(24, -40));
    }

    void aSelectionIsTurnedMirroredAndAligned()
    {
        const CanvasRig rig({webMod});
        rig.view().edits().select({"m:near", "m:tip"});
        rig.key(Qt::Key_H);
        QCOMPARE(pinOf(rig, "tip"), QPoint(-12, -28));
        rig.key(Qt::Key_R);
        QCOMPARE(pinOf(rig, "near"), QPoint(4, -15));
        rig.undo();
        rig.trigger("alignColumn");
        QCOMPARE(pinOf(rig, "near"), QPoint(-6, -16));

        rig.view().edits().select({"m:side"});
        rig.key(Qt::Key_C);
        rig.view().edits().select({"m:near"});
        rig.key(Qt::Key_V);
        QCOMPARE(pinOf(rig, "near"), QPoint(-6, 20));
    }

    void aStartIsToggled()
    {
        const CanvasRig rig({webMod});
        rig.click(rig.at("tip"));
        rig.key(Qt::Key_S);
        QVERIFY(rig.skill("tip")->start);
        rig.key(Qt::Key_S);
        QVERIFY(!rig.skill("tip")->start);
    }

    void selectingLightsTheWayFromTheStart()
    {
        const CanvasRig rig({webMod});
        rig.view().edits().select({"m:near"});
        const editor::Lineage& lineage = *rig.view().highlights().lineage();
        QCOMPARE(lineage.kinOf(0), editor::Lineage::Kin::Needed);
        QCOMPARE(lineage.kinOf(2), editor::Lineage::Kin::LedTo);
        QCOMPARE(lineage.kinOf(3), editor::Lineage::Kin::None);
    }

    void aGridShowsNoneOfThis()
    {
        CanvasRig rig({webMod});
        const auto shown = [&rig] {
            QStringList names;
            for (const QAction* action : rig.canvas().treeActions() + rig.canvas().viewActions()) {
                if (action && action->isVisible())
                    names += action->objectName();
            }
            if (rig.canvas().findChild<QWidget*>("webButtons")->isVisible())
                names += "webButtons";
            return names.filter(QRegularExpression("toggleStart|arrange|snap|Grid|web")).join(u' ');
        };
        QCOMPARE(shown(), "toggleStart arrange snap webButtons");
        rig.canvas().showDiscipline("m:grid");
        QCOMPARE(shown(), "showSlotGrid showSubGrid");
        rig.click(rig.at("far"));
        rig.key(Qt::Key_6);
        rig.key(Qt::Key_S);
        QCOMPARE(rig.steps(), 0);
    }
};

} // namespace

ESPALIER_TEST(CanvasWebTest)

} // namespace espalier::test

#include "web_test.moc"
