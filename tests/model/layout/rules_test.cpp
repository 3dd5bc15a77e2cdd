#include "tests/model/layout/graphs.h"
#include "tests/support/suite.h"

#include <array>
#include <climits>
#include <future>

using namespace espalier::layout;
using namespace espalier::test;

class RulesTest : public QObject {
    Q_OBJECT

    static void damage(Arrangement& arrangement, Dice& dice)
    {
        const auto number = [&](int usual) {
            return dice.chance(90) ? dice.between(-1, usual) : dice.pick(std::array{INT_MIN, INT_MAX, 999'999});
        };
        for (GridPosition& place : arrangement.places) {
            if (dice.chance(33))
                place = {number(10), number(15)};
        }
        for (Route& route : arrangement.routes) {
            if (dice.chance(33))
                route = {number(2), {{number(9), number(16'000)}, {number(9), centreOf(dice.below(14))}}};
        }
    }

private Q_SLOTS:
    void holdAfresh()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            const Graph graph = randomGraph(dice);
            const Arrangement arrangement = arrange(graph, dice.chance(10) ? Effort::Best : Effort::Quick);
            RC_ASSERT(faultsOf(graph, arrangement) == "");
            RC_ASSERT(fitted(graph, arrangement) == arrangement);
        }));
    }

    void holdAfterEdits()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            std::mt19937 engine(dice.below(1'000'000));
            EditedGraph edited{randomGraph(dice)};
            edited.arrangement = arrange(edited.graph, Effort::Quick);
            for (int edit = 0; edit < 4; ++edit) {
                Skill& skill = edited.graph.skills[dice.below(edited.graph.skills.size())];
                if (dice.chance(20))
                    skill.pin = randomPin(dice);
                else if (dice.chance(10))
                    skill.tier = dice.below(3);
                else
                    edited.editAtRandom(engine);
                edited.refit(dice.chance(20) ? Effort::Best : Effort::Quick);
                RC_ASSERT(faultsOf(edited.graph, edited.arrangement) == "");
                RC_ASSERT(fitted(edited.graph, edited.arrangement) == edited.arrangement);
            }
        }));
    }

    void holdWithADamagedHint()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            const Graph graph = randomGraph(dice);
            Arrangement hint = arrange(dice.chance(50) ? graph : randomGraph(dice), Effort::Quick);
            hint.places.resize(graph.skills.size());
            hint.routes.resize(graph.links.size());
            damage(hint, dice);
            RC_ASSERT(faultsOf(graph, fitted(graph, hint)) == "");
        }));
    }

    void fitAndDrawGivesWhatTheTwoCallsGive()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            std::mt19937 engine(dice.below(1'000'000));
            EditedGraph edited{randomGraph(dice)};
            edited.arrangement = arrange(edited.graph, Effort::Quick);
            edited.editAtRandom(engine);
            if (dice.chance(50))
                damage(edited.arrangement, dice);
            const DrawnFit together = fitAndDraw(edited.graph, edited.arrangement, Effort::Quick);
            edited.refit(Effort::Quick);
            RC_ASSERT(together.fit.arrangement == edited.arrangement);
            RC_ASSERT(together.drawing == draw(edited.graph, edited.arrangement));
        }));
    }

    void holdWhereLinksOutnumberPorts()
    {
        // No two skills have the same parents or children, so each needs far more than its seven ports.
        Graph graph = busOf(20, 20);
        std::erase_if(graph.links,
                      [](const Link& link) { return (link.from * link.from + link.to * (link.from + 3)) % 7 < 2; });
        for (const int slots : {1, 13, Graph::autoSlots}) {
            graph.slots = slots;
            QCOMPARE(faultsOf(graph, arrange(graph, Effort::Quick)), "");
        }
        for (const Graph& fan : {busOf(1, 150), busOf(150, 1)})
            QCOMPARE(faultsOf(fan, arrange(fan, Effort::Quick)), "");
    }

    void holdWhenStopped()
    {
        std::stop_source source;
        source.request_stop();
        const Graph graph = gameLikeGraph(300, 1);
        QCOMPARE(faultsOf(graph, arrange(graph, Effort::Best, source.get_token())), "");
    }

    void breakACycleWhereItLeadsBack()
    {
        const Graph graph = graphOf({{3, 1}, {1, 2}, {2, 0}, {0, 1}, {2, 2}});
        const Drawing drawing = draw(graph, arrange(graph, Effort::Best));
        QCOMPARE(drawing.brokenArrows.size(), 2U);
        QCOMPARE(drawing.brokenArrows[0].from, 0);
        QCOMPARE(drawing.brokenArrows[1].from, 2);
        QCOMPARE(drawing.depths, (std::vector{3, 1, 2, 0}));
    }

    void takeVeryLongChainsAndFans()
    {
        constexpr int count = 50'000;
        std::vector<Link> chain;
        for (int skill = 1; skill < count; ++skill)
            chain.push_back({skill - 1, skill});
        std::stop_source source;
        source.request_stop();
        for (const auto& [graph, rows] : {std::pair(graphOf(chain), count), {busOf(1, count), 1 + (count + 6) / 7}}) {
            const Drawing drawing = draw(graph, fitted(graph, arrange(graph, Effort::Quick, source.get_token())));
            QCOMPARE(std::ssize(drawing.grid->rowOffsets), rows);
            QCOMPARE(drawing.arrows.size(), graph.links.size());
        }
    }

    void giveTheSameOnAnyThread()
    {
        const Graph graph = gameLikeGraph(60, 2);
        auto other = std::async(std::launch::async, [&] { return arrange(graph, Effort::Best); });
        QVERIFY(arrange(graph, Effort::Best) == other.get());
    }

    void drawNothingForNoSkills() { QVERIFY(draw({}, arrange({}, Effort::Best)).grid->rowOffsets.empty()); }
};

ESPALIER_TEST(RulesTest)
#include "rules_test.moc"
