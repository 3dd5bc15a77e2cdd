#include "model/check/builds/recording.h"
#include "model/check/check.h"
#include "tests/model/stats/stat_rig.h"
#include "tests/support/suite.h"

namespace espalier::test {

class BuildsTest : public QObject {
    Q_OBJECT

    static std::string base(const std::string& more)
    {
        return skillMod({"id: a, ranks: 2, effects: {x: 0.1}", "id: b, requires: a, cost: 3, effects: {x: 0.2}",
                         "id: c, options: [{id: p}, {id: q, effects: {x: 5}}]"}) +
               "\nstats: [{id: x}, {id: level, base: 1}]\n" + more + '\n';
    }

    /// A line for each, with its code.
    static std::string problemsOf(std::initializer_list<std::string> mods)
    {
        std::string lines;
        for (const content::Diagnostic& problem : check::checkAll(contentOf(mods)))
            lines += problem.message + " [" + std::string(nameOf(problem.code)) + "]\n";
        return lines;
    }

private Q_SLOTS:
    void aRecordingLeavesOutWhatAnAddOnChanges()
    {
        progress::Progress player(std::make_shared<const content::Content>(
            contentOf({"mod: {id: m}\nstats: [{id: might}]\ndisciplines: [{id: d}]\n"
                       "skills: [{id: a, discipline: d, effects: {might: 2}}]",
                       "mod: {id: more, depends: m}\nskills: [{id: b, discipline: m:d}]\n"
                       "patches: [{skill: m:a, set: {effects.might: 9}}]"})));
        QVERIFY(player.unlock(0).empty());
        QVERIFY(player.unlock(1).empty());
        QCOMPARE(stats::Sheet(player)[0], 9);

        const check::Recording recording(player, 0);
        QCOMPARE(recording.ranksLeftOut(), 1);
        QCOMPARE(recording.expect(std::array{0}, stats::Sheet(recording.buyer()).values())["m:might"].text(), "2");
    }

    void aSoundBuildGetsNoMessage()
    {
        QCOMPARE(problemsOf({base("builds: [{id: one, take: [a, b], have: {points: 4, level: 9}, "
                                  "expect: {x: 0.3, level: '> 8'}},\n"
                                  "  {id: two, take: [a, b], expect: {x: '<= 0.3'}},\n"
                                  "  {id: swapped, take: [c, c/q], expect: {x: 5, level: '!= 9'}}]")}),
                 "");
    }

    void namesTheFirstRefusedTakeAndWhy()
    {
        QCOMPARE(
            problemsOf({base("builds: [{id: poor, take: [a, b, b], have: {points: 2}, expect: {x: 9}}]")}),
            "the build m:poor cannot take m:b (take 2 of 3): costs 3, but the pool points holds 1 [build-broken]\n");
    }

    void namesTheValueThatAStatHas()
    {
        QCOMPARE(problemsOf({base("builds: [{id: weak, take: [a, b], expect: {x: '> 0.3', level: 2}}]")}),
                 "in the build m:weak, m:x is 0.3, but should be more than 0.3, and m:level is 1, but should be 2 "
                 "[build-broken]\n");
    }

    void aBuildSeesOnlyItsModAndItsDependencies()
    {
        const std::string game = base("builds: [{id: own, take: [a, b], have: {points: 4}}]");
        const std::string addOn = "mod: {id: n, depends: m}\npatches:\n  - {skill: m:b, set: {cost: 9}}\n";
        QCOMPARE(problemsOf({game, addOn}), "");
        QVERIFY(problemsOf({game, addOn + "builds: [{id: mine, take: [a, b], have: {points: 4}}]"})
                    .starts_with("the build n:mine cannot take m:b"));
        QVERIFY(problemsOf({game, addOn + "  - {build: m:own, set: {have: {points: 5}}}"})
                    .starts_with("the build m:own cannot take m:b"));
    }

    void whatAPlayerOwnsBecomesTakes()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            const progress::Progress fresh(std::make_shared<const content::Content>(contentOf({randomRulesMod(dice)})));
            progress::Progress played = fresh;
            for (int step = 0; step < 30; ++step) {
                const int skill = dice.below(fresh.content().skills.size());
                dice.chance(80) ? played.unlock(skill) : played.refund(skill);
            }
            progress::Progress again = fresh;
            RC_ASSERT(stats::takeAll(again, stats::takesOf(played)).empty());
            RC_ASSERT(std::ranges::equal(again.owned(), played.owned()));
        }));
    }

    void anotherMistakeBreaksNoBuild()
    {
        const content::Content content =
            contentOf({skillMod({"id: a, cost: -3"}) + "\nbuilds: [{id: b, take: [a], have: {points: 0}}]\n"});
        QCOMPARE(codesOf(check::checkAll(content)), "bad-value");
    }

    void reportsWhatIsNoFiniteNumber()
    {
        QCOMPARE(problemsOf({skillMod({"id: a, ranks: 3, effects: {x: '1 / (rank - 2)'}",
                                       "id: b, cost: 'sqrt(-rank)', effects: {y: -1}"}) +
                             "\nstats:\n  - {id: x}\n  - {id: y, base: 1}\n  - {id: p, formula: '1 / x'}\n"
                             "  - {id: q, formula: '1 / y'}\n  - {id: r, formula: '1 / x', allow: not-finite}\n"
                             "builds: [{id: first, take: [b]}, {id: second, take: [b]}]\n"}),
                 "m:a: its effect on m:x is no finite number at rank 2, so it counts as 0 [not-finite]\n"
                 "m:b: its cost is no finite number at rank 1, so it counts as 0 [not-finite]\n"
                 "m:p: its formula gives no finite number for a new player, so it counts as 0 [not-finite]\n"
                 "in the build m:first, m:q is no finite number, so it counts as 0 [not-finite]\n");
    }
};

ESPALIER_TEST(BuildsTest)

} // namespace espalier::test

#include "builds_test.moc"
