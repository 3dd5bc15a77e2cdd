#include "model/check/skills/skill_search.h"
#include "tests/model/check/checked.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace espalier::test {

class UnreachableTest : public QObject {
    Q_OBJECT

    static std::vector<bool> reachableByBruteForce(const content::Content& content)
    {
        std::vector<bool> reachable(content.skills.size());
        for (const auto& state :
             everyPlaythrough(progress::Progress(std::make_shared<const content::Content>(content)))) {
            for (int skill = 0; skill < std::ssize(reachable); ++skill)
                reachable[skill] = reachable[skill] || state.rankOf(skill) > 0;
        }
        return reachable;
    }

    /// Each level has two skills, and each of those takes either of the level above.
    static std::vector<std::string> ladder(int levels)
    {
        std::vector<std::string> skills{"id: root", "id: a0, requires: root", "id: b0, requires: root"};
        for (int level = 1; level < levels; ++level) {
            for (const char side : {'a', 'b'})
                skills.push_back(fmt::format("id: {0}{1}, requires_any: [a{2}, b{2}]", side, level, level - 1));
        }
        return skills;
    }

private Q_SLOTS:
    void saysWhy_data()
    {
        QTest::addColumn<QString>("last");
        QTest::addColumn<QString>("why");
        const auto add = [](const char* last, const char* why) {
            QTest::newRow(last) << QString::fromUtf8(last) << QString::fromUtf8(why);
        };
        add("requires: [c, b]", "it needs both m:a and m:b, which exclude each other (mod m, m.yaml:5)");
        add("requires: c, excludes: a", "it needs m:a, and the two exclude each other (mod m, m.yaml:8)");
        add("requires_any: [a, b], any_count: 2",
            "it needs both m:a and m:b, which exclude each other (mod m, m.yaml:5)");
        add("requires: b, requires_any: [a, c]",
            "every choice among requires_any fails; with one, it needs both m:a and "
            "m:b, which exclude each other (mod m, m.yaml:5)");
        add("requires: {skill: c, rank: 3}", "it needs m:c at rank 3, but that has only 2 ranks (mod m, m.yaml:7)");
        add("requires_any: [a, b], any_count: 3",
            "its any_count is 3, but requires_any lists only 2 skills; lower it or list more");
        add("min_spent: 5", "it needs 5 points spent in m:d (min_spent), but at most 4 can be spent before it");
        add("min_spent: 4", "it needs 4 points spent in m:d (min_spent), but costs, exclusions and the budget leave no "
                            "way to spend that much before it");
        add("requires: c, cost: 8", "it takes at least 10 points in m:d, but the budget there is 9 (mod m, m.yaml:3)");
        add("min_spent: 3, cost: 7",
            "it takes at least 10 points in m:d, with a min_spent of 3, but the budget there is 9 (mod m, m.yaml:3)");
    }

    void saysWhy()
    {
        QFETCH(const QString, last);
        QFETCH(const QString, why);
        const Checked checked(
            {skillMod({"id: a, excludes: b", "id: b", "id: c, requires: a, ranks: 2", "id: x, " + last.toStdString(),
                       "id: below, requires: x", "id: further, requires_any: [x, below]"},
                      {"id: d, budget: 9"})});
        QCOMPARE(checked.summary(), "unreachable m:x");
        QCOMPARE(checked.message(), "m:x can never be unlocked: " + why);
    }

    void namesTheAddOnThatCausedIt()
    {
        const Checked checked({skillMod({"id: a, ranks: 3", "id: x, requires: {skill: a, rank: 3}"}),
                               "mod: {id: nerf, depends: m}\npatches: [{skill: a, set: {ranks: 2}}]\n"});
        QVERIFY(checked.message().endsWith(QStringLiteral("; ranks of m:a is patched (mod nerf, nerf.yaml:2)")));
    }

    void namesTheAddOnThatChangedAnotherSkill()
    {
        const auto blames = [](const std::string& last, const std::string& change) {
            const Checked checked(
                {skillMod({"id: a, cost: 3", "id: b", "id: c, requires: a", "id: x, " + last}, {"id: d, budget: 9"}),
                 "mod: {id: nerf, depends: m}\npatches: [{skill: a, " + change + "}]\n"});
            return checked.summary() == "unreachable m:x" &&
                   checked.message().endsWith(u" of m:a is patched (mod nerf, nerf.yaml:2)");
        };
        QVERIFY(blames("requires: c", "set: {cost: 8}"));
        QVERIFY(blames("min_spent: 5", "set: {cost: 1}"));
        QVERIFY(blames("requires: c, excludes: b", "add: {requires: b}"));
    }

    void aShutTierOrDisciplineIsOneError()
    {
        const Checked tiers(
            {skillMod({"id: a", "id: x, tier: mid", "id: y, tier: mid", "id: z, tier: top"},
                      {"id: d, tiers: [{id: low}, {id: mid, min_spent: 2}, {id: top, min_spent: 3}]"})});
        QCOMPARE(tiers.summary(), "unreachable m:d");
        QVERIFY(
            tiers.message().startsWith(QStringLiteral("tier mid of m:d can never be entered, which shuts out m:x")));

        const Checked gate({skillMod({"id: a, excludes: b", "id: b", "id: x, discipline: e", "id: y, discipline: e"},
                                     {"id: d", "id: e, requires: [a, b]"})});
        QCOMPARE(gate.summary(), "unreachable m:e");
    }

    void aGateWhoseOnlyWayRoundIsExcludedIsStillFound()
    {
        const Checked checked(
            {skillMod({"id: key, requires_any: [in, other], excludes: other", "id: other", "id: in, discipline: e"},
                      {"id: d", "id: e, requires: key"})});
        QCOMPARE(checked.summary(), "unreachable m:key");
        QVERIFY(checked.message().endsWith(u"m:key waits for a discipline that it is needed to open"));
    }

    void otherErrorsCauseNone()
    {
        const auto summaryWith = [](const std::string& first, const std::string& second) {
            return Checked({skillMod({"id: a, " + first, "id: b", "id: x, " + second})}).summary();
        };
        QCOMPARE(summaryWith("cost: lots", "min_spent: 50"), "bad-value m:a");
        QCOMPARE(summaryWith("ranks: many", "requires: {skill: a, rank: 4}"), "bad-value m:a");
        QCOMPARE(summaryWith("cost: 5, requires: a", "min_spent: 6"), "cycle m:a");
        QCOMPARE(summaryWith("cost: 5, discipline: typo", "min_spent: 6"), "unknown-id m:a");
        QCOMPARE(summaryWith("cost: 1", "requires_any: [a, typo], any_count: 2"), "unknown-id m:x");
        QCOMPARE(summaryWith("requires: typo", "min_spent: 50"), "unknown-id m:a, unreachable m:x");
    }

    void anErrorThatCannotMatterHidesNothing()
    {
        const auto summaryWith = [](const std::string& fault) {
            return Checked({skillMod({"id: a, excludes: b, " + fault, "id: b", "id: x, requires: [a, b]"})}).summary();
        };
        QCOMPARE(summaryWith("icon: ../a.png"), "unsafe-path m:a, unreachable m:x");
        QCOMPARE(summaryWith("unlocks: typo"), "unknown-id m:a, unreachable m:x");
        for (const char* fault : {"name: [a]", "pin: 3", "visible: never", "needs: 1", "data: 1", "cost: lots"})
            QCOMPARE(summaryWith(fault), "bad-value m:a, unreachable m:x");
    }

    void likePassesOnOnlyTheErrorsOfWhatItTakes()
    {
        const auto summaryWith = [](const std::string& fault) {
            return Checked({skillMod({"id: a, discipline: e, " + fault, "id: b, like: a", "id: c, like: b",
                                      "id: x, min_spent: 3"},
                                     {"id: d", "id: e"})})
                .summary();
        };
        QCOMPARE(summaryWith("cost: lots"), "bad-value m:a");
        QCOMPARE(summaryWith("ranks: many"), "bad-value m:a");
        QCOMPARE(summaryWith("like: typo"), "unknown-id m:a");
        QCOMPARE(summaryWith("min_spent: lots"), "bad-value m:a, unreachable m:x");
        QCOMPARE(
            Checked({skillMod({"id: a, requires: typo", "id: x, like: a, requires: {skill: b, rank: 2}", "id: b"})})
                .summary(),
            "unknown-id m:a, unreachable m:x");
    }

    void laddersOfChoicesAreDecided()
    {
        std::vector<std::string> skills = ladder(60);
        QCOMPARE(Checked({skillMod(skills, {"id: d, budget: 60"})}).summary(), "unreachable m:a59, unreachable m:b59");
        skills.emplace_back("id: x, requires: a59, excludes: root");
        QCOMPARE(Checked({skillMod(skills)}).summary(), "unreachable m:x");
    }

    void aHardPuzzleIsNotAnalysedAndNoAlarmIsRaised()
    {
        // Fourteen pigeons, and thirteen holes that take one each.
        constexpr int holes = 13;
        std::vector<std::string> skills;
        std::string pigeons;
        for (int pigeon = 0; pigeon <= holes; ++pigeon) {
            std::string options;
            for (int hole = 0; hole < holes; ++hole) {
                std::string rivals;
                for (int other = 0; other < pigeon; ++other)
                    rivals += fmt::format("p{}h{},", other, hole);
                skills.push_back(fmt::format("id: p{}h{}, excludes: [{}]", pigeon, hole, rivals));
                options += fmt::format("p{}h{},", pigeon, hole);
            }
            skills.push_back(fmt::format("id: p{}, requires_any: [{}]", pigeon, options));
            pigeons += fmt::format("p{},", pigeon);
        }
        skills.push_back(fmt::format("id: x, requires: [{}]", pigeons));
        QCOMPARE(Checked({skillMod(skills)}).summary(), "not-analysed m:x");
        skills.back() += ", allow: not-analysed";
        QCOMPARE(Checked({skillMod(skills)}).summary(), "");
    }

    void theSearchAgreesWithBruteForce()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            for (int round = 0; round < 10; ++round) {
                const std::string mod = randomRulesMod(dice);
                RC_LOG() << mod;
                const content::Content content = contentOf({mod});
                const std::vector<bool> reachable = reachableByBruteForce(content);
                const progress::Rulebook rules(content);
                const check::Cycles cycles = check::findCycles(rules);
                const check::Relaxation relaxed(rules, cycles);
                check::SkillSearch search(relaxed);
                for (int skill = 0; skill < rules.skillCount(); ++skill) {
                    using Type = check::Verdict::Type;
                    RC_ASSERT(search.find(skill).type == (reachable[skill] ? Type::Reachable : Type::Unreachable));
                }
            }
        }));
    }

    void everySkillOutOfReachIsReportedOrLiesBelowOneThatIs()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            for (int round = 0; round < 10; ++round) {
                const std::string mod = randomRulesMod(dice);
                RC_LOG() << mod;
                const Checked checked({mod});
                std::set<std::string> reported;
                for (const content::Diagnostic& problem : checked.found) {
                    // A tier's error names the skills that it shuts out.
                    const bool isOfTier = problem.message.starts_with("tier");
                    if (problem.isError())
                        reported.insert(problem.ids.begin() + isOfTier,
                                        isOfTier ? problem.ids.end() : problem.ids.begin() + 1);
                }
                const std::vector<bool> reachable = reachableByBruteForce(checked.content);
                const auto anyLost = [&](const std::vector<content::Prerequisite>& links) {
                    return std::ranges::any_of(links, [&](const auto& link) { return !reachable[link.skill]; });
                };
                for (int index = 0; index < std::ssize(reachable); ++index) {
                    const content::Skill& skill = checked.content.skills[index];
                    const content::Discipline& discipline = checked.content.disciplines[skill.discipline];
                    const bool isTold = reported.contains(skill.id) || reported.contains(discipline.id);
                    const bool isBelow = anyLost(skill.requiresAll) ||
                                         std::ranges::any_of(skill.requiresAny, anyLost) ||
                                         anyLost(discipline.requiresAll);
                    RC_ASSERT((reachable[index] ? !isTold : isTold || isBelow));
                }
            }
        }));
    }
};

ESPALIER_TEST(UnreachableTest)

} // namespace espalier::test

#include "unreachable_test.moc"
