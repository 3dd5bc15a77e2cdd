#include "tests/model/diff/compared.h"
#include "tests/support/suite.h"

namespace espalier::test {

class BuildChangesTest : public QObject {
    Q_OBJECT

    static std::string modWith(const std::string& aim, const std::string& build = "take: [aim, aim]")
    {
        return "stats: [{id: crit, name: Crit, base: 5, unit: '%'}, {id: hp, base: 9}]\n"
               "builds: [{id: sniper, name: Sniper, " +
               build + "}]\nskills: [{id: rest, discipline: d}, {id: aim, name: Aim, discipline: d, " + aim + "}]";
    }

    static inline const std::string usualAim = "ranks: 2, effects: {crit: 2}";

private Q_SLOTS:
    void statsThatMovedAreTold()
    {
        const diff::Difference difference = differenceOf(modWith(usualAim), modWith("ranks: 2, effects: {crit: 3}"));
        QCOMPARE(reportOf(difference), "Changed skill Aim (m:aim) in d\n  effect on Crit: 2 → 3\n"
                                       "The build Sniper (m:sniper) has other stats\n  Crit: 9% → 11% (+2%)");
        QCOMPARE(diff::summaryOf(difference), "1 changed; 1 build with other stats");
    }

    void aBuildThatPlaysTheSameIsLeftOut()
    {
        const diff::Difference difference = differenceOf(modWith(usualAim), modWith(usualAim + ", cost: 2"));
        QCOMPARE(diff::summaryOf(difference), "1 changed");
    }

    void aBuildBreaksAndIsMended()
    {
        const std::string sound = modWith(usualAim);
        const std::string locked = modWith(usualAim + ", requires: rest");
        const diff::BuildChange broken = differenceOf(sound, locked).builds.at(0);
        QVERIFY(broken.broke());
        QCOMPARE(broken.faultAfter, "it cannot take Aim (take 1 of 2): requires rest");
        QVERIFY(differenceOf(locked, sound).builds.at(0).wasMended());
    }

    void anUnmetExpectationOrALostSkillBreaksABuild()
    {
        const std::string hopeful = "take: aim, expect: {crit: '>= 7'}";
        QCOMPARE(
            differenceOf(modWith(usualAim, hopeful), modWith("effects: {crit: 1}", hopeful)).builds.at(0).faultAfter,
            "Crit is 6, but should be at least 7");
        QVERIFY(differenceOf(modWith(usualAim), "builds: [{id: sniper, take: aim}]").builds.at(0).broke());
    }

    void theTakeThatWentIsFoundAmongItsCopies()
    {
        const diff::Difference difference =
            differenceOf(modWith(usualAim, "take: [aim, rest, aim]"), modWith(usualAim, "take: [rest, aim]"));
        QCOMPARE(difference.entries.at(0).fields.size(), 1U);
        QCOMPARE(difference.entries[0].fields[0].words, "take: lost Aim");
    }
};

ESPALIER_TEST(BuildChangesTest)

} // namespace espalier::test

#include "builds_test.moc"
