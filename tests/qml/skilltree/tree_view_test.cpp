#include "qml/shared/theme.h"
#include "tests/qml/skilltree/shown_menu.h"
#include "tests/support/mods.h"
#include "tests/support/skill_rules.h"
#include "tests/support/suite.h"

namespace espalier::test {

class TreeViewTest : public QObject {
    Q_OBJECT

    /// Skills are pinned, so that no layout is searched for.
    static content::Content web(int side)
    {
        std::map<int, std::string> more;
        for (int skill = 0; skill < side * side; ++skill) {
            more[skill] = "pin: {x: " + std::to_string(skill % side * 20 - 50) +
                          ", y: " + std::to_string(skill / side * 20 - 50) + '}';
        }
        more[0] += ", start: true";
        return contentOf({skillMod(squareWeb(side, more), {"id: d, shape: web"})});
    }

private Q_SLOTS:
    void aGridGrowsInItsDirection_data()
    {
        QTest::addColumn<QString>("direction");
        QTest::addColumn<QPoint>("way");
        QTest::addColumn<Qt::Key>("key");
        QTest::newRow("down") << "down" << QPoint(0, 1) << Qt::Key_Down;
        QTest::newRow("up") << "up" << QPoint(0, -1) << Qt::Key_Up;
        QTest::newRow("right") << "right" << QPoint(1, 0) << Qt::Key_Right;
        QTest::newRow("left") << "left" << QPoint(-1, 0) << Qt::Key_Left;
    }

    void aGridGrowsInItsDirection()
    {
        QFETCH(QString, direction);
        QFETCH(QPoint, way);
        QFETCH(Qt::Key, key);
        std::vector<std::string> skills{"id: s0"};
        for (int index = 1; index < 40; ++index)
            skills.push_back("id: s" + std::to_string(index) + ", requires: s" + std::to_string(index - 1));
        ShownMenu menu(contentOf({skillMod(skills, {"id: d, direction: " + direction.toStdString()})}));
        QVERIFY(menu.isInView("skill m:s0"));
        const QPoint step = menu.middleOf("skill m:s1") - menu.middleOf("skill m:s0");
        QCOMPARE(step / step.manhattanLength(), way);

        menu.click("skill m:s0");
        for (int press = 0; press < 20; ++press)
            menu.press(key);
        QCOMPARE(menu.menu().current(), "m:s20");
        QVERIFY(menu.isInView("skill m:s20"));
    }

    void theWheelZoomsAboutThePointer()
    {
        ShownMenu menu(web(5));
        const QPoint before = menu.middleOf("skill m:s6");
        const qreal zoom = menu.menu().tree()->zoom();
        menu.turnWheel(menu.item("skillTree")->mapFromScene(before).toPoint(), 2);
        QCOMPARE(menu.menu().tree()->zoom(), zoom * 1.25 * 1.25);
        QCOMPARE_LE((menu.middleOf("skill m:s6") - before).manhattanLength(), 3);
    }

    void keysAndButtonsZoomAndFit()
    {
        ShownMenu menu(web(5));
        const qml::ShownTree& tree = *menu.menu().tree();
        menu.click("fitTree");
        const qreal fitted = tree.zoom();
        menu.click("zoomIn");
        QCOMPARE(tree.zoom(), fitted * 1.25);
        menu.item("skillTree")->forceActiveFocus();
        menu.press(Qt::Key_Plus);
        menu.press(Qt::Key_Plus);
        menu.press(Qt::Key_Minus);
        QCOMPARE(tree.zoom(), fitted * 1.25 * 1.25);
        QVERIFY(!menu.isInView("skill m:s24"));
        menu.press(Qt::Key_0);
        QVERIFY(menu.isInView("skill m:s0"));
        QVERIFY(menu.isInView("skill m:s24"));
    }

    void aDragPansAndBuysNothing()
    {
        ShownMenu menu(web(5));
        const QPoint before = menu.middleOf("skill m:s0");
        const QPoint from = menu.preview->mapTo(&menu.window, before);
        QTest::mousePress(menu.window.windowHandle(), Qt::LeftButton, {}, from);
        QTest::mouseMove(menu.window.windowHandle(), from + QPoint(40, 30));
        QTest::mouseRelease(menu.window.windowHandle(), Qt::LeftButton, {}, from + QPoint(40, 30));
        QCOMPARE(menu.middleOf("skill m:s0"), before + QPoint(40, 30));
        QCOMPARE(menu.progress().spent(), 0);
    }

    void aLargeWebHasItemsOnlyInSightAndNoneFromAfar()
    {
        ShownMenu menu(web(45));
        QVERIFY(menu.isInView("skill m:s0"));
        QCOMPARE_LT(menu.tileCount(), 100);
        menu.click("fitTree");
        QCOMPARE(menu.tileCount(), 0);

        const qml::ShownTree& tree = *menu.menu().tree();
        menu.menu().setCurrent(tree.skillAt(tree.placeOf(2024).center() * tree.zoom() + tree.offset()));
        menu.menu().run(qml::SkillMenu::Unlock);
        QCOMPARE(menu.progress().rankOf(2024), 1);
        QCOMPARE(menu.progress().spent(), 89);
    }

    void aLinkBetweenNeighboursIsLitFromEitherEnd()
    {
        ShownMenu menu(contentOf({skillMod({"id: a, pin: {x: 0, y: 0}",
                                            "id: b, start: true, neighbours: [a, c], pin: {x: 0, y: 30}",
                                            "id: c, pin: {x: 0, y: 60}"},
                                           {"id: d, shape: web"})}),
                       {900, 720}); // with room for the tooltip beside the links
        const auto inkTo = [&](const QString& name) {
            return menu.colorAt((menu.middleOf(name) + menu.middleOf("skill m:b")) / 2);
        };
        const painting::Theme& theme = painting::Theme::light();
        menu.hover("skill m:a");
        QCOMPARE(inkTo("skill m:a"), theme.ledTo.name());
        menu.click("skill m:b");
        menu.hover("spending");
        QCOMPARE(inkTo("skill m:a"), theme.accent.name());
        menu.click("skill m:c");
        menu.hover("spending");
        QCOMPARE(inkTo("skill m:c"), theme.needed.name());
    }

    void aHiddenSkillLeavesNoTrace()
    {
        const ShownMenu menu(
            contentOf({skillMod({"id: a", "id: b, requires: a, excludes: c, visible: owned", "id: c"})}));
        const painting::TreeScene& scene = menu.menu().tree()->scene()->scene();
        QCOMPARE(scene.tree().arrows.size(), 0U);
        QCOMPARE(scene.skill(1).name, "?");
        menu.menu().setSearch("b");
        QCOMPARE(menu.menu().matchCount(), 0);
    }
};

ESPALIER_TEST(TreeViewTest)

} // namespace espalier::test

#include "tree_view_test.moc"
