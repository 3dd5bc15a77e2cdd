#include "model/picture/picture.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

using namespace espalier;
using namespace espalier::picture;

class PictureTest : public QObject {
    Q_OBJECT

    /// `b` and `c` need `a`; the other discipline has `z` alone.
    static content::Content treeWith(const std::string& skills, const std::string& discipline = "{id: d}")
    {
        return test::contentOf(
            {"mod: {id: m}\ndisciplines: [" + discipline +
             ", {id: other}]\nskills:\n"
             "- {id: z, discipline: other}\n- {id: a, discipline: d}\n- {id: b, discipline: d, requires: a}\n" +
             skills});
    }

    const std::string m_c = "- {id: c, discipline: d, requires: a}\n";
    const content::Content m_content = treeWith(m_c);
    const Picture m_picture = open(m_content, Effort::Best);

private Q_SLOTS:
    void badgesAreNoArrows()
    {
        const auto content =
            treeWith("- {id: c, discipline: d, requires: [z, {skill: a, draw: badge}, b], requires_any: b}\n");
        const std::vector<Arrow> arrows = open(content, Effort::Best).tree(0)->arrows;
        QCOMPARE(arrows.size(), 2U);
        QCOMPARE(arrows[1].from, 1);
        QCOMPARE(arrows[1].kind, LinkKind::Requires);
    }

    void aNameOrCostMovesNothing()
    {
        const Picture after =
            follow(m_picture, treeWith("- {id: c, name: Sea, cost: 4, discipline: d, requires: a}\n"));
        QCOMPARE(after.tree(0), m_picture.tree(0));
    }

    void anEditKeepsTheOtherTrees()
    {
        const Picture after = follow(m_picture, treeWith(m_c + "- {id: e, discipline: d, requires: c}\n"));
        QCOMPARE(after.tree(1), m_picture.tree(1));
        QCOMPARE(after.tree(0)->placeOf(3).slot, m_picture.tree(0)->placeOf(2).slot);
    }

    void aRenamedSkillKeepsItsPlace()
    {
        const Picture pinned = follow(m_picture, treeWith("- {id: c, discipline: d, requires: a, pin: {slot: 12}}\n"));
        QCOMPARE(follow(pinned, treeWith("- {id: sea, discipline: d, requires: a}\n")).tree(0)->placeOf(2).slot, 12);
    }

    void aNewWidthIsLaidOutAfresh()
    {
        const auto content = treeWith(m_c, "{id: d, slots: 21}");
        const Picture quick = follow(m_picture, content);
        QCOMPARE(quick.tree(0)->placeOf(0).slot, 10);
        QVERIFY(quick.isProvisional());
        const Picture best = refine(quick, content);
        QVERIFY(!best.isProvisional());
        QCOMPARE(best.tree(1), m_picture.tree(1));
    }

    void undoRestoresTheExactPicture()
    {
        const Memento memento(m_picture);
        const auto edited = treeWith("- {id: c, discipline: d, requires: b, pin: {slot: 0}}\n");
        const Picture after = follow(m_picture, edited);
        const Picture restored = memento.restore(m_content, after);
        QVERIFY(*restored.tree(0) == *m_picture.tree(0));
        QCOMPARE(restored.tree(1), m_picture.tree(1));
        QCOMPARE(memento.restore(treeWith(""), after).tree(0)->ids.size(), 2U);
    }

    void pinConflictsNameBothSkills()
    {
        const std::string pinned = "- {id: c, discipline: d, requires: a, pin: {slot: 4}}\n- {id: e, discipline: d, "
                                   "requires: a, pin: {slot: 5}";
        const auto problems = pinProblems(treeWith(pinned + "}\n"));
        QCOMPARE(test::codesOf(problems), "pin-conflict");
        QCOMPARE(problems[0].ids, (std::vector<std::string>{"m:e", "m:c"}));
        QCOMPARE(problems[0].line, 8);
        QVERIFY(pinProblems(treeWith(pinned + ", allow: pin-conflict}\n")).empty());
    }

    void aDraggedLinkGoesAroundSkills()
    {
        const auto content = treeWith("- {id: c, discipline: d, requires: b}\n");
        const auto tree = open(content, Effort::Best).tree(0);
        const Point c = tree->topLefts[2];
        const std::vector<Point> path = routeToPoint(*tree, 0, {c.x + 1, c.y + 1});
        QCOMPARE(path.size(), 6U);
        QCOMPARE(std::abs(path[2].x - path[0].x), skillSide);
        QCOMPARE(path.back(), (Point{c.x + skillSide / 2, c.y}));
        QCOMPARE(routeToPoint(*tree, 2, {0, -20}).back(), (Point{0, -20}));
    }

    void describesTiers()
    {
        const auto content =
            treeWith("- {id: c, discipline: d, tier: late}\n", "{id: d, tiers: [{id: early}, {id: late}]}");
        const content::Value tiers = describe(open(content, Effort::Best), content)["disciplines"].items()[0]["tiers"];
        QCOMPARE(tiers.items()[1]["id"].text(), "late");
        QCOMPARE(tiers.items()[1]["top"].toInteger(), 4 * skillSide);
    }
};

ESPALIER_TEST(PictureTest)
#include "picture_test.moc"
