#include "tests/model/check/checked.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace espalier::test {

class LinksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCycleNamesEachLinkWithItsModAndLine()
    {
        const Checked checked({skillMod({"id: a", "id: b, requires: a", "id: c", "id: below, requires: c"}),
                               "mod: {id: one, depends: m}\npatches: [{skill: c, add: {requires: b}}]\n",
                               "mod: {id: two, depends: m}\n\npatches: [{skill: a, add: {requires: c}}]\n"});
        QCOMPARE(checked.summary(), "cycle m:a");
        QCOMPARE(
            toLine(checked.found[0]),
            "two.yaml:3:38: error: prerequisites form a cycle: m:a requires m:c (mod two, two.yaml:3), m:c requires "
            "m:b (mod one, one.yaml:2), m:b requires m:a (mod m, m.yaml:6); remove one of these links [cycle]");
    }

    void eachKnotIsOneError()
    {
        const Checked checked({skillMod({"id: a, requires: [b, c]", "id: b, requires: a", "id: c, requires: a",
                                         "id: x, requires: [a, y]", "id: y, requires: x", "id: z, requires: z"})});
        QCOMPARE(checked.summary(), "cycle m:a, cycle m:x, cycle m:z");
        QCOMPARE(checked.message().count(QStringLiteral(" requires ")), 4);
        QVERIFY(checked.found[2].fix);
    }

    void anyOfLinksMayFormNoCycleEither()
    {
        QCOMPARE(Checked({skillMod({"id: root", "id: a, requires_any: [root, b]", "id: b, requires: a"})}).summary(),
                 "cycle m:a");
    }

    void aGateIsACycleOnlyIfNothingGetsRoundIt()
    {
        const auto summaryWith = [](const std::string& key) {
            return Checked(
                       {skillMod({key, "id: other", "id: in, discipline: e", "id: more, discipline: e, min_spent: 1"},
                                 {"id: d", "id: e, requires: key"})})
                .summary();
        };
        QCOMPARE(summaryWith("id: key, discipline: e"), "cycle m:e");
        QCOMPARE(summaryWith("id: key, requires: in"), "cycle m:e");
        QCOMPARE(summaryWith("id: key, requires_any: [in, more]"), "cycle m:e");
        QCOMPARE(summaryWith("id: key, requires_any: [in, other]"), "");
        QCOMPARE(summaryWith("id: key, requires_any: [in, typo]"), "unknown-id m:key");
    }

    void aLongCycleIsToldInBrief()
    {
        constexpr int count = 20'000;
        std::vector<std::string> skills;
        skills.reserve(count);
        for (int index = 0; index < count; ++index)
            skills.push_back(fmt::format("id: s{}, requires: s{}", index, (index + count - 1) % count));
        const Checked checked({skillMod(skills)});
        QCOMPARE(checked.summary(), "cycle m:s0");
        QVERIFY(checked.message().endsWith(QStringLiteral("and 19960 more; remove one of these links")));
        QCOMPARE(std::ssize(checked.found[0].ids), count);
    }

    void aLinkThatAnotherImpliesIsRedundant()
    {
        const Checked checked(
            {skillMod({"id: a", "id: b, requires: a", "id: c, requires: b", "id: x, requires: [c, a]"})});
        QCOMPARE(checked.summary(), "redundant-prerequisite m:x");
        QCOMPARE(checked.message(), "m:x requires m:a, which it already needs through m:c; remove the link");
        QCOMPARE(checked.found[0].column, 27);
        QCOMPARE(checked.found[0].fix->action, content::Fix::Action::Remove);
    }

    void ranksAnyOfAndAllowKeepALink()
    {
        const auto summaryWith = [](const std::string& middle, const std::string& last) {
            return Checked({skillMod({"id: a, ranks: 3", "id: z", "id: b, " + middle, "id: x, " + last})}).summary();
        };
        QCOMPARE(summaryWith("requires: a", "requires: [b, {skill: a, rank: 2}]"), "");
        QCOMPARE(summaryWith("requires: {skill: a, rank: 3}", "requires: [b, {skill: a, rank: 2}]"),
                 "redundant-prerequisite m:x");
        QCOMPARE(summaryWith("requires_any: [a, z]", "requires: [b, a]"), "");
        QCOMPARE(summaryWith("requires: a", "requires: a, requires_any: [b, z]"), "");
        QCOMPARE(summaryWith("requires: a", "requires: [b, a], allow: redundant-prerequisite"), "");
    }

    void redundantLinksAreExactlyThoseThatTheOthersImply()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            constexpr int count = 14;
            std::vector<std::vector<int>> implied(count, std::vector(count, 0));
            std::vector<std::string> skills;
            int expected = 0;
            for (int child = 0; child < count; ++child) {
                std::string links;
                // Later parents come first, and only they can imply an earlier one.
                for (int parent = child - 1; parent >= 0; --parent) {
                    if (!dice.chance(25))
                        continue;
                    const int rank = dice.between(1, 2);
                    links += fmt::format("{{skill: s{}, rank: {}}},", parent, rank);
                    expected += implied[child][parent] >= rank;
                    for (int above = 0; above <= parent; ++above)
                        implied[child][above] =
                            std::max(implied[child][above], above == parent ? rank : implied[parent][above]);
                }
                skills.push_back(fmt::format("id: s{}, ranks: 2, requires: [{}]", child, links));
            }
            const Checked checked({skillMod(skills)});
            RC_ASSERT(std::ssize(checked.found) == expected);
            for (const content::Diagnostic& problem : checked.found) {
                const auto indexOf = [&](int id) {
                    return checked.content.find(content::Kind::Skill, problem.ids[id]);
                };
                RC_ASSERT(implied[indexOf(2)][indexOf(1)] > 0);
            }
        }));
    }

    void whatIsLockedNeedsASkill()
    {
        const std::string spells = "elements: [{id: fire, key: Q, locked: true}]\n"
                                   "spells: [{id: spark, recipe: fire, locked: true}]\n";
        QCOMPARE(Checked({skillMod({"id: a, unlocks: fire"}) + spells}).summary(), "never-unlocked m:spark");
        QCOMPARE(Checked({skillMod({"id: a, unlocks: [fire, spark]"}) + spells}).summary(), "");
    }

    void aLinkInAnAnchorIsOneProblem()
    {
        const Checked checked(
            {skillMod({"id: a", "id: x, requires: &high {skill: a, rank: 2}", "id: y, requires: *high"})});
        QCOMPARE(checked.summary(), "unreachable m:x");
        QCOMPARE(checked.found[0].ids.back(), "m:y");
    }

    void pinsAreNotJudgedByMisreadSlots()
    {
        QCOMPARE(Checked({skillMod({"id: a, pin: {slot: 18}"}, {"id: d, slots: 20"})}).summary(), "bad-value m:d");
    }

    void oneRunFindsEverythingInTheOrderOfTheFile()
    {
        QCOMPARE(
            Checked({skillMod({"id: a, requires: {skill: b, rank: 2}", "id: b, colour: red", "id: c, requires: c",
                               "id: d, cost: lots", "id: e, pin: {slot: 0, row: 0}", "id: f, pin: {slot: 0, row: 0}"})})
                .summary(),
            "unreachable m:a, unknown-key m:b, cycle m:c, bad-value m:d, pin-conflict m:f");
    }
};

ESPALIER_TEST(LinksTest)

} // namespace espalier::test

#include "links_test.moc"
