#include "tests/model/bridges/freeciv/rulesets.h"
#include "tests/support/mods.h"
#include "tests/support/suite.h"

using namespace espalier;

/// Of mods that never came from Freeciv.
class FreecivWritingTest : public QObject {
    Q_OBJECT

    const bridges::Exported m_exported = test::exportRuleset(test::contentOf({R"(
mod: {id: isle}
disciplines: [{id: land}, {id: water}]
stats: [{id: food}]
skills:
  - {id: a, discipline: land, name: Huts, description: "Holds {size}.", data: {size: 4}, ranks: 2}
  - {id: b, discipline: water, name: Huts, requires: a, cost: 7, effects: {food: 1}}
  - {id: c, discipline: land, name: None, requires_any: [[a, b]], data: {freeciv: {flags: Dry, class: Lore}}}
  - {id: d, discipline: land, name: "?odd: name", requires_any: [a, b], excludes: c}
  - {id: e, discipline: land, name: Ääääääääääääääääääääääääää}
)"}))
                                             .value();

private Q_SLOTS:
    void theRulesetIsComplete()
    {
        const QByteArray ruleset = QByteArray::fromStdString(m_exported.files.at(0).bytes);
        QVERIFY(ruleset.contains("options = \"+Freeciv-3.0-ruleset\"\n"));
        QVERIFY(ruleset.contains("[techclass_1]\nname = _(\"Lore\")\n"));
        const test::EditedRuleset again(ruleset);
        QCOMPARE(again.field("huts", "description"), "Holds 4.");
        QCOMPARE(again.field("b", "name"), "Huts");
        QCOMPARE(again.field("b", "cost"), "7");
        QCOMPARE(again.field("c", "name"), "None");
        QCOMPARE(again.field("d", "name"), "\"?odd: name\"");
        QCOMPARE(again.snapshot().content().skills.at(2).requiresAll.size(), 2U);
        QCOMPARE(again.snapshot().content().skills.at(4).name.size(), 46U);
    }

    void eachLossIsNamed()
    {
        const std::vector<std::string> expected{
            "'data' of skills is left out, but for the keys in data.freeciv: isle:a",
            "'effects' of skills is left out: isle:b",
            "'excludes' of skills is left out: isle:d",
            "'ranks' of skills is left out: isle:a",
            "costs count only if game.ruleset has the tech_cost_style \"Classic+\" or \"Experimental+\": isle:b",
            "disciplines are joined into one tree: isle:land, isle:water",
            "names are cut to 47 bytes: isle:e",
            "neighbours and choices among prerequisites are left out: isle:d",
            "stats are left out: isle:food"};
        QCOMPARE(m_exported.notes, expected);
    }

    void aModNeedsASkill() { QVERIFY(!test::exportRuleset(test::contentOf({"mod: {id: bare}"}))); }

    void aDamagedCopyIsNamed()
    {
        const std::string mod = "mod: {id: m}\ndisciplines: [{id: d}]\nskills: [{id: a, discipline: d}]\nx-freeciv: ";
        QVERIFY(test::exportRuleset(test::contentOf({mod + "[{file: t}]"})).error().message.starts_with("m.yaml:4: "));
        QVERIFY(test::exportRuleset(test::contentOf({mod + "[{file: t, lines: ['', '[a']}]"}))
                    .error()
                    .message.starts_with("the mod's copy of t:2: "));
    }
};

ESPALIER_TEST(FreecivWritingTest)
#include "writing_test.moc"
