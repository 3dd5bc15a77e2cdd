#include "tests/model/progress/played.h"
#include "tests/support/suite.h"

namespace espalier::test {

/// Webs, tags, pools, options and respecs.
class UnlockingTest : public QObject {
    Q_OBJECT

    static std::string ownedIn(const Played& game)
    {
        std::string ids;
        for (int skill = 0; skill < game.progress.rules().skillCount(); ++skill) {
            for (const bool isGranted : game.progress.holdingOf(skill))
                ids += game.progress.content().skills[skill].id.substr(2) + (isGranted ? "* " : " ");
        }
        return ids;
    }

private Q_SLOTS:
    void aWebIsEnteredAtAStartAndStaysConnected()
    {
        Played game(
            {skillMod({"id: a, start: true, neighbours: [b, d]", "id: b", "id: c, neighbors: [b, d]", "id: d"})});
        QCOMPARE(game.unlock("c"), "needs a way in: 1 of m:b, m:d");
        QCOMPARE(game.unlockAll({"a", "b", "c"}), "");
        QCOMPARE(game.refund("b"), "needed by m:c");
        QCOMPARE(game.unlock("d"), "");
        QCOMPARE(game.refund("b"), "");
        QCOMPARE(game.refund("a"), "needed by m:d; needed by m:c");
    }

    void afterOneStartTheOthersNeedAWayIn()
    {
        Played game({skillMod({"id: a, start: true, ranks: 2", "id: b, neighbours: [a, c]", "id: c, start: true",
                               "id: lone, start: true"},
                              {"id: d, one_start: true"})});
        QCOMPARE(game.unlockAll({"a", "a", "c"}), "m:a is the start already, so this needs a way in: 1 of m:b");
        QCOMPARE(game.unlock("lone"), "m:a is the start already");
        QCOMPARE(game.unlockAll({"b", "c"}), "");
        QCOMPARE(game.refund("b"), "needed by m:c");
        QCOMPARE(game.refund("a"), "");
        QCOMPARE(game.refund("a"), "");
    }

    void aListIsOneWayIn()
    {
        Played game({skillMod({"id: a", "id: b", "id: c", "id: x, requires_any: [[a, b], c]"})});
        QCOMPARE(game.unlockAll({"a", "x"}), "requires 1 of (m:a and m:b), m:c");
        QCOMPARE(game.unlockAll({"b", "x"}), "");
    }

    void tagsAreCountedAndLimited()
    {
        Played game({skillMod({"id: a, tags: t, ranks: 2", "id: b, tags: t, discipline: e",
                               "id: x, tags: t, ranks: 2, requires: {tag: t, count: 1}"},
                              {"id: d", "id: e"}) +
                     "tags: [{id: t, max: 2}]\n"});
        QCOMPARE(game.grant("x"), "");
        QCOMPARE(game.unlock("x"), "requires 1 other skill tagged m:t, not 0");
        QCOMPARE(game.unlockAll({"a", "a", "x"}), "");
        QCOMPARE(game.progress.countTagged(0), 2);
        QCOMPARE(game.unlock("b"), "at most 2 skills tagged m:t may be owned");
        QCOMPARE(game.grant("b"), "at most 2 skills tagged m:t may be owned");
    }

    void linkRankAsksForTopRanksButNotOfNeighbours()
    {
        Played game({skillMod({"id: a, ranks: 3, start: true", "id: b, requires: a", "id: c, neighbours: a"},
                              {"id: d, link_rank: max"})});
        QCOMPARE(game.unlockAll({"a", "c", "b"}), "requires m:a at rank 3");
    }

    void aCostDrawsOnSeveralPoolsByRank()
    {
        Played game(
            {skillMod({"id: a, ranks: 3, cost: {gold: '100 * 2 ^ (rank - 1)', points: 1}, needs: {level: [1, 5, 9]}"},
                      {"id: d, budget: 3"})});
        progress::Progress& player = game.progress;
        QCOMPARE(player.rules().pools(), (std::vector<std::string>{"points", "gold"}));
        QCOMPARE(player.rules().counters(), std::vector<std::string>{"level"});
        QCOMPARE(player.rules().pricesOf(0, 3), (std::vector<progress::Price>{{0, 1}, {1, 400}}));
        player.supply("Gold", 350);
        player.supply("level", 5);
        QCOMPARE(game.unlockAll({"a", "a", "a"}), "needs level 9, not 5; costs 400, but the pool gold holds 50");
        QCOMPARE(player.spent(), 2);
        QCOMPARE(game.refund("a"), "");
        QCOMPARE(player.spentFrom("GOLD"), 100);
        QCOMPARE(player.balanceOf("gold").value(), 250);
    }

    void anOptionIsPickedSwappedAndUnlocks()
    {
        Played game({skillMod({"id: a, ranks: 2, permanent: true, options: [{id: fury}, {id: calm, unlocks: void}]"}) +
                     "elements: [{id: void, key: E, locked: true}]\n"});
        progress::Progress& player = game.progress;
        QCOMPARE(game.words("a", player.swapOption(0, "calm")), "not owned");
        QCOMPARE(game.words("a", player.unlock(0, "rage")), "has no option \"rage\"");
        QCOMPARE(player.optionOf(0), content::none);
        QCOMPARE(game.words("a", player.unlock(0, "Calm")), "");
        QCOMPARE(game.unlock("a"), "");
        QCOMPARE(player.optionOf(0), 1);
        QVERIFY(player.isUnlocked(content::Kind::Element, 0));
        QCOMPARE(game.words("a", player.swapOption(0, "fury")), "");
        QVERIFY(!player.isUnlocked(content::Kind::Element, 0));
        QCOMPARE(game.refund("a"), "permanent, so it is never refunded");
    }

    void aRespecLeavesGrantsAndPermanentSkillsWithWhatTheyNeed()
    {
        Played game({skillMod({"id: a, ranks: 2", "id: p, requires: a, permanent: true", "id: g, ranks: 2", "id: key",
                               "id: far, discipline: e, requires: key"},
                              {"id: d", "id: e"})});
        QCOMPARE(game.unlockAll({"a", "a", "p", "g", "key", "far"}), "");
        QCOMPARE(game.grant("g"), "");
        QCOMPARE(game.progress.respec(0), 2);
        QCOMPARE(ownedIn(game), "a p g* key far ");
        QCOMPARE(game.progress.respec(), 2);
        QCOMPARE(ownedIn(game), "a p g* ");
        QCOMPARE(game.progress.spent(), 2);
    }

    void obstaclesCanBeToldByNames()
    {
        Played game({skillMod({"id: a, name: Axe", "id: x, requires: a"}) +
                     "translations: {de: {skills: {a: {name: Axt}}}}\n"});
        const content::Content& content = game.progress.content();
        QCOMPARE(explain(content, 1, game.progress.obstaclesTo(1), progress::namesIn(content, "de")), "requires Axt");
    }

    void changesAreTrackedAcrossCopies()
    {
        Played game({skillMod(squareWeb(12, {{0, "start: true"}, {143, "start: true, options: [{id: a}, {id: b}]"}}))});
        const progress::Progress fresh = game.progress;
        progress::ChangeTracker tracker;
        const auto changesIn = [&](const progress::Progress& player) {
            const std::span<const int> changes = tracker.changesIn(player);
            return std::vector(changes.begin(), changes.end());
        };
        QCOMPARE(game.unlockAll({"s143", "s0"}), "");
        QCOMPARE(changesIn(game.progress), (std::vector{0, 143}));
        QCOMPARE(changesIn(game.progress), std::vector<int>());
        game.progress.swapOption(143, "b");
        QCOMPARE(changesIn(game.progress), std::vector{143});
        QCOMPARE(changesIn(fresh), (std::vector{0, 143}));
    }
};

ESPALIER_TEST(UnlockingTest)

} // namespace espalier::test

#include "unlocking_test.moc"
