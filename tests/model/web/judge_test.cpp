#include "tests/model/web/judge.h"
#include "tests/model/web/webs.h"
#include "tests/support/suite.h"

using namespace espalier::test;

class JudgeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void measuresASquareWithItsDiagonals()
    {
        const auto graph = webOf(4, {{0, 1}, {1, 2}, {2, 3}, {3, 0}, {0, 2}, {1, 3}});
        const WebMeasures measures = measureWeb(graph, {{0, 0}, {20, 0}, {20, 20}, {0, 20}});
        QCOMPARE(measures.crossings, 1);
        QCOMPARE(measures.faults(), 0);
        QCOMPARE(measures.room, 1.0);
        QCOMPARE(qRound(1000 * measures.unevenness), 172);
    }

    void seesAGraze()
    {
        const auto graph = webOf(3, {{0, 1}});
        QCOMPARE(measureWeb(graph, {{0, 0}, {40, 0}, {20, 3}}).grazes, 1);
        QCOMPARE(measureWeb(graph, {{0, 0}, {40, 0}, {20, 4}}).grazes, 0);
        QCOMPARE(measureWeb(graph, {{0, 0}, {40, 0}, {60, 0}}).grazes, 0);
    }

    void seesACrowd()
    {
        QCOMPARE(measureWeb(webOf(2, {}), {{0, 0}, {11, 4}}).crowded, 1);
        QCOMPARE(measureWeb(webOf(2, {}), {{0, 0}, {12, 0}}).crowded, 0);
    }

    void excusesOnlyWhatPinsDecide()
    {
        auto graph = webOf(3, {{0, 1}});
        graph.skills[0].centre = {0, 0};
        graph.skills[1].centre = {10, 0};
        QCOMPARE(measureWeb(graph, {{0, 0}, {10, 0}, {5, 30}}).faults(), 0);
        QCOMPARE(measureWeb(graph, {{0, 0}, {10, 0}, {5, 0}}).faults(), 3);
        QCOMPARE(measureWeb(graph, {{0, 1}, {10, 0}, {5, 30}}).strayPins, 1);
    }
};

ESPALIER_TEST(JudgeTest)
#include "judge_test.moc"
