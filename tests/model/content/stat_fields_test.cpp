#include "model/content/fields/fields.h"
#include "model/content/links/link_graph.h"
#include "model/yaml/emit.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

#include <fmt/core.h>

namespace espalier::test {
namespace {

using content::Kind;

const std::string forge = R"(
mod: {id: m}
tags: [{id: fire}, {id: ice}]
stats: [{id: crit}, {id: damage}]
disciplines: [{id: d}, {id: top, link_rank: max}]
skills:
  - {id: a, discipline: d, ranks: 3, tags: fire, effects: {crit: 2, damage: {percent: [1, 2, 3]}}, neighbors: b}
  - {id: b, discipline: d, start: true, options: [{id: fury, name: Fury, description: Wild}, focus]}
  - {id: heir, discipline: d, like: a, ranks: 2, requires_any: [[a, b], twin]}
  - {id: twin, discipline: d, like: b}
elements: [{id: x, key: Q}]
spells: [{id: s, recipe: x}]
spellbar: {modes: [{id: self, name: Self}]}
builds: [{id: pyro, take: [b/focus, a], expect: {crit: 2}}]
)";

content::Content forgeWith(const std::string& addOn)
{
    return contentOf({forge, "mod: {id: more, depends: m}\n" + addOn});
}

std::string shownField(const content::Content& content, Kind kind, std::string_view id, std::string_view path)
{
    return yaml::emitInline(fieldValue(content, kind, content.lookUp(kind, id).value(), path));
}

} // namespace

class StatFieldsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reports_data()
    {
        QTest::addColumn<QString>("codes");
        const auto skill = [](const char* fields, const char* codes) {
            QTest::addRow("skills: [{id: n, discipline: d, %s}]", fields) << codes;
        };
        const auto row = [](const char* text, const char* codes) { QTest::newRow(text) << codes; };
        skill("ranks: 2, cost: {points: 1, gold: [1, 2]}, needs: {level: 2 * rank}, min_spent: [0, 1]", "");
        skill("ranks: 3, cost: {gold: [1, 2]}", "bad-value");
        skill("ranks: 3, needs: {level: [1, 2]}", "bad-value");
        skill("ranks: 3, min_spent: [1, 2]", "bad-value");
        skill("effects: {crit: {times: [1, 2]}}", "bad-value");
        skill("options: [{id: o, effects: {crit: [1, 2]}}]", "bad-value");
        skill("ranks: 3, cost: 2 - rank", "bad-value");
        skill("ranks: 40, cost: 2 ^ rank", "bad-value");
        skill("cost: crit * 2", "bad-value");
        skill("cost: level * 2", "unknown-id");
        skill("options: [o, O]", "duplicate-id");
        skill("effects: {crit: 1, 'm:crit': 2}", "duplicate-key");
        skill("neighbours: a, neighbors: b", "duplicate-key");
        skill("requires_any: [[a, b], [b, a]]", "duplicate-prerequisite");
        skill("requires_any: [[a, b], [a, twin], a]", "");
        skill("requires: [{tag: fire}, {tag: fire, count: 2}]", "duplicate-prerequisite");
        skill("requires_any: {tag: fire}", "bad-value");
        row("stats: [{id: p, formula: q}, {id: q, formula: p + crit}, {id: r, formula: p}]", "cycle");
        row("stats: [{id: p, formula: p}]", "cycle");
        row("stats: [{id: p, formula: rank}]", "bad-value");
        row("stats: [{id: p, min: 2, max: 1}]", "bad-value");
        row("spellbar: {modes: [up, UP]}", "duplicate-id");
        row("builds: [{id: n, take: b/furry}]", "unknown-id");
        row("builds: [{id: n, take: twin/fury}]", "");
        row("tests: [{press: x, expect: {crit: 0}}]", "");
        row("rules: [{limit: x, ordered: true}]", "bad-value");
        row("patches: [{skill: b, remove: {options: focus}}]", "");
        row("patches: [{build: pyro, delete: true}, {tag: ice, delete: true}]", "");
        row("patches: [{tag: fire, delete: true}]", "deleted-id");
        row("patches: [{tag: fire, delete: true}, {skill: a, remove: {tags: fire}}]", "");
        row("patches: [{stat: crit, delete: true}, {skill: a, remove: {effects: crit}}]", "");
        row("patches: [{stat: crit, delete: true}, {skill: a, set: {effects.crit: ~}}]", "");
        row("patches: [{skill: a, set: {effects.crti: 1}}]", "unknown-id");
        row("translations: {de: {skills: {b: {options: {furry: Wut}}}}}", "unknown-key");
    }

    void reports()
    {
        QFETCH(QString, codes);
        QCOMPARE(codesOf(forgeWith(QTest::currentDataTag()).problems), codes.toStdString());
    }

    void patches_data()
    {
        QTest::addColumn<QString>("skill");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("value");
        const auto row = [](const char* skill, const char* change, const char* path, const char* value) {
            QTest::addRow("{skill: %s, %s}", skill, change) << skill << path << value;
        };
        row("a", "set: {effects.crit: 5}", "effects.crit", "5");
        row("a", "set: {effects.crit: 5}", "effects.m:damage.percent", "[1, 2, 3]");
        row("a", "set: {'effects.m:crit.times': 2}", "effects.crit", "{add: 2, times: 2}");
        row("a", "add: {effects: {crit: rank * 2}}", "effects.crit", "rank * 2");
        row("a", "set: {cost.gold: [1, 2, 3]}", "cost", "{points: 1, gold: [1, 2, 3]}");
        row("a", "set: {cost.points: 4}", "cost", "4");
        row("heir", "set: {effects.crit: 7}", "effects.damage", "{percent: [1, 2]}");
        row("heir", "set: {effects.crit: 7}", "effects.crit", "7");
        row("heir", "add: {tags: ice}", "tags", R"(["m:fire", "m:ice"])");
        row("heir", "remove: {tags: fire}", "tags", "[]");
        row("heir", "remove: {requires_any: [[b, a]]}", "requires_any", R"(["m:twin"])");
        row("heir", "remove: {requires_any: a}", "requires_any", R"(["m:b", "m:twin"])");
        row("twin", "remove: {options: fury}", "options", "[{id: focus, name: focus}]");
    }

    void patches()
    {
        QFETCH(QString, skill);
        QFETCH(QString, path);
        QFETCH(QString, value);
        const content::Content content = forgeWith(fmt::format("patches: [{}]", QTest::currentDataTag()));
        QCOMPARE(codesOf(content.problems), "");
        QCOMPARE(QString::fromStdString(shownField(content, Kind::Skill, skill.toStdString(), path.toStdString()))
                     .remove(u'"'),
                 value.remove(u'"'));
    }

    void addOnsThatKnowNothingOfEachOtherAddEffects()
    {
        const auto addOn = [](const char* id, int crit) {
            return fmt::format("mod: {{id: {0}, depends: m}}\nstats: [{{id: {0}}}]\n"
                               "patches: [{{skill: a, set: {{effects.{0}: 1, effects.crit: {1}}}}}]",
                               id, crit);
        };
        const content::Content content = contentOf({forge, addOn("p", 3), addOn("q", 3)});
        QCOMPARE(codesOf(content.problems), "");
        QCOMPARE(content.skills[0].effects.size(), 4U);
        QCOMPARE(codesOf(contentOf({forge, addOn("p", 3), addOn("q", 4)}).problems), "patch-conflict");
    }

    void aPatchRemovesANeighbourThatTheOtherSideWrote()
    {
        QCOMPARE(forgeWith("patches: [{skill: b, remove: {neighbors: a}}]").links->neighboursOf(0).size(), 0U);
    }

    void anAddedModeLeavesTheMainOne()
    {
        QCOMPARE(shownField(forgeWith("patches: [{spell: s, add: {mode: self}}]"), Kind::Spell, "s", "mode"),
                 "[main, self]");
    }

    void aNeighbourInRequiresAnyCountsOnce()
    {
        const content::Content content = forgeWith("patches: [{skill: b, add: {requires_any: a}}]");
        QCOMPARE(codesOf(content.problems), "duplicate-prerequisite");
        QCOMPARE(content.links->clauseOf(1, LinkKind::RequiresAny).alternativeCount(), 1);
    }

    void aRepeatKeepsTheTopRank()
    {
        const content::Content content =
            forgeWith("skills: [{id: n, discipline: top, requires: [a, {skill: a, rank: 2}]}]");
        QCOMPARE(content.links->linksInto(4).front().rank, 3);
    }

    void aLongCircleOfFormulasIsOneProblem()
    {
        constexpr int count = 5000;
        std::string text = "mod: {id: m}\nstats:\n";
        for (int stat = 0; stat < count; ++stat)
            text += fmt::format("  - {{id: s{}, formula: s{}}}\n", stat, (stat + 1) % count);
        const content::Content content = contentOf({text});
        QCOMPARE(codesOf(content.problems), "cycle");
        QVERIFY(std::ranges::all_of(content.stats, &content::Stat::broken));
    }

    void translatesOptionsModesTagsStatsAndBuilds()
    {
        const content::Content content = forgeWith(R"(
translations:
  de:
    skills: {b: {options: {fury: {name: Wut, description: Wild!}}}, twin: {options: {focus: Fokus}}}
    spellbar: {modes: {self: Selbst}}
    tags: {fire: Feuer}
    stats: {crit: Kritisch}
    builds: {pyro: Zündler}
)");
        QCOMPARE(codesOf(content.problems), "");
        const content::Skill& twin = content.skills[3];
        QCOMPARE(twin.optionNameIn(twin.options[0], "de"), "Wut");
        QCOMPARE(twin.optionDescriptionIn(twin.options[0], "de"), "Wild!");
        QCOMPARE(twin.optionNameIn(twin.options[1], "de"), "Fokus");
        QCOMPARE(content.spellbar.translationOf("modes.self", "de")->text, "Selbst");
        QCOMPARE(content.tags[0].nameIn("de") + content.stats[0].nameIn("de") + content.builds[0].nameIn("de"),
                 "FeuerKritischZündler");
    }

    void aPatchedOptionLosesItsTranslation()
    {
        const content::Content content = contentOf(
            {forge + "translations: {de: {skills: {b: {options: {fury: Wut, focus: Fokus}}}}}",
             "mod: {id: more, depends: m}\npatches: [{skill: b, set: {options: [{id: fury, name: Calm}, focus]}}]"});
        const content::Skill& skill = content.skills[1];
        QCOMPARE(skill.optionNameIn(skill.options[0], "de") + skill.optionNameIn(skill.options[1], "de"), "CalmFokus");
    }
};

ESPALIER_TEST(StatFieldsTest)

} // namespace espalier::test

#include "stat_fields_test.moc"
