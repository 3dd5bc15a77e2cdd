#include "tests/model/layout/graphs.h"
#include "tests/support/suite.h"

using namespace espalier::layout;
using namespace espalier::test;

/// The other suites trust the judge, so it must catch drawings that are wrong on purpose.
class JudgeTest : public QObject {
    Q_OBJECT

    /// Parents 0 and 1 above children 2 and 3, with no link from 1 to 2.
    Graph m_graph = graphOf({{0, 2}, {0, 3}, {1, 3}}, 3);
    Arrangement m_arrangement{{{0, 0}, {0, 2}, {1, 0}, {1, 2}}};
    Drawing m_truthful{.topLefts = {{0, 0}, {16, 0}, {0, 16}, {16, 16}},
                       .depths = {0, 0, 1, 1},
                       .arrows = {{0, 2, espalier::LinkKind::Requires, {{4, 8}, {4, 16}}},
                                  {0, 3, espalier::LinkKind::Requires, {{4, 8}, {4, 12}, {18, 12}, {18, 16}}},
                                  {1, 3, espalier::LinkKind::Requires, {{20, 8}, {20, 16}}}},
                       .bands = {{0, 0, 24}},
                       .width = 24,
                       .height = 24,
                       .grid = Grid{m_arrangement.places, {0, 8, 16}, {0, 16}}};

    std::string firstFaultWith(std::vector<Point> path) const
    {
        Drawing drawing = m_truthful;
        drawing.arrows[1].points = std::move(path);
        const std::vector<std::string> faults = layoutFaults(m_graph, m_arrangement, drawing);
        return faults.empty() ? "" : faults.front();
    }

private Q_SLOTS:
    void acceptsAPortOfItsOwn() { QCOMPARE(firstFaultWith(m_truthful.arrows[1].points), ""); }
    void refusesARung() { QCOMPARE(firstFaultWith({{4, 8}, {4, 12}, {20, 12}, {20, 16}}), "false join: 1, 2"); }
    void refusesTouchingASkill()
    {
        QCOMPARE(firstFaultWith({{4, 8}, {4, 9}, {8, 9}, {8, 16}, {18, 16}}), "obstacle: 0, 3");
    }
    void refusesRunningUpward()
    {
        QCOMPARE(firstFaultWith({{4, 8}, {4, 14}, {12, 14}, {12, 10}, {18, 10}, {18, 16}}), "shape: 0, 3");
    }
    void refusesMissingTheChild() { QCOMPARE(firstFaultWith({{4, 8}, {4, 12}, {12, 12}, {12, 16}}), "ends: 0, 3"); }

    void refusesASlantAmongRoutedLines() { QCOMPARE(firstFaultWith({{7, 8}, {17, 16}}), "shape: 0, 3"); }

    void refusesANeedlessRouteAmongStraightLines()
    {
        Graph graph = m_graph;
        graph.lines = espalier::Lines::Straight;
        QCOMPARE(layoutFaults(graph, m_arrangement, m_truthful), std::vector<std::string>{"not straight: 0, 3"});
    }

    void seesALopsidedPort()
    {
        Drawing drawing = m_truthful;
        QVERIFY(!isMirrored(drawing));
        drawing.arrows.erase(drawing.arrows.begin() + 1);
        QVERIFY(isMirrored(drawing));
        drawing.arrows[0].points = {{5, 8}, {5, 16}};
        QVERIFY(!isMirrored(drawing));
    }

    void countsCrossingsOfSlants()
    {
        Drawing drawing = m_truthful;
        drawing.arrows[1].points = {{7, 8}, {22, 16}};
        QCOMPARE(countCrossings(drawing), 1);
    }

    void refusesSkillsTooClose()
    {
        Arrangement crowded = m_arrangement;
        crowded.places[1].slot = 1;
        QCOMPARE(layoutFaults(m_graph, crowded, m_truthful).front(), "spacing: 0, 1");
    }

    void countsCrossingsAndBends()
    {
        Drawing drawing = m_truthful;
        QCOMPARE(countCrossings(drawing), 0);
        drawing.arrows[1].points = {{4, 8}, {4, 12}, {22, 12}, {22, 16}};
        QCOMPARE(countCrossings(drawing), 1);
        QCOMPARE(countBends(drawing), 2);
    }
};

ESPALIER_TEST(JudgeTest)
#include "judge_test.moc"
