#include "model/layout/web/web.h"
#include "tests/model/web/judge.h"
#include "tests/model/web/webs.h"
#include "tests/support/suite.h"

#include <array>
#include <cmath>
#include <complex>
#include <numbers>

using namespace espalier;
using namespace espalier::layout;
using namespace espalier::test;

class ArrangeTest : public QObject {
    Q_OBJECT

    static std::vector<Point> drawn(const Graph& graph) { return centresOf(web::arrange(graph, Effort::Best)); }
    static std::complex<double> complexOf(Point point) { return {1.0 * point.x, 1.0 * point.y}; }

    const Graph m_arm = webOf(9, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 1}, {3, 5}, {5, 6}, {5, 7}, {7, 8}});

private Q_SLOTS:
    void aPlanarWebHasNoCrossing()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            const Graph graph = randomPlanarWeb(dice, 10);
            const Effort effort = dice.chance(50) ? Effort::Best : Effort::Quick;
            const Arrangement arrangement = web::arrange(graph, effort);
            const WebMeasures measures = measureWeb(graph, centresOf(arrangement));
            RC_ASSERT(measures.crossings == 0);
            RC_ASSERT(measures.faults() == 0);
            RC_ASSERT(measures.unevenness <= 0.7);
            RC_ASSERT(effort == Effort::Quick || measures.room <= 8);
            RC_ASSERT(web::fit(graph, arrangement, Effort::Best).arrangement == arrangement);
        }));
    }

    void anyWebKeepsItsDistancesAndPins()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            Graph graph = randomWeb(dice, 6);
            const int percent = dice.pick(std::array{0, 0, 10, 70});
            for (Skill& skill : graph.skills) {
                if (dice.chance(percent))
                    skill.centre = {dice.between(-150, 150), dice.between(-150, 150)};
            }
            const Arrangement arrangement = web::arrange(graph, Effort::Quick);
            RC_ASSERT(measureWeb(graph, centresOf(arrangement)).faults() == 0);
            RC_ASSERT(web::fit(graph, arrangement, Effort::Quick).arrangement == arrangement);
        }));
    }

    void awkwardShapesKeepTheRules_data()
    {
        QTest::addColumn<Graph>("graph");
        QTest::newRow("nothing") << webOf(0, {});
        QTest::newRow("no links") << webOf(50, {});
        QTest::newRow("hub") << webOfArms(300, chainOf(1));
        QTest::newRow("chain") << chainOf(400);
        QTest::newRow("ring") << nestedRings(1, 150);
        QTest::newRow("nested triangles") << nestedRings(50, 3);
        QTest::newRow("nested squares") << nestedRings(30, 4);
    }

    void awkwardShapesKeepTheRules()
    {
        QFETCH(Graph, graph);
        const WebMeasures measures = measureWeb(graph, drawn(graph));
        QCOMPARE(measures.crossings, 0);
        QCOMPARE(measures.faults(), 0);
    }

    void equalArmsAreAlikeAndEvenlyTurned_data()
    {
        QTest::addColumn<Graph>("arm");
        QTest::newRow("branching") << m_arm;
        QTest::newRow("so long that they curl") << chainOf(30);
    }

    void equalArmsAreAlikeAndEvenlyTurned()
    {
        QFETCH(Graph, arm);
        const Graph graph = webOfArms(6, arm);
        const std::vector<Point> centres = drawn(graph);
        QCOMPARE(centres[0], (Point{0, 0}));
        for (const Point centre : centres) {
            const auto image = complexOf(centre) * std::polar(1.0, std::numbers::pi / 3);
            QVERIFY(
                std::ranges::any_of(centres, [&](Point other) { return std::abs(complexOf(other) - image) < 1.5; }));
        }
        QCOMPARE_LE(measureWeb(graph, centres).room, 8.0);
    }

    void severalStartsRingTheMiddle()
    {
        Graph graph = webOfArms(5, m_arm);
        std::erase_if(graph.links, [&](const Link& link) {
            graph.skills[link.to].isStart = graph.skills[link.to].isStart || link.from == 0;
            return link.from == 0;
        });
        const std::vector<Point> centres = drawn(graph);
        QCOMPARE(centres[0], (Point{0, 0}));
        const double radius = std::abs(complexOf(centres[1]));
        for (std::size_t skill = 1; skill < centres.size(); ++skill)
            QCOMPARE(std::abs(complexOf(centres[skill])) < radius + 2, graph.skills[skill].isStart);
    }

    void aDirectedTreeSpreadsFromItsRoot()
    {
        Graph graph = webOfArms(4, chainOf(3));
        graph.skills[0].isStart = false;
        for (Link& link : graph.links)
            link.kind = LinkKind::Requires;
        const Drawing drawing = web::draw(graph, web::arrange(graph, Effort::Best));
        QCOMPARE(drawing.topLefts[0], (Point{-4, -4}));
        QCOMPARE(drawing.depths[3], 3);
        QCOMPARE(drawing.width, drawing.height);
    }

    void aCycleOfOneWayLinksIsBroken()
    {
        Graph graph = webOf(2, {});
        graph.links = {{0, 1}, {1, 0}, {1, 1}};
        const Drawing drawing = web::draw(graph, web::arrange(graph, Effort::Best));
        QCOMPARE(drawing.arrows.size(), 1U);
        QCOMPARE(drawing.brokenArrows.size(), 2U);
    }

    void theThreeUtilitiesCrossOnce()
    {
        const Graph graph = webOf(6, {{0, 3}, {0, 4}, {0, 5}, {1, 3}, {1, 4}, {1, 5}, {2, 3}, {2, 4}, {2, 5}});
        QCOMPARE(measureWeb(graph, drawn(graph)).crossings, 1);
    }

    void theRestFlowsRoundPins()
    {
        Graph graph = webOfArms(3, m_arm);
        graph.skills[0].centre = {500, -500};
        graph.skills[9].centre = {560, -420};
        const WebMeasures measures = measureWeb(graph, drawn(graph));
        QCOMPARE(measures.faults(), 0);
        QCOMPARE(measures.crossings, 0);
        QCOMPARE_LE(measures.unevenness, 0.3);
    }
};

ESPALIER_TEST(ArrangeTest)
#include "arrange_test.moc"
