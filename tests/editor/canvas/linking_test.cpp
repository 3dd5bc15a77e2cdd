#include "tests/editor/canvas/canvas_rig.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace espalier::test {
namespace {

class LinkingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void draggingOneSkillOntoAnotherLinksThem()
    {
        CanvasRig rig;
        rig.drag(rig.at("right"), rig.at("leaf"));
        QCOMPARE(rig.parentsOf("leaf"), "left right");
        QVERIFY(!rig.skill("right")->pin);
        rig.undo();
        rig.drag(rig.portOf("right"), rig.at("leaf"), Qt::ShiftModifier);
        QCOMPARE(rig.parentsOf("leaf"), "left [right]");
    }

    void aDraggedLinkIsRoutedLive()
    {
        CanvasRig rig;
        const QPoint port = rig.portOf("leaf");
        rig.press(port);
        rig.moveTo(port + QPoint(0, 90));
        QCOMPARE(rig.picture().pixelColor(port + QPoint(0, 40)), rig.view().theme().accent);
        rig.moveTo(rig.at("right"));
        QVERIFY(rig.view().dragHint().contains("Right"));
        QCOMPARE(rig.edgeOf("right"), rig.view().theme().accent);
        QCOMPARE(rig.steps(), 0);
        rig.release(rig.at("right"));
        QCOMPARE(rig.parentsOf("right"), "leaf root");
    }

    void thePortMakesALinkedChild()
    {
        CanvasRig rig;
        rig.drag(rig.portOf("right"), rig.emptySpace);
        rig.type("Oars\n");
        rig.settle();
        rig.click(rig.portOf("leaf"));
        rig.type("Bud\n");
        QCOMPARE(rig.parentsOf("oars"), "right");
        QCOMPARE(rig.parentsOf("bud"), "leaf");
    }

    void aCycleIsRefusedWithTheReason()
    {
        CanvasRig rig;
        const QSignalSpy refused(&rig.document(), &editor::Document::editRefused);
        rig.press(rig.at("leaf"));
        rig.moveTo(rig.at("root"));
        const QString reason = rig.view().dragHint();
        QVERIFY2(reason.contains("cycle"), qPrintable(reason));
        QCOMPARE(rig.edgeOf("root"), rig.view().theme().error);
        rig.release(rig.at("root"));
        QCOMPARE(rig.steps(), 0);
        QCOMPARE(refused.value(0).value(0).toString().toLower(), reason.toLower());
    }

    void linksAreSelectedAndDeleted()
    {
        CanvasRig rig;
        rig.click(rig.endOf("left", "leaf"));
        rig.click(rig.endOf("root", "right"), Qt::ControlModifier);
        QCOMPARE(rig.selection(), "left>leaf root>right");
        QCOMPARE(rig.picture().pixelColor(rig.endOf("left", "leaf")), rig.view().theme().accent);
        rig.key(Qt::Key_Delete);
        QCOMPARE(rig.parentsOf("leaf") + rig.parentsOf("right"), "");
        QCOMPARE(rig.parentsOf("left"), "root");
    }

    void eitherEndMovesToAnotherSkill()
    {
        CanvasRig rig;
        rig.click(rig.endOf("left", "leaf"));
        rig.drag(rig.startOf("left", "leaf"), rig.at("right"));
        QCOMPARE(rig.parentsOf("leaf"), "right");
        rig.drag(rig.endOf("root", "left"), rig.at("leaf"));
        QCOMPARE(rig.parentsOf("leaf"), "right root");
        QCOMPARE(rig.parentsOf("left"), "");
        QCOMPARE(rig.selection(), "root>leaf");
        rig.drag(rig.endOf("root", "leaf"), rig.emptySpace);
        QCOMPARE(rig.steps(), 2);
    }

    void linksSwitchBetweenAllAndAny()
    {
        CanvasRig rig;
        rig.doubleClick(rig.endOf("left", "leaf"));
        QCOMPARE(rig.parentsOf("leaf"), "[left]");
        rig.key(Qt::Key_A);
        QCOMPARE(rig.parentsOf("leaf"), "left");
        QCOMPARE(rig.selection(), "left>leaf");
    }

    void theKeyboardLinksAndSelectsLinks()
    {
        CanvasRig rig;
        rig.view().edits().select({"m:right", "m:leaf"});
        rig.key(Qt::Key_L);
        QCOMPARE(rig.parentsOf("leaf"), "left right");
        QStringList visited;
        for (int step = 0; step < 3; ++step) {
            rig.key(Qt::Key_Up, Qt::AltModifier);
            visited += rig.selection();
        }
        visited.sort();
        QCOMPARE(visited.join(u' '), "leaf left>leaf right>leaf");
    }
};

} // namespace

ESPALIER_TEST(LinkingTest)

} // namespace espalier::test

#include "linking_test.moc"
