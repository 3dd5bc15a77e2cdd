#include "tests/model/layout/graphs.h"
#include "tests/support/suite.h"

#include <array>

using namespace espalier;
using namespace espalier::layout;
using namespace espalier::test;

class DirectionsTest : public QObject {
    Q_OBJECT

    static Drawing drawn(const Graph& graph) { return draw(graph, arrange(graph, Effort::Quick)); }

private Q_SLOTS:
    void aChainGrowsEachWay()
    {
        Graph graph = graphOf({{0, 1}}, 3);
        graph.direction = Direction::Up;
        QVERIFY(drawn(graph).topLefts == (std::vector<Point>{{8, 16}, {8, 0}}));
        QVERIFY(drawn(graph).arrows[0].points == (std::vector<Point>{{12, 16}, {12, 8}}));
        graph.direction = Direction::Right;
        QVERIFY(drawn(graph).topLefts == (std::vector<Point>{{0, 8}, {16, 8}}));
        QVERIFY(drawn(graph).arrows[0].points == (std::vector<Point>{{8, 12}, {16, 12}}));
        graph.direction = Direction::Left;
        QVERIFY(drawn(graph).topLefts == (std::vector<Point>{{16, 8}, {0, 8}}));
        QVERIFY(drawn(graph).arrows[0].points == (std::vector<Point>{{16, 12}, {8, 12}}));
    }

    void theRulesTurnAndTheArrangementStays()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            Graph graph = randomGraph(dice);
            const Arrangement down = arrange(graph, Effort::Quick);
            graph.direction = dice.pick(std::array{Direction::Up, Direction::Right, Direction::Left});
            graph.tierCount = dice.below(6);
            RC_ASSERT(arrange(graph, Effort::Quick) == down);
            RC_ASSERT(faultsOf(graph, down) == "");
            RC_ASSERT(draw(graph, down).grid->direction == graph.direction);
            RC_ASSERT(fitAndDraw(graph, down, Effort::Quick).drawing == draw(graph, down));
        }));
    }

    void anEmptyTierHasTheRoomOfARow()
    {
        Graph graph = graphOf({{0, 1}});
        graph.skills = {{.tier = 1}, {.tier = 3}};
        graph.tierCount = 5;
        QVERIFY(drawn(graph).bands ==
                (std::vector<Band>{{0, 0, 8}, {1, 16, 24}, {2, 32, 40}, {3, 48, 56}, {4, 64, 72}}));
        QCOMPARE(drawn(graph).height, 72);
        graph.direction = Direction::Left;
        QVERIFY(drawn(graph).bands.front() == (Band{0, 64, 72}));
        QCOMPARE(drawn(graph).width, 72);
    }

    void tiersAreDrawnBeforeThereIsAnySkill()
    {
        const Drawing drawing = drawn({.tierCount = 2});
        QVERIFY(drawing.bands == (std::vector<Band>{{0, 0, 8}, {1, 16, 24}}));
        QCOMPARE(drawing.height, 24);
    }
};

ESPALIER_TEST(DirectionsTest)
#include "directions_test.moc"
