#include "model/stats/sheet.h"
#include "tests/model/balance/brute_force.h"
#include "tests/support/mods.h"
#include "tests/support/skill_rules.h"
#include "tests/support/suite.h"

#include <fmt/core.h>

#include <stop_token>

namespace espalier::test {

class BestBuildTest : public QObject {
    Q_OBJECT

    static progress::Progress playerOf(const std::string& mod, int points)
    {
        progress::Progress player(std::make_shared<const content::Content>(contentOf({mod})));
        player.supply("points", points);
        return player;
    }

    /// The value of the stat `power`, and the takes.
    static std::string bestOf(const std::vector<std::string>& skills, int points,
                              const std::string& discipline = "id: d")
    {
        const progress::Progress player = playerOf(skillMod(skills, {discipline}) + "stats: [{id: power}]", points);
        const balance::BestBuild best = balance::BuildFinder::create(player, 0)->find();
        std::string text = fmt::format("{:g}{}", best.value.value_or(-1), best.isProved ? "" : " unproved");
        for (const auto& [skill, option] : best.takes)
            text += ' ' + player.content().skills[skill].name + (option.empty() ? "" : '/' + option);
        return text;
    }

private Q_SLOTS:
    void paysForAWeakSkillToReachAStrongOne()
    {
        const std::vector<std::string> skills{"id: near, effects: {power: 3}", "id: toll, effects: {power: -1}",
                                              "id: far, requires: toll, effects: {power: 9}"};
        QCOMPARE(bestOf(skills, 1), "3 near");
        QCOMPARE(bestOf(skills, 2), "8 toll far");
    }

    void takesNothingThatAddsNothing()
    {
        QCOMPARE(bestOf({"id: idle", "id: free, cost: 0", "id: good, effects: {power: 1}"}, 9), "1 good");
    }

    void namesTheOptionWithEachRank()
    {
        QCOMPARE(bestOf({"id: stance, ranks: 2, options: [{id: early, effects: {power: [5, 6]}}, "
                         "{id: late, effects: {power: [1, 9]}}]"},
                        2),
                 "9 stance/late stance/late");
    }

    void letsNoRingFeedItself()
    {
        QCOMPARE(bestOf({"id: s, start: true, neighbours: far", "id: far, cost: 5, neighbours: a",
                         "id: a, neighbours: [b, c], effects: {power: 9}", "id: b, neighbours: c, effects: {power: 9}",
                         "id: c, effects: {power: 9}", "id: own, neighbours: s, effects: {power: 1}"},
                        4),
                 "1 s own");
    }

    void letsNoTwoSkillsPayForEachOther()
    {
        QCOMPARE(bestOf({"id: filler, ranks: 2", "id: a, min_spent: 1, effects: {power: 5}",
                         "id: b, min_spent: 1, effects: {power: 4}"},
                        2),
                 "5 filler a");
    }

    void reachesASecondStartThroughTheWeb()
    {
        const std::vector<std::string> skills{"id: a, start: true, effects: {power: 5}",
                                              "id: bridge, neighbours: [a, b]",
                                              "id: b, start: true, effects: {power: 4}"};
        QCOMPARE(bestOf(skills, 2), "9 a b");
        QCOMPARE(bestOf(skills, 2, "id: d, one_start: true"), "5 a");
        QCOMPARE(bestOf(skills, 3, "id: d, one_start: true").substr(0, 2), "9 ");
    }

    void holdsToHugePricesExactly()
    {
        QCOMPARE(bestOf({"id: a, cost: 500000000, effects: {power: 2}", "id: b, cost: 500000000, effects: {power: 3}"},
                        999'999'999),
                 "3 b");
    }

    void givesABuildWhenStoppedAtOnce()
    {
        std::map<int, std::string> more{{0, "start: true"}};
        for (int skill = 1; skill < 36; ++skill)
            more[skill] = fmt::format("effects: {{power: {}}}", skill * 7 % 11);
        const progress::Progress player = playerOf(skillMod(squareWeb(6, more)) + "stats: [{id: power}]", 9);
        auto finder = balance::BuildFinder::create(player, 0);
        const std::stop_source stopped;
        stopped.request_stop();
        const balance::BestBuild rough = finder->find({}, stopped.get_token());
        QVERIFY(!rough.isProved);
        QVERIFY(afterTaking(player, rough.takes));
        const balance::BestBuild best = finder->find();
        QVERIFY(best.isProved);
        QVERIFY(rough.bound >= best.value);
    }

    void refusesTooMuch()
    {
        std::vector<std::string> skills;
        skills.reserve(30);
        for (int index = 0; index < 30; ++index)
            skills.push_back(fmt::format("id: s{}, ranks: 1000, min_spent: rank - 1", index));
        const auto finder = balance::BuildFinder::create(playerOf(skillMod(skills) + "stats: [{id: power}]", 5000), 0);
        QVERIFY(!finder);
        QVERIFY(finder.error().message.starts_with("there is too much to search"));
    }

    void equalsBruteForce()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            const std::string mod = randomStatsMod(dice);
            const progress::Progress player = randomPlayer(dice, mod);
            RC_LOG() << mod;
            for (const auto& [name, amount] : player.supplies())
                RC_LOG() << name << '=' << amount << '\n';
            for (const char* id : {"m:aim", "m:a"}) {
                const int stat = player.content().find(content::Kind::Stat, id);
                const double most = std::ranges::max(everyOutcome(player, stat), {}, &Outcome::value).value;
                const balance::BestBuild best = balance::BuildFinder::create(player, stat)->find();
                RC_LOG() << id << ": " << best.value.value_or(0) << " against " << most << '\n';
                RC_ASSERT(best.isProved);
                RC_ASSERT(isAbout(best.value, most));
                const auto built = afterTaking(player, best.takes);
                RC_ASSERT(built && stats::Sheet(*built)[stat] == best.value);
            }
        }));
    }
};

ESPALIER_TEST(BestBuildTest)

} // namespace espalier::test

#include "best_build_test.moc"
