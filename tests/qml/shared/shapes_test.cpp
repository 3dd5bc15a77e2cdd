#include "model/picture/focus.h"
#include "model/picture/picture.h"
#include "qml/shared/tree/link_painter.h"
#include "qml/shared/tree/poster.h"
#include "qml/shared/tree/skill_painter.h"
#include "qml/shared/tree/tier_bands.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <cmath>

namespace espalier::test {
namespace {

using painting::TreeScene;

/// Each skill is given by its fields.
TreeScene shapedScene(const QString& discipline, const QStringList& skills)
{
    QString text = "mod: {id: m}\ndisciplines: {id: d, " + discipline + "}\nskills:\n";
    for (const QString& skill : skills)
        text += "  - {discipline: d, id: " + skill + "}\n";
    const auto content = std::make_shared<const content::Content>(contentOf({text.toStdString()}));
    return {content, 0, picture::open(*content, picture::Effort::Quick).tree(0)};
}

QString markedLinksOf(const TreeScene& scene)
{
    QStringList marked;
    for (const picture::Arrow& arrow : scene.tree().arrows) {
        if (scene.strokeOf(arrow).isMarked)
            marked += QString::fromStdString(scene.tree().ids[arrow.from] + scene.tree().ids[arrow.to]).remove("m:");
    }
    marked.sort();
    return marked.join(u' ');
}

class PaintedShapesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anOutlineAgreesWithItsPath()
    {
        for (std::size_t frame = 0; frame < content::frameNames.size(); ++frame) {
            const painting::Outline outline = painting::Outline::of({static_cast<content::Frame>(frame)});
            for (int degrees = 0; degrees < 360; degrees += 10) {
                const QPointF edge = outline.edgeTowards(QLineF::fromPolar(1, degrees).p2());
                QVERIFY(outline.path().contains(edge * 0.9));
                QVERIFY(!outline.path().contains(edge * 1.02));
            }
        }
    }

    void linksEndOnTheFrames_data()
    {
        QTest::addColumn<QString>("discipline");
        for (const char* fields : {"shape: web", "direction: down", "direction: up", "direction: right",
                                   "direction: left", "lines: straight", "direction: left, lines: straight"})
            QTest::newRow(fields) << fields;
    }

    void linksEndOnTheFrames()
    {
        QFETCH(const QString, discipline);
        const TreeScene scene =
            shapedScene(discipline, {"a, frame: diamond, start: true", "b, frame: circle, size: small, requires: a",
                                     "c, frame: hexagon, size: large, requires: a", "e, frame: square, requires: a",
                                     "f, frame: card, size: small, requires: [b, c]",
                                     "g, frame: circle, size: small, requires: b, requires_any: [c, e]"});
        QCOMPARE(scene.tree().arrows.size(), 8);
        for (const picture::Arrow& arrow : scene.tree().arrows) {
            const QPolygonF path = scene.strokeOf(arrow).points;
            for (const auto& [skill, end] : {std::pair(arrow.from, path.front()), std::pair(arrow.to, path.back())})
                QCOMPARE_LT(std::abs(scene.reachOf(skill).outline.gauge(end - scene.centre(skill)) - 1), 0.05);
        }
    }

    void aWebKeepsItsAnglesAndIsHitByItsFrames()
    {
        const TreeScene scene = shapedScene("shape: web", {"a, start: true, pin: {x: -20, y: -20}",
                                                           "b, frame: diamond, neighbours: a, pin: {x: 0, y: 0}"});
        QCOMPARE(scene.centre(0), QPointF(-200, -200));
        QVERIFY(scene.bounds().contains(scene.rect(0)));
        QCOMPARE(painting::skillAt(scene, {30, 0}, 1), 1);
        QCOMPARE(painting::skillAt(scene, {25, -25}, 1), content::none);
        QCOMPARE(painting::skillAt(scene, scene.caption(1, painting::Detail::Everything)->offset, 1), 1);
    }

    void aNameInAWebAvoidsTheLinks()
    {
        const TreeScene scene =
            shapedScene("shape: web", {"a, start: true, pin: {x: 0, y: 0}", "b, neighbours: [a, c], pin: {x: 0, y: 16}",
                                       "c, pin: {x: 0, y: 32}"});
        const auto offsetOf = [&](int skill) { return scene.caption(skill, painting::Detail::Everything)->offset; };
        QCOMPARE_LT(offsetOf(0).y(), 0);
        QCOMPARE(offsetOf(1).y(), 0);
        QCOMPARE_GT(offsetOf(2).y(), 0);
    }

    void theRarerKindOfLinkIsMarked()
    {
        const QStringList roots{"a", "b"};
        QCOMPARE(markedLinksOf(
                     shapedScene("slots: 13", roots + QStringList{"c, requires: [a, b]", "e, requires: a",
                                                                  "f, requires_any: [a, b]", "g, requires_any: a"})),
                 "af bf");
        QCOMPARE(markedLinksOf(shapedScene("slots: 13",
                                           roots + QStringList{"c, requires: [a, b]", "e, requires: a",
                                                               "f, requires_any: [a, b]", "g, requires_any: [a, b]"})),
                 "ac bc");
    }

    void ranksAndListsAreNotedOnTheirLinks()
    {
        const TreeScene scene =
            shapedScene("lines: straight", {"a, ranks: 3", "b", "c", "e", "f, requires: [{skill: a, rank: 2}]",
                                            "g, requires_any: [[b, c], e]"});
        QStringList texts;
        for (const painting::LinkNote& note : painting::linkNotesIn(scene, scene.bounds()))
            texts += note.text;
        texts.sort();
        QCOMPARE(texts.join(u' '), "&A &A ≥2");
    }

    void rivalsAreTiedWhereTheWayIsClear()
    {
        const TreeScene scene =
            shapedScene("slots: 13", {"a, excludes: [b, c], pin: {slot: 0}", "b, pin: {slot: 2}", "c, pin: {slot: 4}"});
        QVERIFY(painting::areTied(scene, 0, 1));
        QVERIFY(!painting::areTied(scene, 0, 2));
    }

    void tiersTurnWithTheTree_data()
    {
        QTest::addColumn<QString>("direction");
        for (const char* direction : {"down", "up", "right", "left"})
            QTest::newRow(direction) << direction;
    }

    void tiersTurnWithTheTree()
    {
        QFETCH(const QString, direction);
        const TreeScene scene = shapedScene(
            "tiers: [{id: low}, {id: vacant}, {id: top, min_spent: 1}, {id: beyond}], direction: " + direction,
            {"a", "b, tier: top, requires: a"});
        QCOMPARE(painting::tierAt(scene, scene.centre(0)), 0);
        QCOMPARE(painting::tierAt(scene, (scene.centre(0) + scene.centre(1)) / 2), 1);
        QCOMPARE(painting::tierAt(scene, scene.centre(1)), 2);
        QCOMPARE(scene.firstSkill(), 0);
        const QByteArray svg = painting::posterAsSvg(std::vector{scene}, painting::Theme::light()).value();
        for (const char* text : {">low<", ">vacant<", ">1 spent<", ">beyond<"})
            QVERIFY2(svg.contains(text), text);
    }

    void aPartOfATreeKnowsItsSkills()
    {
        const auto content = std::make_shared<const content::Content>(contentOf(
            {"mod: {id: m}\ndisciplines: {id: d}\n"
             "skills: [{id: a, discipline: d}, {id: b, discipline: d}, {id: c, discipline: d, requires: [a, b]}]"}));
        const TreeScene scene(content, 0, picture::focusTree(*content, 0, {1, 2}));
        QCOMPARE(scene.skill(0).id, "m:b");
        QCOMPARE(scene.indexOf("m:c"), 1);
        QCOMPARE(scene.indexOf("m:a"), content::none);
    }
};

} // namespace

ESPALIER_TEST(PaintedShapesTest)

} // namespace espalier::test

#include "shapes_test.moc"
