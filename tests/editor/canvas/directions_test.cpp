#include "tests/editor/canvas/canvas_rig.h"
#include "tests/support/suite.h"

namespace espalier::test {
namespace {

/// What works in a downward grid works in the others.
class CanvasDirectionsTest : public QObject {
    Q_OBJECT

    static std::string turnedMod(const std::string& settings = {})
    {
        QFETCH_GLOBAL(const QString, direction);
        std::string mod = rigMod;
        return mod.insert(mod.find("name: Sea"), "direction: " + direction.toStdString() + ", " + settings);
    }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("direction");
        QTest::addColumn<Qt::Key>("onward");
        QTest::addColumn<Qt::Key>("nextSlot");
        QTest::newRow("up") << "up" << Qt::Key_Up << Qt::Key_Right;
        QTest::newRow("right") << "right" << Qt::Key_Right << Qt::Key_Down;
        QTest::newRow("left") << "left" << Qt::Key_Left << Qt::Key_Down;
    }

    void theKeysFollowTheScreen()
    {
        QFETCH_GLOBAL(const Qt::Key, onward);
        QFETCH_GLOBAL(const Qt::Key, nextSlot);
        const CanvasRig rig({turnedMod("tiers: [{id: low}, {id: high}], ")});
        rig.click(rig.at("left"));
        rig.key(nextSlot);
        QCOMPARE(rig.selection(), "right");
        rig.click(rig.at("left"));
        rig.key(onward);
        QCOMPARE(rig.selection(), "leaf");
        rig.key(onward, Qt::ControlModifier);
        QCOMPARE(rig.skill("leaf")->tier, 1);
    }

    void linksAreMadeAndDeleted()
    {
        const CanvasRig rig({turnedMod("lines: straight, ")});
        rig.drag(rig.at("right"), rig.at("leaf"));
        QCOMPARE(rig.parentsOf("leaf"), "left right");
        rig.click(rig.middleOf("right", "leaf"));
        QCOMPARE(rig.selection(), "right>leaf");
        rig.key(Qt::Key_Delete);
        QCOMPARE(rig.parentsOf("leaf"), "left");
    }

    void thePlusIsOnTheSideOfTheChildren()
    {
        const CanvasRig rig({turnedMod()});
        QCOMPARE_GT(QPointF::dotProduct(rig.portOf("right") - rig.at("right"), rig.view().treeScene()->growth()), 30);
        rig.click(rig.portOf("right"));
        rig.type("Twig\n");
        rig.settle();
        QCOMPARE(rig.parentsOf("twig"), "right");
    }

    void draggingPinsInTheNextRow()
    {
        const CanvasRig rig({turnedMod()});
        const int slot = rig.view().treeScene()->tree().placeOf(2).slot;
        rig.drag(rig.at("right"), rig.at("right") + rig.at("leaf") - rig.at("left"));
        QCOMPARE(rig.skill("right")->pin.value().row, 2);
        QCOMPARE(rig.skill("right")->pin.value().slot, slot);
    }

    void aLongTreeOpensAtItsRoot()
    {
        std::string mod = turnedMod();
        for (int i = 0; i < 40; ++i)
            mod += "  - {id: s" + std::to_string(i) +
                   ", discipline: sea, requires: " + (i == 0 ? "leaf" : "s" + std::to_string(i - 1)) + "}\n";
        CanvasRig rig({mod});
        QVERIFY(rig.canvas().viewport()->rect().contains(rig.at("root")));
        QCOMPARE(rig.camera().zoom(), 1);
    }
};

} // namespace

ESPALIER_TEST(CanvasDirectionsTest)

} // namespace espalier::test

#include "directions_test.moc"
