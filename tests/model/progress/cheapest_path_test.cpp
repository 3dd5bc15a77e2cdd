#include "model/progress/cheapest_path.h"
#include "model/progress/costs/total_cost.h"
#include "tests/model/progress/played.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace espalier::test {

class CheapestPathTest : public QObject {
    Q_OBJECT

    static std::string pathTo(const Played& game, std::string_view id)
    {
        const progress::Path path = cheapestPath(game.progress, game[id]);
        std::string words;
        for (const int skill : path.takes)
            words += game.progress.content().skills[skill].id.substr(2) + " ";
        for (const progress::Price& price : path.prices)
            words += std::to_string(price.amount) + " " + game.progress.rules().pools()[price.pool] + " ";
        return words + (path.isAffordable ? "affordable" : "out of reach") + (path.isProved ? "" : ", unproved");
    }

private Q_SLOTS:
    void beginsWhereThePlayerStands()
    {
        Played game({skillMod({"id: a, start: true, neighbours: [b, c]", "id: b, cost: 5", "id: c, cost: 2",
                               "id: x, neighbours: [b, c]"})});
        QCOMPARE(pathTo(game, "x"), "a c x 4 points affordable");
        QCOMPARE(game.unlockAll({"a", "b"}), "");
        QCOMPARE(pathTo(game, "x"), "x 1 points affordable");
        QCOMPARE(pathTo(game, "b"), "out of reach");
    }

    void buysPointsForAGateAndSkillsForATag()
    {
        const Played game({skillMod({"id: drill, ranks: 5", "id: dear, tags: t, cost: 9", "id: cheap, tags: t, cost: 2",
                                     "id: x, min_spent: 4, requires: {tag: t}"}) +
                           "tags: [{id: t}]\n"});
        QCOMPARE(pathTo(game, "x"), "cheap drill drill x 5 points affordable");
    }

    void prefersWhatThePlayerCanAfford()
    {
        Played game({skillMod({"id: a, cost: {gold: 50}", "id: b, cost: 2, needs: {level: 5}", "id: c, cost: 3",
                               "id: x, requires_any: [a, b, c]"})});
        QCOMPARE(pathTo(game, "x"), "a x 1 points 50 gold affordable");
        game.progress.supply("gold", 10);
        QCOMPARE(pathTo(game, "x"), "b x 3 points affordable");
        game.progress.supply("level", 1);
        QCOMPARE(pathTo(game, "x"), "c x 4 points affordable");
        game.progress.supply("points", 2);
        QCOMPARE(pathTo(game, "x"), "a x 1 points 50 gold out of reach");
    }

    void isProvedAcrossAWebOfTwoThousandSkills()
    {
        Played game({skillMod(squareWeb(45, {{0, "start: true"}, {44, "start: true"}, {2023, "excludes: s2024"}}),
                              {"id: d, one_start: true, budget: 120"})});
        progress::Path path = cheapestPath(game.progress, 2024);
        QCOMPARE(std::ssize(path.takes), 45);
        QVERIFY(path.isProved);
        QCOMPARE(game.unlock("s0"), "");
        path = cheapestPath(game.progress, 2024);
        QCOMPARE(std::ssize(path.takes), 88);
        QVERIFY(path.isProved);

        const auto totals = progress::totalCosts(game.progress.content());
        QCOMPARE(std::ranges::count_if(totals, [](const auto& total) { return total.value().exact; }), 2025);
        QCOMPARE(totals[1980].value().points, 45);
    }

    void saysWhenItIsNotProved()
    {
        Played game({skillMod(squareWeb(30, {{0, "start: true"}, {899, "requires: [s29, s870]"}}))});
        const progress::Path path = cheapestPath(game.progress, 899);
        QVERIFY(!path.isProved);
        QCOMPARE(std::ssize(path.takes), 88);
        for (const int skill : path.takes)
            QVERIFY(game.progress.unlock(skill).empty());
    }
};

ESPALIER_TEST(CheapestPathTest)

} // namespace espalier::test

#include "cheapest_path_test.moc"
