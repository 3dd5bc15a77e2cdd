#include "model/progress/cheapest_path.h"
#include "model/progress/costs/total_cost.h"
#include "tests/model/progress/played.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace espalier::test {

/// Random mods that use every rule, against brute force.
class OracleTest : public QObject {
    Q_OBJECT

    using Holdings = std::vector<progress::Holding>;
    using Outlay = std::pair<std::int64_t, std::int64_t>;

    template <typename Property>
    static bool holdsForRandomMods(const Property& property)
    {
        return rc::check([&] {
            auto dice = Dice::forProperty();
            for (int round = 0; round < 3; ++round) {
                const std::string mod = randomUnlockingMod(dice);
                RC_LOG() << mod;
                Played game({mod});
                RC_ASSERT(!hasErrors(game.progress.content().problems));
                property(dice, game.progress);
            }
        });
    }

    static void supplySome(Dice& dice, progress::Progress& player)
    {
        for (const char* name : {"points", "gold", "level"}) {
            if (dice.chance(40))
                player.supply(name, dice.between(1, 9));
        }
    }

    static void playSome(Dice& dice, progress::Progress& player, int steps)
    {
        for (; steps > 0; --steps) {
            const int skill = dice.below(player.rules().skillCount());
            if (dice.chance(8))
                player.grant(skill);
            else
                player.unlock(skill);
        }
    }

    /// The points spent, and all else that was paid.
    static Outlay outlayOf(const content::Content& content, const RulesOracle::Ranks& ranks, const Holdings& grants)
    {
        const RulesOracle oracle(content);
        std::int64_t points = 0;
        for (int discipline = 0; discipline < std::ssize(content.disciplines); ++discipline)
            points += oracle.paid(ranks, grants, content.disciplines[discipline].pool, discipline);
        return {points, oracle.paid(ranks, grants, "points") + oracle.paid(ranks, grants, "gold") - points};
    }

    /// For each skill, the least with which its next rank is owned.
    static std::vector<std::optional<Outlay>> leastOutlays(const progress::Progress& player,
                                                           const progress::Supplies& supplies)
    {
        const Holdings holdings = player.holdings();
        std::vector<std::optional<Outlay>> least(holdings.size());
        for (const RulesOracle::Ranks& ranks : RulesOracle(player.content(), supplies).statesFrom(holdings)) {
            const Outlay outlay = outlayOf(player.content(), ranks, holdings);
            for (int skill = 0; skill < std::ssize(ranks); ++skill) {
                if (ranks[skill] > player.rankOf(skill))
                    least[skill] = std::min(outlay, least[skill].value_or(outlay));
            }
        }
        return least;
    }

    static void takeRandomStep(Dice& dice, progress::Progress& player)
    {
        const RulesOracle oracle(player.content(), player.supplies());
        Holdings holdings = player.holdings();
        const RulesOracle::Ranks ranks = RulesOracle::ranksOf(holdings);
        const int skill = dice.below(ranks.size());
        if (dice.chance(65)) {
            RC_ASSERT(player.unlock(skill).empty() == oracle.canBuy(ranks, skill, holdings));
        } else if (dice.chance(20)) {
            RC_ASSERT(player.grant(skill).empty() == oracle.canGrant(ranks, skill));
        } else if (ranks[skill] > 0) {
            holdings[skill].pop_back();
            RC_ASSERT(player.refund(skill).empty() == (!player.content().skills[skill].permanent &&
                                                       RulesOracle(player.content()).isAttainable(holdings)));
        }
    }

private Q_SLOTS:
    void unlocksGrantsAndRefunds()
    {
        QVERIFY(holdsForRandomMods([](Dice& dice, progress::Progress& player) {
            supplySome(dice, player);
            for (int step = 0; step < 50; ++step)
                takeRandomStep(dice, player);
            const Holdings holdings = player.holdings();
            const RulesOracle::Ranks ranks = RulesOracle::ranksOf(holdings);
            RC_ASSERT(player.spent() == outlayOf(player.content(), ranks, holdings).first);
            RC_ASSERT(player.spentFrom("gold") == RulesOracle(player.content()).paid(ranks, holdings, "gold"));

            progress::Progress restored = player;
            restored.replaceHoldings(holdings);
            RC_ASSERT(restored.holdings() == holdings);
            RC_ASSERT(restored.supplies() == player.supplies());
        }));
    }

    void aRespecLeavesOnlyWhatMustStay()
    {
        QVERIFY(holdsForRandomMods([](Dice& dice, progress::Progress& player) {
            playSome(dice, player, 40);
            const Holdings before = player.holdings();
            const int discipline = dice.between(content::none, 1);
            std::ptrdiff_t refunded = player.respec(discipline);
            const Holdings after = player.holdings();
            RC_ASSERT(RulesOracle(player.content()).isAttainable(after));
            RC_ASSERT(player.spent() == outlayOf(player.content(), RulesOracle::ranksOf(after), after).first);
            for (int skill = 0; skill < std::ssize(after); ++skill) {
                const content::Skill& entry = player.content().skills[skill];
                refunded -= std::ssize(before[skill]) - std::ssize(after[skill]);
                RC_ASSERT(std::ranges::count(after[skill], true) == std::ranges::count(before[skill], true));
                if (entry.permanent || (discipline != content::none && entry.discipline != discipline))
                    RC_ASSERT(after[skill] == before[skill]);
                else if (!after[skill].empty() && !after[skill].back())
                    RC_ASSERT(!player.obstaclesToRefund(skill).empty());
            }
            RC_ASSERT(refunded == 0);
        }));
    }

    void theCheapestPathIsTheLeastThatWorks()
    {
        QVERIFY(holdsForRandomMods([](Dice& dice, progress::Progress& player) {
            supplySome(dice, player);
            playSome(dice, player, dice.between(0, 6));
            const auto affordable = leastOutlays(player, player.supplies());
            const auto atAll = leastOutlays(player, {});
            for (int skill = 0; skill < player.rules().skillCount(); ++skill) {
                const progress::Path path = cheapestPath(player, skill);
                RC_ASSERT(path.isProved);
                RC_ASSERT(path.isAffordable == affordable[skill].has_value());
                RC_ASSERT(path.takes.empty() == !atAll[skill]);
                if (path.takes.empty())
                    continue;
                progress::Progress after = player;
                for (const char* name : {"points", "gold", "level"})
                    after.supply(name, std::nullopt);
                for (const int take : path.takes)
                    RC_ASSERT(after.unlock(take).empty());
                RC_ASSERT(path.takes.back() == skill);
                RC_ASSERT(after.rankOf(skill) == player.rankOf(skill) + 1);
                const Holdings holdings = after.holdings();
                if (affordable[skill])
                    RC_ASSERT(outlayOf(player.content(), RulesOracle::ranksOf(holdings), holdings) ==
                              *affordable[skill]);
            }
        }));
    }

    void aTotalCostIsTheLeastSpent()
    {
        QVERIFY(holdsForRandomMods([](Dice&, progress::Progress& player) {
            const auto least = leastOutlays(player, {});
            const auto totals = progress::totalCosts(player.content());
            for (std::size_t skill = 0; skill < least.size(); ++skill) {
                if (!least[skill])
                    continue;
                RC_ASSERT(totals[skill].value().points == least[skill]->first);
                RC_ASSERT(totals[skill].value().exact);
            }
        }));
    }
};

ESPALIER_TEST(OracleTest)

} // namespace espalier::test

#include "oracle_test.moc"
