#include "model/check/skills/skill_search.h"
#include "tests/model/check/checked.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <set>

namespace espalier::test {

/// What neighbours, starts, tags and rules by rank put out of reach.
class UnreachableWebsTest : public QObject {
    Q_OBJECT

    static std::vector<bool> reachableByOracle(const content::Content& content)
    {
        std::vector<bool> reachable(content.skills.size());
        for (const auto& ranks : RulesOracle(content).statesFrom(std::vector<progress::Holding>(reachable.size()))) {
            for (std::size_t skill = 0; skill < ranks.size(); ++skill)
                reachable[skill] = reachable[skill] || ranks[skill] > 0;
        }
        return reachable;
    }

    /// Whether a skill or its gate names one that is out of reach, by a link or by a tag.
    static bool liesBelowLost(const progress::Rulebook& rules, int skill, const std::vector<bool>& reachable)
    {
        const auto isLost = [&](int other) { return other != skill && !reachable[other]; };
        return std::ranges::any_of(std::array{skill, rules.gateOf(rules.groupOf(skill))}, [&](int node) {
            return std::ranges::any_of(rules.links().clauseLinksOf(node), isLost, &content::Link::from) ||
                   std::ranges::any_of(rules.links().tagCountsOf(node), [&](const content::TagCount& asked) {
                       return std::ranges::any_of(rules.skillsTagged(asked.tag), isLost);
                   });
        });
    }

    static void compareWithOracle(const Checked& checked)
    {
        const std::vector<bool> reachable = reachableByOracle(checked.content);
        const progress::Rulebook rules(checked.content);
        const check::Cycles cycles = check::findCycles(rules);
        if (!cycles.problems.empty()) {
            RC_ASSERT(std::ranges::count(reachable, false) > 0);
            return;
        }
        std::set<std::string> reported;
        for (const content::Diagnostic& problem : checked.found) {
            // The error of a tier or a web names all the skills that it shuts out.
            const bool isOfTier = problem.message.starts_with("tier");
            const bool isOfMany = isOfTier || problem.message.find(" and ") < problem.message.find(" can never");
            if (problem.isError())
                reported.insert(problem.ids.begin() + isOfTier, isOfMany ? problem.ids.end() : problem.ids.begin() + 1);
        }
        RC_ASSERT((!reported.empty() || std::ranges::count(reachable, false) == 0));
        const check::Relaxation relaxed(rules, cycles);
        for (int skill = 0; skill < rules.skillCount(); ++skill) {
            using Type = check::Verdict::Type;
            RC_ASSERT(check::SkillSearch(relaxed).find(skill).type ==
                      (reachable[skill] ? Type::Reachable : Type::Unreachable));
            const bool isTold = reported.contains(checked.content.skills[skill].id) ||
                                reported.contains(rules.group(rules.groupOf(skill)).id);
            RC_ASSERT((reachable[skill] ? !isTold : isTold || liesBelowLost(rules, skill, reachable)));
        }
    }

private Q_SLOTS:
    void saysWhy_data()
    {
        QTest::addColumn<QString>("last");
        QTest::addColumn<QString>("why");
        const auto add = [](const char* last, const char* why) {
            QTest::newRow(last) << QString::fromUtf8(last) << QString::fromUtf8(why);
        };
        add("requires: [a, b]", "it needs both m:b and m:a as starts, but m:d has one_start (mod m, m.yaml:3)");
        add("requires: {tag: key, count: 2}", "it needs 2 other skills tagged m:key, but there is only 1");
        add("neighbours: c, tags: key",
            "it takes 2 skills tagged m:key, among them m:c, but the tag's max is 1 (mod m, m.yaml:9)");
        add("tags: banned", "it is tagged m:banned, whose max is 0 (mod m, m.yaml:9)");
        add("neighbours: c, any_count: 2", "its any_count is 2, but it has only 1 way in; lower it or list more");
        add("requires: {skill: b, rank: 2}",
            "rank 2 of m:b needs 9 points spent in m:d (min_spent), but at most 3 can be spent before it");
    }

    void saysWhy()
    {
        QFETCH(const QString, last);
        QFETCH(const QString, why);
        const Checked checked(
            {skillMod({"id: a, start: true", "id: b, start: true, ranks: 2, min_spent: [0, 9]",
                       "id: c, tags: key, neighbours: a, start: false", "id: x, " + last.toStdString()},
                      {"id: d, one_start: true"}) +
             "tags: [{id: key, max: 1}, {id: banned, max: 0}]\n"});
        QCOMPARE(checked.summary(), "unreachable m:x");
        QCOMPARE(checked.message(), "m:x can never be unlocked: " + why);
    }

    void weighsACountAgainstATagsMax_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("requires: {tag: key, count: 9}") << "";
        QTest::newRow("requires: {tag: key, count: 10}")
            << "it needs 10 other skills tagged m:key, but the tag's max is 9 (mod m, m.yaml:1)";
        QTest::newRow("tags: key, requires: {tag: key, count: 9}")
            << "it needs 9 other skills tagged m:key, but it has that tag too, and the tag's max is 9 (mod m, "
               "m.yaml:1)";
        QTest::newRow("requires: {tag: fire, count: 10}")
            << "it takes 10 skills tagged m:key, among them m:s39, but the tag's max is 9 (mod m, m.yaml:1)";
    }

    void weighsACountAgainstATagsMax()
    {
        QFETCH(const QString, message);
        std::vector<std::string> skills{std::string("id: x, ") + QTest::currentDataTag()};
        for (int index = 0; index < 40; ++index)
            skills.push_back("id: s" + std::to_string(index) + ", tags: [key, fire]");
        const Checked checked({"tags: [{id: key, max: 9}, {id: fire}]\n" + skillMod(skills)});
        QCOMPARE(checked.summary(), message.isEmpty() ? "" : "unreachable m:x");
        if (!message.isEmpty())
            QCOMPARE(checked.message(), "m:x can never be unlocked: " + message);
    }

    void aWebWithoutAStartIsOneErrorWithAFix()
    {
        const Checked checked({skillMod(squareWeb(20, {}))});
        QCOMPARE(checked.summary(), "unreachable m:s0");
        QCOMPARE(checked.message(),
                 "m:s0, m:s1, m:s2, m:s3, m:s4, m:s5 and 394 more can never be unlocked: no start leads "
                 "to this web; make one of its skills a start, or link it to one");
        QCOMPARE(checked.found[0].fix.value(),
                 (content::Fix{content::Fix::Action::SetFlag, "start", "Make m:s0 a start"}));
        QCOMPARE(Checked({skillMod(squareWeb(20, {{0, "start: true"}}))}).summary(), "");
    }

    void theFixGoesToTheSkillThatAFirstNeighbourLocked()
    {
        QCOMPARE(Checked({skillMod({"id: c, requires: b, neighbours: a", "id: b, requires: a", "id: a"})}).summary(),
                 "unreachable m:a");
    }

    void aMisspeltNeighbourIsTheOnlyError()
    {
        QCOMPARE(
            Checked({skillMod({"id: a, start: true, neighbours: typo", "id: b, neighbours: c", "id: c"})}).summary(),
            "unknown-id m:a");
    }

    void neighboursFormNoCycleThroughAGate()
    {
        const Checked checked(
            {skillMod({"id: key, neighbours: in", "id: in, discipline: e"}, {"id: d", "id: e, requires: key"})});
        QCOMPARE(checked.summary(), "unreachable m:key");
    }

    void theRimOfABudgetIsOneError()
    {
        const Checked checked({skillMod(squareWeb(60, {{0, "start: true"}}), {"id: d, budget: 70"})});
        QCOMPARE(checked.summary(), "unreachable m:s719");
        QVERIFY(checked.message().endsWith(
            u"for m:s719, it takes at least 71 points in m:d, but the budget there is 70 (mod m, m.yaml:3)"));
    }

    void largeWebsAreDecided()
    {
        QCOMPARE(Checked({skillMod(squareWeb(30, {{0, "start: true"}, {899, "excludes: s0"}}))}).summary(),
                 "unreachable m:s899");
        QCOMPARE(
            Checked({skillMod(squareWeb(30, {{0, "start: true"}, {1, "excludes: s899"}, {869, "excludes: s899"}}))})
                .summary(),
            "");

        // Two halves that nothing joins, each with its own start.
        std::vector<std::string> halves = squareWeb(20, {{0, "start: true"}, {399, "start: true"}});
        for (int index = 200; index < 220; ++index)
            halves[index] = "id: s" + std::to_string(index);
        halves.emplace_back("id: x, requires: [s150, s250]");
        const Checked checked({skillMod(halves, {"id: d, one_start: true"})});
        QCOMPARE(checked.summary(), "unreachable m:x");
        QVERIFY(checked.message().contains(u"it needs more than one start"));
    }

    void anOptionUnlocksToo()
    {
        const std::string element = "elements: [{id: void, key: E, locked: true}]\n";
        QCOMPARE(Checked({skillMod({"id: a, options: [{id: b}, {id: c, unlocks: void}]"}) + element}).summary(), "");
        QCOMPARE(Checked({skillMod({"id: a, options: [{id: b}, {id: c}]"}) + element}).summary(),
                 "never-unlocked m:void");
    }

    void aLinkIsRedundantOnlyAtTheRankThatItNeeds()
    {
        const std::vector<std::string> skills{"id: a, ranks: 2", "id: b, requires: {skill: a, rank: 1}",
                                              "id: x, requires: [a, b]"};
        QCOMPARE(Checked({skillMod(skills)}).summary(), "redundant-prerequisite m:x");
        QCOMPARE(Checked({skillMod(skills, {"id: d, link_rank: max"})}).summary(), "");
    }

    void agreesWithBruteForceUnderEveryRule()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            for (int round = 0; round < 10; ++round) {
                const std::string mod = randomUnlockingMod(dice);
                RC_LOG() << mod;
                compareWithOracle(Checked({mod}));
            }
        }));
    }
};

ESPALIER_TEST(UnreachableWebsTest)

} // namespace espalier::test

#include "unreachable_webs_test.moc"
