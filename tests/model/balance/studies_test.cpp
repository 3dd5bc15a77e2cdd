#include "model/balance/studies.h"
#include "tests/model/balance/brute_force.h"
#include "tests/support/mods.h"
#include "tests/support/skill_rules.h"
#include "tests/support/suite.h"

namespace espalier::test {

class StudiesTest : public QObject {
    Q_OBJECT

    static std::optional<double> bestWhere(std::span<const Outcome> outcomes, const auto& fits)
    {
        std::optional<double> best;
        for (const Outcome& outcome : outcomes) {
            if (fits(outcome.player))
                best = std::max(best, std::optional(outcome.value));
        }
        return best;
    }

    static balance::BuildFinder sampleFinder()
    {
        const std::string mod = skillMod({"id: small, ranks: 6, effects: {power: 2}", "id: toll",
                                          "id: key, requires: toll, min_spent: 3, effects: {power: 20}",
                                          "id: trap, cost: 2, effects: {power: 1}"}) +
                                "stats: [{id: power}]";
        progress::Progress player(std::make_shared<const content::Content>(contentOf({mod})));
        player.supply("points", 6);
        return *balance::BuildFinder::create(player, 0);
    }

private Q_SLOTS:
    void namesTheSkillBehindAJump()
    {
        balance::BuildFinder finder = sampleFinder();
        const balance::PowerCurve curve = balance::studyPowerCurve(finder, 0);
        QCOMPARE(curve.jumps(), std::vector{4});
        QCOMPARE(curve.points[4].best.value, 24);
        QCOMPARE(curve.points[4].newSkill, 2);
    }

    void tellsTrapsFromMustHaves()
    {
        balance::BuildFinder finder = sampleFinder();
        const balance::SkillStudy study = balance::studySkills(finder);
        QCOMPARE(study.best.value, 28);
        QCOMPARE(study.worthOf(2), (28.0 - 12) / 28);
        QCOMPARE(study.worthOf(3), (25.0 - 28) / 28);
    }

    void equalBruteForce()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            const std::string mod = randomStatsMod(dice);
            const progress::Progress start = randomPlayer(dice, mod);
            RC_LOG() << mod;
            const int stat = start.content().find(content::Kind::Stat, "m:aim");
            const std::vector<Outcome> outcomes = everyOutcome(start, stat);
            auto finder = balance::BuildFinder::create(start, stat);

            if (const int pool = start.rules().findPool("points"); pool != content::none) {
                for (const balance::PowerCurve::Point& point : balance::studyPowerCurve(*finder, pool).points) {
                    const auto isAfforded = [&](const progress::Progress& end) {
                        return end.spentFrom("points") - start.spentFrom("points") <= point.spent;
                    };
                    RC_ASSERT(isAbout(point.best.value, bestWhere(outcomes, isAfforded)));
                }
            }
            const balance::SkillStudy study = balance::studySkills(*finder);
            for (int skill = 0; skill < std::ssize(study.skills); ++skill) {
                const auto has = [skill](const progress::Progress& end) { return end.rankOf(skill) > 0; };
                RC_ASSERT(isAbout(study.skills[skill].with.value, bestWhere(outcomes, has)));
                RC_ASSERT(isAbout(study.skills[skill].without.value, bestWhere(outcomes, std::not_fn(has))));
            }
        }));
    }
};

ESPALIER_TEST(StudiesTest)

} // namespace espalier::test

#include "studies_test.moc"
