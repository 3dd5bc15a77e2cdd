#include "tests/model/layout/graphs.h"
#include "tests/support/suite.h"

#include <array>

using namespace espalier;
using namespace espalier::layout;
using namespace espalier::test;

class StraightLinesTest : public QObject {
    Q_OBJECT

    static Drawing drawnStraight(Graph graph, std::vector<GridPosition> places)
    {
        graph.lines = Lines::Straight;
        for (std::size_t skill = 0; skill < places.size(); ++skill)
            graph.skills[skill].pin = Pin{places[skill].slot, places[skill].row};
        return draw(graph, arrange(graph, Effort::Quick));
    }

private Q_SLOTS:
    void aLineAimsAtTheCentres()
    {
        const Drawing drawing = drawnStraight(graphOf({{0, 1}, {0, 2}}, 3), {{0, 1}, {1, 0}, {1, 2}});
        QVERIFY(drawing.arrows[0].points == (std::vector<Point>{{10, 8}, {6, 16}}));
        QVERIFY(drawing.arrows[1].points == (std::vector<Point>{{14, 8}, {18, 16}}));
    }

    void aShallowLineGetsATallerChannel()
    {
        const Drawing drawing = drawnStraight(graphOf({{0, 1}}), {{0, 0}, {1, 12}});
        QVERIFY(drawing.arrows[0].points == (std::vector<Point>{{7, 8}, {97, 24}}));
    }

    void aLinkThatSkipsARowIsRouted()
    {
        const Drawing drawing = drawnStraight(graphOf({{0, 1}, {1, 2}, {0, 2}}), {{0, 4}, {1, 4}, {2, 4}});
        QCOMPARE(drawing.arrows[0].points.size(), 2U);
        QCOMPARE(drawing.arrows[2].points.size(), 6U);
    }

    void aLineThatWouldGrazeASkillIsRouted()
    {
        const Graph graph = graphOf({{0, 2}, {1, 2}}, 41);
        const Drawing drawing = drawnStraight(graph, {{0, 0}, {0, 2}, {1, 40}});
        QCOMPARE(drawing.arrows[0].points.size(), 4U);
        QCOMPARE(drawing.arrows[1].points.size(), 2U);
    }

    void theRulesHoldAndTheArrangementStays()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            Graph graph = randomGraph(dice);
            const Arrangement routed = arrange(graph, Effort::Quick);
            graph.lines = Lines::Straight;
            graph.direction = dice.pick(std::array{Direction::Down, Direction::Up, Direction::Right, Direction::Left});
            RC_ASSERT(faultsOf(graph, routed) == "");
            RC_ASSERT(fitAndDraw(graph, routed, Effort::Quick).drawing == draw(graph, routed));
        }));
    }

    void talentTreesAreMirroredAndDoNotCross()
    {
        for (int seed = 0; seed < 30; ++seed) {
            Dice dice(seed);
            Graph graph = randomTalents(dice, 9);
            graph.lines = Lines::Straight;
            const Drawing drawing = draw(graph, arrange(graph, Effort::Quick));
            QVERIFY2(isMirrored(drawing), qPrintable(QString::number(seed)));
            QCOMPARE(countCrossings(drawing), 0);
            QCOMPARE(countBends(drawing), 0);
        }
    }
};

ESPALIER_TEST(StraightLinesTest)
#include "straight_lines_test.moc"
