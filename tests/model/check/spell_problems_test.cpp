#include "tests/model/check/checked.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace espalier::test {

class SpellProblemsTest : public QObject {
    Q_OBJECT

    using Ids = std::vector<std::string>;

    static std::string with(const std::string& rest)
    {
        return "mod: {id: m}\nelements: [{id: a, key: A}, {id: b, key: B}, {id: c, key: C}]\n" + rest + "\n";
    }

private Q_SLOTS:
    void findings_data()
    {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("summary");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* name, const char* yaml, const char* summary, const char* says) {
            QTest::newRow(name) << yaml << summary << says;
        };
        row("an earlier rule takes the pair",
            "rules: [{id: first, cancel: [a, [b, c]]}, {id: r, combine: [a, b], into: c}]", "dead-rule m:r",
            "pressing A B leaves an empty bar, because rule m:first");
        row("a later rule fires sooner", "rules: [{id: r, cancel: [a, a, b, b]}, {id: later, cancel: [a, b]}]",
            "dead-rule m:r", "rule m:later");
        row("a limit above the slots", "spellbar: {slots: 2}\nrules: [{id: r, limit: a, max: 3}]", "dead-rule m:r",
            "takes 4 elements, and the bar has 2 slots");
        row("a rule that fires only on a full bar", "spellbar: {slots: 2}\nrules: [{cancel: [a, b, c]}]", "", "");
        row("a recipe that reacts", "rules: [{id: r, absorb: a, by: b}]\nspells: [{id: s, recipe: [a, b]}]",
            "uncastable-spell m:s", "pressing A B leaves [m:b], because rule m:r");
        row("a recipe too long", "spellbar: {slots: 1}\nspells: [{id: s, recipe: [a, b]}]", "uncastable-spell m:s",
            "1 slots");
        row("shadowed", "spells: [{id: big, recipe: [a], match: contains}, {id: s, recipe: [b, a]}]",
            "shadowed-spell m:s", "pressing B A casts m:big");
        row("shadowed by two together",
            "spells: [{id: x, recipe: [a, b]}, {id: y, recipe: [b, a]}, {id: s, recipe: [a, b], match: any_order}]",
            "shadowed-spell m:s", "casts m:x");
        row("another mode", "spells: [{id: x, recipe: [a]}, {id: s, recipe: [a], mode: area}]", "", "");
        row("a locked upgrade",
            "spells: [{id: x, recipe: [a], locked: true, allow: [never-unlocked]}, {id: s, recipe: [a]}]", "", "");
        row("allowed", "spells: [{id: x, recipe: [a]}, {id: s, recipe: [a], allow: [shadowed-spell]}]", "", "");
        row("a wrong bar", "tests: [{press: [a, b], bar: [a, b]}, {press: [a], bar: []}]", "test-failed m:test-2",
            "pressing A leaves [m:a] where the test expects an empty bar");
        row("a wrong spell",
            "spells: [{id: s, recipe: [a], mode: area}]\ntests: [{press: [a], spell: s}, {press: [a], mode: area, "
            "spell: s}]",
            "test-failed m:test-1", "casts no spell");
        row("an unwanted spell", "spells: [{id: s, recipe: [a]}]\ntests: [{press: [a], spell: none}]",
            "test-failed m:test-1", "casts m:s");
        row("both orders live", "rules: [{cancel: [a, b], ordered: true}, {combine: [b, a], into: c, ordered: true}]",
            "", "");
        row("an order that is taken",
            "rules: [{id: any, cancel: [a, b]}, {id: r, combine: [b, a], into: c, ordered: true}]", "dead-rule m:r",
            "(b then a make c) never fires: pressing B A");
        row("parts that stand apart", "rules: [{cancel: [a, b], adjacent: true}, {combine: [a, b], into: c}]", "", "");
        row("a recipe in the order that stays",
            "rules: [{cancel: [a, b], ordered: true}]\nspells: [{id: x, recipe: [b, a]}, {id: s, recipe: [a, b]}]",
            "uncastable-spell m:s", "'a then b cancel each other', fires first");
        row("a list with one item that stays", "rules: [{cancel: [a, b]}]\nspells: [{id: s, recipe: [a, [b, c]]}]", "",
            "");
        row("a recipe that forbids itself", "spells: [{id: s, recipe: [a, b], without: [b]}]", "uncastable-spell m:s",
            "needs m:b, which its 'without' forbids");
        row("shadowed by a list", "spells: [{id: x, recipe: [[a, b]]}, {id: s, recipe: [b]}]", "shadowed-spell m:s",
            "casts m:x");
        row("without makes room",
            "spells: [{id: x, recipe: [a], match: contains, without: [b]}, {id: s, recipe: [a, b]}]", "", "");
        row("shadowed in one mode of two", "spells: [{id: x, recipe: [a]}, {id: s, recipe: [a], mode: [main, area]}]",
            "", "");
        row("shadowed in every mode",
            "spells: [{id: x, recipe: [a], mode: [main, area]}, {id: s, recipe: [a], mode: area}]",
            "shadowed-spell m:s", "casts m:x");
        row("a mode on an element's key", "spellbar: {modes: [{id: area, key: b}]}", "key-conflict",
            "the cast mode area shares the key B with m:b");
        row("two modes on one key", "spellbar: {modes: [{id: area, key: X}, {id: self, key: X}]}", "key-conflict",
            "the cast mode self shares the key X with the cast mode area");
        row("a wrong stat",
            "stats: [{id: hurt, base: 1}]\nspells: [{id: s, recipe: [a], effects: {hurt: 2}}]\n"
            "tests: [{press: [a], spell: s, expect: {hurt: 3}}, {press: [b], bar: [b], expect: {hurt: 3}}]",
            "test-failed m:test-2", "pressing B gives a cast whose m:hurt is 1, but should be 3");
        row("a refused take",
            "disciplines: [{id: d}]\nskills: [{id: k, discipline: d, cost: 2}]\n"
            "tests: [{press: [a], bar: [a], take: [k], have: {points: 1}}]",
            "test-failed m:test-1", "takes m:k, which is refused");
        row("a cast that divides by zero",
            "stats: [{id: mana, base: 1}, {id: worth, formula: 1 / mana}]\nspells: [{id: s, recipe: [a], effects: "
            "{mana: -1}}]\n"
            "tests: [{press: [a], spell: s, expect: {mana: 0}}]",
            "not-finite m:test-1", "m:worth is no finite number");
        row("a broken rule explains all",
            "rules: [{id: r, combine: [a, b], into: typo}]\ntests: [{press: [a, b], bar: [c]}]", "unknown-id", "");
        row("a broken spell shadows nothing", "spells: [{id: x, recipe: [a, typo]}, {id: s, recipe: [a]}]",
            "unknown-id", "");
    }

    void findings()
    {
        QFETCH(QString, yaml);
        QFETCH(QString, summary);
        QFETCH(QString, says);
        const Checked checked({with(yaml.toStdString())});
        QCOMPARE(QString::fromStdString(summary.contains(' ') ? checked.summary() : codesOf(checked.found)), summary);
        if (!says.isEmpty())
            QVERIFY2(checked.message().contains(says), qPrintable(checked.message()));
    }

    void aFindingNamesBothRulesAndTheKeys()
    {
        const Checked checked({with("rules: [{id: first, cancel: [a, b]}, {id: r, absorb: a, by: b}]")});
        QCOMPARE(checked.found.at(0).ids, (Ids{"m:r", "m:first"}));
        QCOMPARE(checked.found.at(0).press, (Ids{"m:a", "m:b"}));
    }

    void aDeadRuleIsNamedInWords()
    {
        const Checked checked(
            {"mod: {id: m}\nelements: [{id: a, name: Fire, key: Q}, {id: b, name: Water, key: E}, "
             "{id: c, name: Steam}]\nrules: [{combine: [a, b], into: c}, {cancel: [a, b], adjacent: true}]"});
        QCOMPARE(checked.message(), "rule m:cancel-a-b (Fire and Water, side by side, cancel each other) never fires: "
                                    "pressing Q E leaves [Steam], "
                                    "because rule m:combine-a-b (mod m, m.yaml:3), 'Fire and Water make Steam', takes "
                                    "its place; move it before that rule, or remove one");
    }

    void aMoveIsOfferedOnlyIfItRevivesTheRule_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("before");
        QTest::newRow("the first of two that take the pair")
            << "{id: far, limit: c}, {id: x, cancel: [a, b]}, {id: y, absorb: a, by: b, allow: [dead-rule]}, {id: r, "
               "combine: [a, b], into: c}"
            << "m:x";
        QTest::newRow("in another order than written")
            << "{id: x, cancel: [a, b]}, {id: r, cancel: [a, b, c]}" << "m:x";
        QTest::newRow("a shorter rule always comes sooner")
            << "{id: x, cancel: [a, b]}, {id: r, cancel: [a, a, b, b]}" << "";
    }

    void aMoveIsOfferedOnlyIfItRevivesTheRule()
    {
        QFETCH(QString, rules);
        QFETCH(QString, before);
        const Checked checked({with("rules: [" + rules.toStdString() + "]")});
        QCOMPARE(checked.summary(), "dead-rule m:r");
        QCOMPARE(QString::fromStdString(checked.found[0].fix.value_or(content::Fix()).text), before);
    }

    void aTestTakesSkillsWhateverAnAddOnDoes()
    {
        const auto summaryFor = [](int expected) {
            return Checked({with(fmt::format("stats: [{{id: hurt}}]\ndisciplines: [{{id: d}}]\n"
                                             "skills: [{{id: k, discipline: d, effects: {{hurt: 2}}}}]\n"
                                             "tests: [{{press: [a], bar: [a], take: [k], expect: {{hurt: {}}}}}]",
                                             expected)),
                            "mod: {id: x, depends: [m]}\npatches: [{skill: m:k, delete: true}]"})
                .summary();
        };
        QCOMPARE(summaryFor(2), "");
        QCOMPARE(summaryFor(3), "test-failed m:test-1");
    }

    void keysConflictInAnyLetterCase()
    {
        const Checked checked({"mod: {id: m}\nelements: [{id: a, key: q}, {id: b, key: Q}]"});
        QCOMPARE(checked.summary(), "key-conflict m:b");
        QCOMPARE(checked.found[0].press, Ids{"m:a"});
        QCOMPARE(Checked({"mod: {id: m}\nelements: [{id: a, key: й}, {id: b, key: Й}, {id: c, key: и}]"}).summary(),
                 "key-conflict m:b");
    }

    void anErrorInLooksHidesNoFinding()
    {
        const auto codesWith = [](const std::string& element, const std::string& rest) {
            return codesOf(
                Checked({"mod: {id: m}\nspells: [{id: x, recipe: a}, {id: s, recipe: a}]\nelements: {id: a, " +
                         element + "}\n" + rest})
                    .found);
        };
        QCOMPARE(codesWith("key: A, color: red", ""), "bad-value shadowed-spell");
        QCOMPARE(codesWith("key: A", "spellbar: {grow_ms: slow}"), "bad-value shadowed-spell");
        QCOMPARE(codesWith("key: A", "rules: {limit: a, name: [x]}"), "bad-value shadowed-spell");
        QCOMPARE(codesWith("key: A", "patches: {spell: x, set: {icon: /x.png}}"), "shadowed-spell unsafe-path");
        QCOMPARE(codesWith("key: [A]", ""), "bad-value");
    }

    void anElementMustBeMadeIfOnlyForAMoment()
    {
        const Checked checked({"mod: {id: m}\nelements: [{id: a, key: A}, {id: brief}, {id: ghost}]\n"
                               "rules: [{combine: [a, a], into: brief}, {limit: brief, max: 0}]"});
        QCOMPARE(checked.summary(), "unobtainable-element m:ghost");
    }

    void aRuleThatFiresOnlyWhileAProductIsLockedIsAlive()
    {
        const Checked checked({"mod: {id: m}\nelements: [{id: a, key: A}, {id: b, key: B}, {id: c, locked: true, "
                               "allow: [never-unlocked]}]\n"
                               "rules: [{combine: [a, b], into: c}, {cancel: [a, b]}]"});
        QCOMPARE(checked.summary(), "");
    }

    void aModsTestsSeeOnlyItAndItsDependencies()
    {
        const std::string base = with("rules: [{id: r, cancel: [a, b]}]\ntests: [{press: [a, b, c], bar: [c]}]");
        const std::string addOn =
            "mod: {id: x, depends: [m]}\npatches: [{rule: m:r, delete: true}, {element: m:c, delete: true}]\n";
        QCOMPARE(Checked({base, addOn + "tests: [{press: [a, b], bar: [a, b]}]"}).summary(), "");
        QCOMPARE(Checked({base, addOn + "tests: [{press: [a, b], bar: []}]"}).summary(), "test-failed x:test-1");

        const Checked failing({with("tests: [{press: [a], bar: [b]}]"), "mod: {id: other}"});
        QCOMPARE(failing.summary(), "test-failed m:test-1");
        QCOMPARE(failing.found[0].file, "m.yaml");
        QCOMPARE(failing.found[0].line, 3);
    }

    void aHugeTableGetsNoFalseFinding()
    {
        std::string yaml = "mod: {id: m}\nspellbar: {slots: 16}\nelements:\n";
        for (char key = 'a'; key <= 'l'; ++key)
            yaml += fmt::format("  - {{id: {0}, key: {0}}}\n", key);
        yaml += "  - {id: deep}\nrules: [{combine: [l, l, l, l, l, l, l, l, l, l, l, l], into: deep}]\nspells: [{id: "
                "s, recipe: [deep]}]";
        QCOMPARE(codesOf(Checked({yaml}).found), "not-analysed");
    }
};

ESPALIER_TEST(SpellProblemsTest)

} // namespace espalier::test

#include "spell_problems_test.moc"
