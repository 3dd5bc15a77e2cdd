#include "model/edit/entry_edits.h"
#include "tests/model/diff/compared.h"
#include "tests/support/suite.h"

namespace espalier::test {

class EntriesTest : public QObject {
    Q_OBJECT

    static inline const std::string elements =
        "elements: [{id: fire, name: Fire}, {id: water, name: Water}, {id: steam, name: Steam}]\n";

    /// Every kind of entry is named by another.
    static inline const std::string tangledMod = R"(
mod: {id: m}
tags: [{id: big}]
stats: [{id: crit}, {id: dps, formula: 2 * crit}]
disciplines: [{id: d}, {id: e, requires: a}]
skills:
  - {id: a, discipline: d, tags: big, effects: {crit: 2}, description: "+{crit}%", unlocks: [water, mist]}
  - {id: b, discipline: d, like: a, requires: [{skill: a, draw: badge}, {tag: big}]}
  - {id: c, discipline: d, neighbours: a, options: [{id: o, effects: {crit: 1}, description: "{crit}"}, p]}
  - {id: f, discipline: e, requires_any: [[a, b], c], excludes: g}
  - {id: g, discipline: e}
builds: [{id: plain, take: [a, c/o], expect: {crit: ">= 1"}}]
elements: [{id: fire, effects: {dps: crit * 2}}, {id: water, locked: true}, {id: steam}]
rules: [{combine: [fire, water], into: steam}, {id: calm, cancel: [steam, water]}, {limit: fire, before: calm}]
spells: [{id: mist, recipe: [[steam, water]], locked: true}, {id: fog, recipe: steam, before: mist}]
tests: [{press: [fire, water], bar: steam, spell: fog}]
translations: {de: {skills: {a: {description: "{crit} mehr"}}}}
)";

private Q_SLOTS:
    void addedAndRemovedEntriesAreNamed()
    {
        const diff::Difference difference =
            differenceOf("skills: [{id: a, name: Oars, discipline: d}, {id: b, name: Raft, discipline: d, cost: 4}]",
                         "skills: [{id: a, name: Oars, discipline: d}, {id: c, name: Sails, discipline: d, requires: "
                         "a}]\nspellbar: {slots: 3}");
        QCOMPARE(reportOf(difference), "Added skill Sails (m:c) in d\n  requires: Oars\n"
                                       "Removed skill Raft (m:b) in d\n"
                                       "Changed the spellbar\n  slots: 5 → 3");
        QCOMPARE(difference.entries[1].fields.at(0).before.toInteger(), 4);
        QCOMPARE(diff::summaryOf(difference), "1 added, 1 removed, 1 changed");
    }

    void aRenameIsOneChangeEitherWay()
    {
        const edit::Snapshot before = snapshotOf({tangledMod});
        QCOMPARE(codesOf(before.content().problems), "");
        std::vector<content::Target> targets{{content::Kind::Mod, "m"}};
        for (const content::Kind kind : content::namedKinds) {
            for (int index = 0; index < before.content().count(kind); ++index)
                targets.push_back({kind, before.content().entry(kind, index).id});
        }
        for (const content::Target& target : targets) {
            const auto after = edit::renameEntry(before, target, "other", edit::FormerId::KeepAsAlias);
            QVERIFY2(after, target.id.c_str());
            for (const diff::Difference& difference : {diff::compare(before.content(), after->content()),
                                                       diff::compare(after->content(), before.content())}) {
                const std::string text = diff::toText(difference);
                QVERIFY2(diff::summaryOf(difference) == "1 renamed", text.c_str());
                QVERIFY2(difference.entries.front().fields.empty(), text.c_str());
                QVERIFY2(difference.links.empty(), text.c_str());
            }
        }
    }

    void aRenamedEntryMayChangeToo()
    {
        QCOMPARE(reportOf("skills: [{id: a, name: Oars, discipline: d}]",
                          "skills: [{id: b, name: Oars, discipline: d, aliases: a, cost: 2}]"),
                 "Renamed skill Oars (m:a → m:b) in d\n  cost: 1 → 2");
    }

    void twoEntriesThatBecomeOneLeaveOneRemoved()
    {
        QCOMPARE(reportOf("tags: [{id: a}, {id: b}]", "tags: [{id: b, aliases: a}]"),
                 "Changed tag b (m:b)\n  aliases: gained a\nRemoved tag a (m:a)");
    }

    void unrelatedModsAreNotTakenForOne()
    {
        const diff::Difference difference = diff::compare(contentOf({"mod: {id: one}\ntags: [{id: a}]"}),
                                                          contentOf({"mod: {id: two}\ntags: [{id: b}]"}));
        QCOMPARE(diff::summaryOf(difference), "2 added, 2 removed");
    }

    void aPatchShowsAsWhatItChanges()
    {
        const std::string base = "mod: {id: m}\ndisciplines: [{id: d}]\nskills: [{id: a, discipline: d}]";
        const std::string addOn = "mod: {id: more, depends: m}\npatches: [{skill: a, set: {cost: 4}}]";
        QCOMPARE(reportOf(diff::compare(contentOf({base}), contentOf({base, addOn}))),
                 "Added mod more (more)\n  depends: m\nChanged skill a (m:a) in d\n  cost: 1 → 4");
    }

    void onlyTheRuleThatMovedIsTold()
    {
        QCOMPARE(reportOf(elements + "rules: [{cancel: [fire, water]}, {limit: fire}, {limit: water}, {limit: steam}]",
                          elements + "rules: [{limit: fire}, {limit: water}, {cancel: [water, fire]}, {limit: steam}]"),
                 "Changed rule Water and Fire cancel each other (m:cancel-water-fire)\n"
                 "  order: now after At most 1 Water may stand");
        QCOMPARE(reportOf("tags: [{id: a}, {id: b}]", "tags: [{id: b}, {id: a}]"), "");
    }

    void aRuleWithNoIdIsKnownByItsProduct()
    {
        QCOMPARE(reportOf(elements + "rules: [{combine: [fire, water], into: steam}]",
                          elements + "rules: [{combine: [fire, fire], into: steam}]"),
                 "Changed rule Fire and Fire make Steam (m:combine-fire-fire)\n  combine: Fire, Water → Fire, Fire");
    }

    void theOrderOfARecipeCountsOnlyIfItMustMatchExactly()
    {
        const auto spell = [](const std::string& fields) { return elements + "spells: [{id: s, " + fields + "}]"; };
        QCOMPARE(reportOf(spell("recipe: [fire, water]"), spell("recipe: [water, fire]")),
                 "Changed spell s (m:s)\n  recipe: Fire, Water → Water, Fire");
        QCOMPARE(reportOf(spell("recipe: [fire, water], match: any_order"),
                          spell("recipe: [water, fire], match: any_order, mode: main")),
                 "");
    }

    void aNewTestDoesNotChangeThoseAfterIt()
    {
        QCOMPARE(reportOf(elements + "tests: [{press: fire}, {press: water, bar: water}]",
                          elements + "tests: [{name: New, press: steam}, {press: fire}, {press: water, bar: steam}]"),
                 "Added test New (m:test-1)\n  press: Steam\nChanged test test-3 (m:test-3)\n  bar: Water → Steam");
    }
};

ESPALIER_TEST(EntriesTest)

} // namespace espalier::test

#include "entries_test.moc"
