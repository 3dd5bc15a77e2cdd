#include "tests/model/layout/graphs.h"
#include "tests/support/suite.h"

#include <array>
#include <set>
#include <utility>

using namespace espalier::layout;
using namespace espalier::test;

class LooksTest : public QObject {
    Q_OBJECT

    /// Rows of three to six skills, linked so that nothing need cross, and then shuffled.
    static Graph planarGraph(Dice& dice)
    {
        std::vector<Link> links;
        for (int row = 0, above = 0, first = 3; row < 7; ++row) {
            const int last = first + dice.between(2, 5);
            int child = first;
            for (int parent = above; parent < first - 1 || child < last;) {
                links.push_back({parent, child});
                (child < last && (parent == first - 1 || dice.chance(50)) ? child : parent) += 1;
            }
            links.push_back({first - 1, last});
            above = std::exchange(first, last + 1);
        }
        std::vector<int> names;
        for (int skill = 0; skill <= links.back().to; ++skill)
            names.insert(names.begin() + dice.below(skill + 1), skill);
        for (Link& link : links)
            link = {names[link.from], names[link.to]};
        return graphOf(std::move(links));
    }

private Q_SLOTS:
    void aLoneSkillSitsInTheCentre() { QCOMPARE(slotsOf(arrange({{Skill{}}}, Effort::Best)), std::vector{6}); }

    void parentsAreCentredAndChainsStraight()
    {
        const Graph graph = graphOf({{0, 1}, {1, 2}, {1, 3}, {2, 4}, {2, 5}, {3, 6}, {3, 7}});
        QCOMPARE(slotsOf(arrange(graph, Effort::Quick)), (std::vector{6, 6, 4, 8, 3, 5, 7, 9}));
    }

    void aDiamondIsSymmetric()
    {
        const std::vector<int> slots = slotsOf(arrange(graphOf({{0, 1}, {0, 2}, {1, 3}, {2, 3}}), Effort::Best));
        QCOMPARE(slots[0], 6);
        QCOMPARE(slots[3], 6);
        QCOMPARE((std::set{slots[1], slots[2]}), (std::set{5, 7}));
    }

    void rootedTreesNeverCross()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            Graph graph = randomRootedTree(dice, dice.between(2, 150));
            graph.slots = dice.pick(std::array{1, 5, 13, Graph::autoSlots});
            graph.compact = dice.chance(50);
            RC_ASSERT(crossingsOf(graph, arrange(graph, Effort::Quick)) == 0);
        }));
    }

    void planarTreesDoNotCross()
    {
        for (int seed = 0; seed < 20; ++seed) {
            Dice dice(seed);
            const Graph graph = planarGraph(dice);
            QCOMPARE(crossingsOf(graph, arrange(graph, Effort::Best)), 0);
        }
    }

    void skillsWithTheSameParentsShareOneBar()
    {
        const Graph graph = busOf(3, 4);
        const Drawing drawing = draw(graph, arrange(graph, Effort::Best));
        std::set<int> bars;
        for (const Arrow& arrow : drawing.arrows) {
            if (arrow.points.size() > 2)
                bars.insert(arrow.points[1].y);
        }
        QCOMPARE(bars.size(), 1U);
        QCOMPARE(countCrossings(drawing), 0);
    }

    void anyOfEntersByAPortOfItsOwn()
    {
        const Graph graph =
            graphOf({{0, 3}, {1, 3, espalier::LinkKind::RequiresAny}, {2, 3, espalier::LinkKind::RequiresAny}});
        const std::vector<Arrow> arrows = draw(graph, arrange(graph, Effort::Best)).arrows;
        QVERIFY(arrows[0].points.back() != arrows[1].points.back());
        QVERIFY(arrows[1].points.back() == arrows[2].points.back());
    }

    void treesStandSideBySideWhereTheyFit()
    {
        Graph graph = graphOf({{0, 1}, {0, 2}, {3, 4}, {3, 5}});
        QCOMPARE(slotsOf(arrange(graph, Effort::Best)), (std::vector{3, 2, 4, 8, 7, 9}));
        graph.slots = 5;
        QCOMPARE(arrange(graph, Effort::Best).places[3], (GridPosition{2, 2}));
    }

    void loneSkillsFillRows()
    {
        QCOMPARE(slotsOf(arrange({std::vector<Skill>(9)}, Effort::Best)), (std::vector{0, 2, 4, 6, 8, 10, 12, 5, 7}));
    }

    void autoIsAsWideAsTheTree()
    {
        Graph graph = busOf(1, 20);
        graph.slots = Graph::autoSlots;
        QCOMPARE(draw(graph, arrange(graph, Effort::Best)).grid->slotOffsets.size(), 39U);
    }

    void compactRowsShortenArrows()
    {
        const Graph graph = graphOf({{0, 1}, {1, 2}, {2, 3}, {4, 3}}, 13, true);
        QCOMPARE(arrange(graph, Effort::Best).places[4].row, 2);
    }

    void aHugeFanDropsStraightFromItsHub()
    {
        for (Graph graph : {busOf(1, 140), busOf(120, 1)}) {
            for (const bool compact : {false, true}) {
                graph.compact = compact;
                const Drawing drawing = draw(graph, arrange(graph, Effort::Best));
                QCOMPARE(countCrossings(drawing), 0);
                QVERIFY(countBends(drawing) <= 2 * std::ssize(graph.links));
            }
        }
    }

    void hubsInOneRowEachGetAStraightTrunk()
    {
        std::vector<Link> links{{0, 1}, {0, 2}, {0, 3}};
        for (int leaf = 4; leaf < 304; ++leaf)
            links.push_back({1 + leaf % 3, leaf});
        const Graph graph = graphOf(std::move(links));
        const Arrangement arrangement = arrange(graph, Effort::Best);
        QCOMPARE(faultsOf(graph, arrangement), std::string());
        QVERIFY(countBends(draw(graph, arrangement)) <= 3 * std::ssize(graph.links));
    }

    void wideRootedTreesTakeMoreCompactRowsToSaveBends()
    {
        for (int seed = 0; seed < 10; ++seed) {
            Dice dice(seed);
            std::vector<Link> links;
            for (int skill = 1; skill < 300 + 100 * seed; ++skill)
                links.push_back({dice.below(skill), skill});
            const Graph graph = graphOf(std::move(links), 13, true);
            const Arrangement arrangement = arrange(graph, Effort::Quick);
            const Drawing drawing = draw(graph, arrangement);
            QCOMPARE(faultsOf(graph, arrangement), std::string());
            QCOMPARE(countCrossings(drawing), 0);
            QVERIFY(countBends(drawing) <= 3 * std::ssize(graph.links));
        }
    }

    void theSearchBeatsTheQuickEffort()
    {
        const Graph graph = gameLikeGraph(200, 3);
        const Drawing best = draw(graph, arrange(graph, Effort::Best));
        QVERIFY(3 * countCrossings(best) < 2 * crossingsOf(graph, arrange(graph, Effort::Quick)));
        QVERIFY(countBends(best) <= 3 * std::ssize(graph.links));
    }
};

ESPALIER_TEST(LooksTest)
#include "looks_test.moc"
