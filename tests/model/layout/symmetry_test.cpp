#include "tests/model/layout/graphs.h"
#include "tests/support/suite.h"

#include <array>
#include <set>

using namespace espalier;
using namespace espalier::layout;
using namespace espalier::test;

class SymmetryTest : public QObject {
    Q_OBJECT

    static Drawing drawn(const Graph& graph, Effort effort = Effort::Quick)
    {
        return draw(graph, arrange(graph, effort));
    }

    /// Two copies of a graph below one root.
    static Graph doubled(const Graph& half)
    {
        Graph graph = joined(half, half);
        const int root = static_cast<int>(graph.skills.size());
        graph.skills.emplace_back();
        graph.links.insert(graph.links.end(), {{root, 0}, {root, root / 2}});
        return graph;
    }

    /// Five roots in a ring. Each two neighbours lead to two chains of two skills.
    static Graph ringOfBranches()
    {
        std::vector<Link> links;
        for (int chain = 0; chain < 10; ++chain)
            links.insert(links.end(),
                         {{chain / 2, 5 + chain}, {(chain / 2 + 1) % 5, 5 + chain}, {5 + chain, 15 + chain}});
        return graphOf(std::move(links));
    }

private Q_SLOTS:
    void talentTreesAreMirrored()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            Graph graph = randomTalents(dice, dice.between(2, 30));
            graph.slots = dice.pick(std::array{13, 13, 15, 31, Graph::autoSlots});
            graph.compact = dice.chance(30);
            graph.direction = dice.pick(std::array{Direction::Down, Direction::Right});
            const Arrangement arrangement = arrange(graph, dice.chance(5) ? Effort::Best : Effort::Quick);
            RC_ASSERT(faultsOf(graph, arrangement) == "");
            RC_ASSERT(crossingsOf(graph, arrangement) == 0);
            RC_ASSERT(isMirrored(draw(graph, arrangement)));
            RC_ASSERT(fitted(graph, arrangement) == arrangement);
        }));
    }

    void theRulesHoldForAnySymmetricGraph()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            const Graph half = randomGraph(dice);
            Graph graph = doubled(half);
            const int count = static_cast<int>(half.skills.size());
            const int middle = 2 * count + 1;
            graph.skills.resize(middle + 2);
            graph.links.insert(graph.links.end(),
                               {{middle - 1, middle}, {middle - 1, middle + 1}, {middle, middle + 1}});
            for (int skill = 0; skill < count; ++skill) {
                if (const int to = middle + dice.below(2); dice.chance(20))
                    graph.links.insert(graph.links.end(), {{skill, to}, {count + skill, to}});
            }
            const Arrangement arrangement = arrange(graph, Effort::Quick);
            RC_ASSERT(faultsOf(graph, arrangement) == "");
            RC_ASSERT(fitted(graph, arrangement) == arrangement);
        }));
    }

    void rootedTreesAreMirrored()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            Graph graph = shuffled(dice, doubled(randomRootedTree(dice, dice.between(2, 60))));
            graph.slots = Graph::autoSlots;
            const Arrangement arrangement = arrange(graph, Effort::Quick);
            RC_ASSERT(faultsOf(graph, arrangement) == "");
            RC_ASSERT(isMirrored(draw(graph, arrangement)));
        }));
    }

    void anOddBranchStandsInTheMiddle()
    {
        QCOMPARE(slotsOf(arrange(graphOf({{0, 1}, {0, 2}, {0, 3}, {3, 4}}), Effort::Quick)),
                 (std::vector{6, 4, 8, 6, 6}));
    }

    void linksThatSkipRowsAreMirrored()
    {
        const Graph graph = graphOf({{0, 1}, {0, 2}, {1, 3}, {2, 3}, {3, 4}, {3, 5}, {1, 4}, {2, 5}, {4, 6}, {5, 6}});
        QVERIFY(isMirrored(drawn(graph)));
        QCOMPARE(countCrossings(drawn(graph)), 0);
    }

    void trunksInTheGapsAreMirrored()
    {
        const Graph graph = graphOf({{0, 1}, {0, 2}, {1, 3}, {2, 4}, {3, 5}, {4, 6}, {1, 5}, {2, 6}}, 5);
        const Arrangement arrangement{
            {{0, 2}, {1, 0}, {1, 4}, {2, 0}, {2, 4}, {3, 0}, {3, 4}},
            {{0}, {0}, {0}, {0}, {0}, {0}, {1, {{2, centreOf(0) + 1}}}, {1, {{2, centreOf(4) - 1}}}}};
        QCOMPARE(faultsOf(graph, arrangement), std::string());
        QVERIFY(isMirrored(draw(graph, arrangement)));
    }

    void aFanSplitsToPassASkillOnTheAxis()
    {
        const Graph graph =
            graphOf({{0, 1}, {1, 2}, {1, 3}, {0, 2}, {0, 3}, {2, 4}, {3, 4}, {0, 5}, {0, 6}, {4, 5}, {4, 6}});
        const Arrangement arrangement = arrange(graph, Effort::Best);
        QCOMPARE(faultsOf(graph, arrangement), std::string());
        QCOMPARE(crossingsOf(graph, arrangement), 0);
        QVERIFY(isMirrored(draw(graph, arrangement)));
    }

    void kindsOfLinkNeedNotMatch()
    {
        const Graph graph =
            graphOf({{0, 1}, {0, 2}, {1, 3}, {2, 3}, {3, 4}, {3, 5}, {1, 6, LinkKind::RequiresAny}, {2, 7}});
        QVERIFY(isMirrored(drawn(graph)));
    }

    void equalTreesMirrorEachOther()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            Graph tree = randomRootedTree(dice, dice.between(3, 20));
            Graph graph = joined(joined(tree, shuffled(dice, tree)), randomTalents(dice, 3));
            for (Skill& skill : graph.skills)
                skill.tier = 0;
            graph.slots = 201;
            RC_ASSERT(isMirrored(drawn(shuffled(dice, graph))));
        }));
    }

    void stackedTreesShareTheirAxis()
    {
        Graph graph = joined(joined(busOf(1, 7), busOf(1, 2)), busOf(1, 2));
        QVERIFY(isMirrored(drawn(graph)));
    }

    void loneSkillsStandOnBothSides()
    {
        Graph graph = busOf(1, 2);
        graph.skills.resize(5);
        QCOMPARE(slotsOf(arrange(graph, Effort::Quick)), (std::vector{6, 5, 7, 2, 10}));
    }

    void oneLoneSkillGoesBelowALargeTree()
    {
        Graph graph = busOf(1, 16);
        graph.slots = 41;
        graph.skills.emplace_back();
        QCOMPARE(arrange(graph, Effort::Quick).places.back(), (GridPosition{2, 20}));
    }

    void aPinOnTheRootKeepsTheSymmetry()
    {
        for (int seed = 0; seed < 10; ++seed) {
            Dice dice(seed);
            Graph graph = randomTalents(dice, 8);
            const std::vector<int> depths = drawn(graph).depths;
            graph.skills[std::ranges::min_element(depths) - depths.begin()].pin = Pin{6, 0};
            QVERIFY2(isMirrored(drawn(graph)), qPrintable(QString::number(seed)));
        }
    }

    void equalBranchesOfARootedTreeHaveOneShape()
    {
        Graph graph = graphOf(
            {{0, 1}, {0, 2}, {0, 3}, {1, 4}, {1, 5}, {2, 6}, {2, 7}, {3, 8}, {3, 9}, {4, 10}, {7, 11}, {8, 12}});
        const std::vector<int> slots = slotsOf(arrange(graph, Effort::Quick));
        QCOMPARE(slots[11] - slots[2], slots[10] - slots[1]);
        QCOMPARE(slots[12] - slots[3], slots[10] - slots[1]);
    }

    void equalChainsAreStraightAndEquallyLong()
    {
        for (int seed = 0; seed < 10; ++seed) {
            Dice dice(seed);
            const Drawing drawing = drawn(shuffled(dice, ringOfBranches()), Effort::Best);
            std::set<int> lengths;
            for (const Arrow& arrow : drawing.arrows) {
                if (drawing.depths[arrow.to] == 2) {
                    QCOMPARE(arrow.points.size(), 2U);
                    lengths.insert(drawing.grid->places[arrow.to].row - drawing.grid->places[arrow.from].row);
                }
            }
            QCOMPARE(lengths.size(), 1U);
            QCOMPARE(countCrossings(drawing), 4);
        }
    }
};

ESPALIER_TEST(SymmetryTest)
#include "symmetry_test.moc"
