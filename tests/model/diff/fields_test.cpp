#include "model/pack/read.h"
#include "tests/model/diff/compared.h"
#include "tests/support/shipping.h"
#include "tests/support/suite.h"

namespace espalier::test {

class FieldsTest : public QObject {
    Q_OBJECT

    static std::string modWithSkill(const QString& fields)
    {
        return "stats: [{id: crit, name: Crit}, {id: hp, name: Health}]\n"
               "tags: [{id: big, name: Big}, {id: hot, name: Hot}]\n"
               "spells: [{id: bolt, name: Bolt, recipe: fire, locked: true}]\n"
               "elements: [{id: fire}]\n"
               "skills:\n"
               "- {id: x, name: Oars, discipline: d, ranks: 3}\n"
               "- {id: y, name: Sails, discipline: d}\n"
               "- {id: a, discipline: d, " +
               fields.toStdString() + "}\n";
    }

    static content::Content withIcon(const std::string& fields, const std::string& bytes)
    {
        const content::Assets assets{{"a.svg", {.bytes = std::make_shared<const std::string>(bytes)}}};
        return content::merge(std::vector{modWithIcons(
            "mod: {id: m}\ndisciplines: [{id: d}]\nskills: [{id: a, discipline: d, " + fields + "}]", assets)});
    }

private Q_SLOTS:
    void aFieldIsToldInWords_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* before, const char* after, const char* words) {
            QTest::addRow("%s to %s", before, after) << before << after << QString::fromUtf8(words);
        };
        row("", "cost: 3", "cost: 1 → 3");
        row("ranks: 2, cost: [1, 2]", "ranks: 2, cost: [1, 3]", "cost: 1/2 → 1/3");
        row("cost: 2", "cost: {points: 2, gold: 50}", "cost gold: none → 50");
        row("min_spent: 2", "", "min spent: 2 → 0");
        row("", R"(description: "one\ntwo")", R"(description: none → "one\ntwo")");
        row("requires: [x]", "requires: [y]", "requires: gained Sails|requires: lost Oars");
        row("requires: [x, y]", "requires: [y, {skill: x, rank: 2}]", "requires: Oars → Oars at rank 2");
        row("", "requires: {tag: big, count: 2}", "requires: gained 2 tagged Big");
        row("requires_any: [x]", "requires_any: [x, [x, y]]", "requires any: gained Oars with Sails");
        row("", "unlocks: bolt", "unlocks: gained Bolt");
        row("tags: [big, hot]", "tags: [hot, big]", "tags in a new order: Big, Hot → Hot, Big");
        row("effects: {crit: 2, hp: 5}", "effects: {hp: 5, crit: 3}", "effect on Crit: 2 → 3");
        row("effects: {crit: 2}", "effects: {crit: {add: 2, percent: 5}}", "effect on Crit (percent): none → 5");
        row("effects: {hp: {times: 2}}", "", "effect on Health: times 2 → none");
        row("needs: {level: 2, fame: 1}", "needs: {level: 3, fame: 1}", "needs level: 2 → 3");
        row("data: {a: {b: 1, c: 2}, k: 1}", "data: {a: {b: 1, c: 3}, K: 1}",
            "data.K: none → 1|data.a.c: 2 → 3|data.k: 1 → none");
        row("data: {n: 1}", "data: {n: '1'}", R"(data.n: 1 → "1")");
        row("pin: {slot: 1}", "pin: {slot: 2, row: 0}", "pin: slot 1 → slot 2, row 0");
        row("options: [{id: o, name: Fury, effects: {crit: 1}}, p]",
            "options: [{id: o, name: Fury, effects: {crit: 2}}, q]",
            "option Fury, effect on Crit: 1 → 2|options: gained q|options: lost p");
    }

    void aFieldIsToldInWords()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, words);
        QCOMPARE(reportOf(modWithSkill(before), modWithSkill(after)),
                 "Changed skill a (m:a) in d\n  " + words.replace(u'|', "\n  "));
    }

    void anotherSpellingIsNoChange_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* before, const char* after) { QTest::newRow(after) << before << after; };
        row("", "cost: 1, ranks: 1, visible: always, data: {}, requires: []");
        row("cost: 2", "cost: {points: 2}");
        row("requires: [x, y]", "Requires: [m:Y, X]");
        row("requires_any: [[x, y]]", "requires_any: [[y, x]]");
        row("effects: {crit: 2}", "effects: {m:crit: {add: 2.0}}");
        row("data: {a: 1.5, b: true, c: [0x10]}", "data: {c: [16], b: True, a: 1.50}");
        row("color: '#ff0000'", "color: '#F00'");
    }

    void anotherSpellingIsNoChange()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QCOMPARE(reportOf(modWithSkill(before), modWithSkill(after)), "");
    }

    void aTwoWayLinkIsTheSameFromEitherEnd()
    {
        const auto skills = [](const std::string& a, const std::string& b) {
            return "skills: [{id: a, discipline: d, " + a + "}, {id: b, discipline: d, " + b + "}]";
        };
        QCOMPARE(reportOf(skills("neighbours: b", ""), skills("", "neighbors: a")), "");
        QCOMPARE(reportOf(skills("excludes: b", "excludes: a"), skills("", "excludes: a")), "");
        const diff::Difference gained = differenceOf(skills("", ""), skills("", "neighbours: a"));
        QCOMPARE(reportOf(gained), "Changed skill a (m:a) in d\n  neighbours: gained b\n"
                                   "Changed skill b (m:b) in d\n  neighbours: gained a");
        QCOMPARE(gained.links.size(), 1U);
    }

    void linksAreListedForTheCanvas()
    {
        const diff::Difference difference =
            differenceOf(modWithSkill("requires: [x, y]"), modWithSkill("requires_any: {skill: x, rank: 2}"));
        QCOMPARE(difference.links.size(), 2U);
        QCOMPARE(difference.links[0].words, "requires → requires any at rank 2");
        QCOMPARE(difference.links[1].change, diff::Change::Removed);
        QCOMPARE(difference.links[1].from, "m:y");
    }

    void namesakesAreToldApart()
    {
        const std::string twins = "skills:\n- {id: s1, name: Might, discipline: d}\n"
                                  "- {id: s2, name: Might, discipline: d}\n- {id: a, discipline: d, requires: ";
        QCOMPARE(reportOf(twins + "s1}", twins + "s2}"),
                 "Changed skill a (m:a) in d\n  requires: gained Might (m:s2)\n  requires: lost Might (m:s1)");
    }

    void translationsAndTiersAreCompared()
    {
        QCOMPARE(reportOf("disciplines: [{id: d, tiers: [low, {id: top, name: Master, min_spent: 3}]}]\n"
                          "translations: {de: {disciplines: {d: {name: Alt, tiers: {top: Meister}}}}}",
                          "disciplines: [{id: d, tiers: [low, {id: top, name: Master, min_spent: 5}]}]\n"
                          "translations: {de: {disciplines: {d: Neu}}, fr: {disciplines: {d: Neuf}}}"),
                 "Changed discipline d (m:d)\n  tier Master, min spent: 3 → 5\n  name in de: \"Alt\" → \"Neu\"\n"
                 "  tier top, name in de: \"Meister\" → none\n  name in fr: none → \"Neuf\"");
    }

    void aRedrawnIconIsAChangeButItsLineEndsAreNot()
    {
        const auto compared = [](const std::string& fields, const std::string& bytes) {
            return reportOf(diff::compare(withIcon(fields, "<svg>\n</svg>"), withIcon(fields, bytes)));
        };
        QCOMPARE(compared("icon: a.svg", "<svg>\r\n</svg>"), "");
        QCOMPARE(compared("icon: a.svg", "<svg/>"), "Changed skill a (m:a) in d\n  icon: a new picture in a.svg");
        QCOMPARE(compared("options: [{id: o, icon: a.svg}, p]", "<svg/>"),
                 "Changed skill a (m:a) in d\n  option o, icon: a new picture in a.svg");
    }

    void aModIsTheSameAsItsPack()
    {
        const Shipped shipped{modWithSkill("effects: {crit: 1.10}, data: {a: 007, b: ~, $c: [no, '1'], d: , e: 1e3}") +
                              "mod: {id: m, version: 1.10}\ndisciplines: [{id: d}]\n"
                              "rules: [{cancel: [fire, fire]}]\ntests: [{press: fire, bar: fire}]"};
        const content::Content packed = content::merge(pack::read(shipped.pack(), "m.espack"));
        QCOMPARE(packed.skills.size(), 3U);
        QCOMPARE(reportOf(diff::compare(shipped.content, packed)), "");
    }
};

ESPALIER_TEST(FieldsTest)

} // namespace espalier::test

#include "fields_test.moc"
