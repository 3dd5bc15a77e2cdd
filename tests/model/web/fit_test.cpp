#include "model/layout/web/web.h"
#include "tests/model/web/judge.h"
#include "tests/model/web/webs.h"
#include "tests/support/suite.h"

#include <limits>

using namespace espalier;
using namespace espalier::layout;
using namespace espalier::test;

class FitTest : public QObject {
    Q_OBJECT

    const Graph m_graph = webOfArms(6, webOf(8, {{0, 1}, {1, 2}, {2, 3}, {3, 0}, {2, 4}, {4, 5}, {4, 6}, {4, 7}}));
    const Arrangement m_arrangement = web::arrange(m_graph, Effort::Best);

private Q_SLOTS:
    void anyHintGivesALegalWebThatThenStays()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            const Graph graph = randomPlanarWeb(dice, 6);
            Arrangement hint = web::arrange(graph, Effort::Quick);
            const int percent = dice.between(0, 40);
            for (GridPosition& place : hint.places) {
                if (dice.chance(percent))
                    place = dice.pick(
                        std::vector{GridPosition(), dice.pick(hint.places), {std::numeric_limits<int>::max(), -7}});
            }
            const Fit quick = web::fit(graph, hint, Effort::Quick);
            RC_ASSERT(measureWeb(graph, centresOf(quick.arrangement)).faults() == 0);
            RC_ASSERT(web::fit(graph, quick.arrangement, Effort::Quick).arrangement == quick.arrangement);

            const Fit best = web::fit(graph, hint, Effort::Best);
            const WebMeasures measures = measureWeb(graph, centresOf(best.arrangement));
            RC_ASSERT(measures.faults() == 0);
            RC_ASSERT(measures.crossings == 0);
            RC_ASSERT(!best.isRough);
            RC_ASSERT(quick.isRough || quick.arrangement == best.arrangement);
        }));
    }

    void aNewLeafMovesAlmostNothing()
    {
        Dice dice(1);
        int calm = 0;
        for (int index = 0; index < 10; ++index) {
            const Graph graph = randomPlanarWeb(dice, 12);
            const Arrangement arrangement = web::arrange(graph, Effort::Best);
            for (int trial = 0; trial < 20; ++trial) {
                Graph grown = graph;
                Arrangement hint = arrangement;
                addLeaf(grown, hint, dice.below(graph.skills.size()));
                const Arrangement after = web::fit(grown, hint, Effort::Best).arrangement;
                QCOMPARE(measureWeb(grown, centresOf(after)).crossings, 0);
                calm += countMoved(hint, after) <= 3;
            }
        }
        QCOMPARE_GE(calm, 190);
    }

    void pinningASkillWhereItStandsMovesNothing()
    {
        Graph graph = m_graph;
        graph.skills[5].centre = web::centreAt(m_arrangement.places[5]);
        QVERIFY(web::fit(graph, m_arrangement, Effort::Best).arrangement == m_arrangement);
    }

    void draggingASkillOntoAnotherMovesFew()
    {
        for (int target = 0; target < std::ssize(m_graph.skills); ++target) {
            Graph graph = m_graph;
            graph.skills[6].centre = web::centreAt(m_arrangement.places[target]);
            const Arrangement after = web::fit(graph, m_arrangement, Effort::Best).arrangement;
            QCOMPARE(measureWeb(graph, centresOf(after)).faults(), 0);
            QCOMPARE_LE(countMoved(m_arrangement, after), 12);
        }
    }

    void aNewLinkThatMustCrossIsUntangledByTheSearch()
    {
        Graph graph = m_graph;
        Arrangement hint = m_arrangement;
        graph.links.push_back({3, 27, LinkKind::Neighbour});
        hint.routes.emplace_back();
        QCOMPARE(measureWeb(graph, centresOf(web::fit(graph, hint, Effort::Best).arrangement)).crossings, 0);
    }

    void aNewComponentStandsBesideTheRest()
    {
        Graph graph = m_graph;
        Arrangement hint = m_arrangement;
        const int first = static_cast<int>(graph.skills.size());
        for (const Link& link : nestedRings(3, 5).links)
            graph.links.push_back({first + link.from, first + link.to, link.kind});
        graph.skills.resize(first + 15);
        hint.places.resize(graph.skills.size());
        hint.routes.resize(graph.links.size());
        const Arrangement after = web::fit(graph, hint, Effort::Quick).arrangement;
        QCOMPARE(countMoved(hint, after), 0);
        QCOMPARE(measureWeb(graph, centresOf(after)).crossings, 0);
    }
};

ESPALIER_TEST(FitTest)
#include "fit_test.moc"
