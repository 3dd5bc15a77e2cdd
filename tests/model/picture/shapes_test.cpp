#include "model/picture/focus.h"
#include "model/picture/picture.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

using namespace espalier;
using namespace espalier::picture;

class ShapesTest : public QObject {
    Q_OBJECT

    static content::Content modWith(const std::string& settings, std::initializer_list<std::string> skills)
    {
        std::string text = "mod: {id: m}\ndisciplines: [{id: d, " + settings + "}]\nskills:\n";
        for (const std::string& skill : skills)
            text += "- {discipline: d, id: " + skill + "}\n";
        return test::contentOf({text});
    }

    static Tree treeOf(const content::Content& content) { return *open(content, Effort::Best).tree(0); }

private Q_SLOTS:
    void neighboursAreLinkedOnceAndOnlyInAWeb()
    {
        const auto skills = {std::string("a, start: true, neighbours: b"), std::string("b, neighbours: [a, c]"),
                             std::string("c")};
        const Tree web = treeOf(modWith("shape: web", skills));
        QCOMPARE(web.arrows.size(), 2U);
        QCOMPARE(web.arrows[0].kind, LinkKind::Neighbour);
        QCOMPARE(web.depths, (std::vector{0, 1, 2}));
        QVERIFY(!web.grid);
        QCOMPARE(treeOf(modWith("shape: grid", skills)).arrows.size(), 0U);
    }

    void aLoneWayInIsAnOrdinaryArrow()
    {
        const auto content = modWith("slots: 13", {"a", "b, requires_any: a", "c, requires_any: [a, b]"});
        const Picture picture = open(content, Effort::Best);
        const Tree& tree = *picture.tree(0);
        QCOMPARE(tree.arrows[0].kind, LinkKind::Requires);
        QCOMPARE(tree.writtenKindOf(tree.arrows[0]), LinkKind::RequiresAny);
        QCOMPARE(tree.arrows[1].kind, LinkKind::RequiresAny);

        const Tree after =
            *follow(picture, modWith("slots: 13", {"a", "b, requires: a", "c, requires_any: [a, b]"})).tree(0);
        QCOMPARE(after.writtenKindOf(after.arrows[0]), LinkKind::Requires);
    }

    void aWebIsDescribedByItsCentres()
    {
        const auto content = modWith("shape: web", {"a, start: true, pin: {x: -30, y: 5}, color: '#102030'",
                                                    "b, neighbours: a, pin: {x: 0, y: -20}, size: large"});
        const content::Value web = describe(open(content, Effort::Best), content)["disciplines"].items()[0];
        QCOMPARE(web["shape"].text(), "web");
        QCOMPARE(web["origin"].items()[0].text(), "-34");
        const content::Value& a = web["skills"].items()[0];
        QVERIFY(a["row"].isNothing());
        QCOMPARE(a["rect"].items()[1].text(), "1");
        QCOMPARE(a["frame"].text(), "circle");
        QCOMPARE(a["color"].text(), "#102030");
        QCOMPARE(web["skills"].items()[1]["size"].text(), "large");
        const content::Value& link = web["links"].items()[0];
        QCOMPARE(link["two_way"].text(), "true");
        QCOMPARE(link["points"].items()[1].items()[1].text(), "-20");
    }

    void turningAGridKeepsItsArrangement()
    {
        const Picture pinned = open(modWith("slots: 13", {"a", "b, requires: a, pin: {slot: 0}"}), Effort::Best);
        const Picture turned = follow(pinned, modWith("direction: right, lines: straight", {"a", "b, requires: a"}));
        QCOMPARE(turned.tree(0)->grid->places, pinned.tree(0)->grid->places);
    }

    void aPinForTheOtherShapeIsReportedAndIgnored()
    {
        const auto web = modWith("shape: web", {"a, pin: {slot: 4}", "b, pin: {x: 40, y: 0}"});
        const auto inWeb = pinProblems(web);
        QCOMPARE(test::codesOf(inWeb), "pin-conflict");
        QCOMPARE(inWeb[0].message, "m:a cannot be pinned to slot 4: m:d is a web, which has no slots; pin it as in "
                                   "{x: 0, y: -16} or remove the pin");
        const auto grid = modWith("slots: 13", {"a, pin: {x: 40, y: 0}"});
        QCOMPARE(test::codesOf(pinProblems(grid)), "pin-conflict");
        QCOMPARE(treeOf(grid).placeOf(0).slot, 6);
        QVERIFY(pinProblems(modWith("shape: web", {"a, pin: {slot: 4}, allow: pin-conflict"})).empty());
    }

    void aLinkIsDraggedStraightInAWeb()
    {
        const Tree web = treeOf(modWith("shape: web", {"a, pin: {x: -20, y: 0}", "b, pin: {x: 20, y: 30}"}));
        QCOMPARE(routeToPoint(web, 0, {22, 27}), (std::vector<Point>{{-20, 0}, {20, 30}}));
        QCOMPARE(routeToPoint(web, 0, {70, 5}), (std::vector<Point>{{-20, 0}, {70, 5}}));
    }

    void aLinkIsDraggedTheWayThatAGridGrows()
    {
        const auto pathIn = [](Direction direction, Point target) {
            Tree tree;
            tree.topLefts = {{0, 0}, target};
            tree.grid = layout::Grid{.direction = direction};
            return routeToPoint(tree, 0, {target.x + 1, target.y + 2});
        };
        QCOMPARE(pathIn(Direction::Down, {0, 24}), (std::vector<Point>{{4, 8}, {4, 24}}));
        QCOMPARE(pathIn(Direction::Up, {0, -24}), (std::vector<Point>{{4, 0}, {4, -16}}));
        QCOMPARE(pathIn(Direction::Right, {24, 0}), (std::vector<Point>{{8, 4}, {24, 4}}));
        QCOMPARE(pathIn(Direction::Left, {-24, 0}), (std::vector<Point>{{0, 4}, {-16, 4}}));
    }

    void aFocusHasOnlyItsSkillsAndTheirLinks()
    {
        const auto content =
            modWith("slots: 13", {"a", "b, requires: a, pin: {slot: 0}", "c, requires: a", "e, requires: [b, c]"});
        const auto tree = focusTree(content, 0, {3, 1, 3});
        QCOMPARE(tree->ids, (std::vector<std::string>{"m:b", "m:e"}));
        QCOMPARE(tree->arrows.size(), 1U);
        QCOMPARE(tree->placeOf(0).slot, 6);
        QCOMPARE(tree->positionOf(1), 3);
        QCOMPARE(tree->skillAt(3), 1);
        QCOMPARE(tree->skillAt(2), content::none);
        QCOMPARE(focusTree(content, 0, {})->skillCount(), 0);
    }
};

ESPALIER_TEST(ShapesTest)
#include "shapes_test.moc"
