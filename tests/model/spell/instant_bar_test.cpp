#include "tests/model/spell/allocations.h"
#include "tests/model/spell/tables.h"
#include "tests/support/suite.h"

namespace espalier::spell::samples {

class InstantBarTest : public QObject {
    Q_OBJECT

    using Elements = std::vector<int>;

    static Elements after(InstantBar& bar, const Elements& presses)
    {
        bar.clear();
        for (const int element : presses)
            bar.press(element);
        return listOf(bar.bar());
    }

private Q_SLOTS:
    void theOldestPartBecomesTheProduct()
    {
        InstantBar bar(compile(sample()));
        QCOMPARE(after(bar, {Fire, Fire, Earth, Water}), (Elements{Fire, Steam, Earth}));
        QCOMPARE(bar.fixes().size(), 1U);
        const Fix& fix = bar.fixes()[0];
        QCOMPARE(fix.rule, 2);
        QCOMPARE(listOf(fix.before), (Elements{Fire, Fire, Earth, Water}));
        QCOMPARE(fix.parts, 0b1010U);
        QCOMPARE(fix.removed, 0b1000U);
    }

    void aKeyStillReactsOnAFullBar()
    {
        InstantBar bar(compile(sample()));
        QCOMPARE(after(bar, {Cold, Earth, Earth, Earth, Earth, Shield}), (Elements{Cold, Earth, Earth, Earth, Earth}));
        QCOMPARE(bar.fixes()[0].kind, FixKind::Overflow);
        bar.press(Fire);
        QCOMPARE(listOf(bar.bar()), Elements(4, Earth));
    }

    void withoutChainsAProductWaitsForTheNextPress()
    {
        Definition table = sample();
        table.rules.push_back({.kind = RuleKind::Cancel, .parts = {{Steam}, {Earth}}});
        InstantBar chained(compile(table));
        QCOMPARE(after(chained, {Earth, Fire, Water}), Elements{});
        table.chain = false;
        InstantBar bar(compile(table));
        QCOMPARE(after(bar, {Earth, Fire, Water}), (Elements{Earth, Steam}));
        QCOMPARE(after(bar, {Earth, Fire, Water, Shield}), Elements{Shield});
    }

    void whatIsLockedIsNeitherPressedNorMadeNorCast()
    {
        Definition table = sample();
        table.elements[Earth].locked = table.elements[Steam].locked = table.spells[0].locked = true;
        InstantBar bar(compile(table));
        QVERIFY(!bar.press(Earth));
        QCOMPARE(after(bar, {Fire, Water}), (Elements{Fire, Water}));
        bar.setElementLocked(Steam, false);
        bar.press(Shield);
        QCOMPARE(listOf(bar.bar()), (Elements{Steam, Shield}));
        after(bar, {Fire, Water});
        QCOMPARE(bar.spell(), -1);
        bar.setSpellLocked(0, false);
        QCOMPARE(bar.cast().spell, 0);
        QVERIFY(bar.bar().empty());
    }

    void anOrderedRuleTellsWhichCameFirst()
    {
        Definition table = sample();
        table.rules[2].ordered = true;
        InstantBar bar(compile(table));
        QCOMPARE(after(bar, {Fire, Earth, Water}), (Elements{Steam, Earth}));
        QCOMPARE(after(bar, {Water, Fire}), (Elements{Water, Fire}));
    }

    void adjacentPartsReactOnceTheGapCloses()
    {
        Definition table = sample();
        table.rules[2].adjacent = true;
        table.rules.push_back({.kind = RuleKind::Cancel, .parts = {{Earth}, {Shield}}});
        InstantBar bar(compile(table));
        QCOMPARE(after(bar, {Water, Earth, Fire}), (Elements{Water, Earth, Fire}));
        QCOMPARE(after(bar, {Water, Earth, Fire, Shield}), Elements{Steam});
    }

    void aListInARecipeLeavesWhatAnotherItemNeeds()
    {
        Definition table = sample();
        table.spells = {{.recipe = {{Fire, Earth}, {Fire}}, .match = Match::Contains, .without = {Shield}}};
        InstantBar bar(compile(table));
        after(bar, {Fire, Lightning});
        QCOMPARE(bar.spell(), -1);
        bar.press(Earth);
        QCOMPARE(bar.spell(), 0);
        bar.press(Shield);
        QCOMPARE(bar.spell(), -1);
    }

    void declaredModesComeFirstAndHaveKeys()
    {
        Definition table = sample();
        table.modes = {{"self", "F1"}};
        const RuleTable compiled(table);
        QCOMPARE(compiled.modes(), (std::vector<std::string>{"", "self", "area"}));
        QCOMPARE(compiled.modeForKey("f1"), 1);
        QCOMPARE(compiled.modeForKey(""), -1);
        QCOMPARE(compiled.keyOfMode(1), "F1");
        QCOMPARE(compiled.findMode("Main"), 0);

        table.spells[1].modes = {"main"}; // as a pack of format 1 may have it
        QCOMPARE(RuleTable(table).findMode("main"), 2);
    }

    void onlyAFullBarOrALimitRefusesAPress()
    {
        InstantBar bar(compile(sample()));
        const auto refuses = [&](const Elements& presses) {
            after(bar, presses);
            return bar.refusedPress();
        };
        QVERIFY(refuses({Shield, Shield}));
        QVERIFY(refuses(Elements(6, Earth)));
        QVERIFY(!refuses({Earth}));
        QVERIFY(!refuses({Fire, Cold}));
        QVERIFY(!refuses({Water, Lightning}));

        Definition rolling = sample();
        rolling.whenFull = WhenFull::DropOldest;
        bar = InstantBar(compile(rolling));
        QVERIFY(!refuses(Elements(6, Earth)));
    }

    void malformedRulesAndPressesDoNothing()
    {
        Definition table = sample();
        table.rules = {{.kind = RuleKind::Combine, .parts = {{Fire}, {Water}}, .product = 99},
                       {.kind = RuleKind::Cancel, .parts = {{Fire}, {-1, 99}}},
                       {.kind = RuleKind::Absorb, .parts = {{Fire}}},
                       {.kind = RuleKind::Cancel, .parts = std::vector(40, Elements{Fire})}};
        table.spells = {{"none", {}, Match::Contains}, {"odd", {{99}}}};
        InstantBar bar(compile(table));
        QCOMPARE(after(bar, {Fire, -1, 99, Water}), (Elements{Fire, Water}));
        QCOMPARE(bar.spell(), -1);
    }

    void aPressAllocatesNothing()
    {
        const long atStart = allocations();
        Definition table = sample();
        table.rules.push_back({.parts = {{Earth}, {Cold, Earth}}, .adjacent = true});
        table.spells.push_back({.recipe = {{Fire, Cold}, {Fire}}, .match = Match::Contains, .without = {Shield}});
        InstantBar bar(compile(table));
        const long before = allocations();
        QVERIFY(before > atStart);
        test::Dice dice(1);
        for (int press = 0; press < 1000; ++press) {
            bar.press(dice.below(Steam));
            if (dice.chance(10))
                bar.cast();
        }
        QCOMPARE(allocations(), before);
    }

    void agreesWithBruteForce()
    {
        QVERIFY(rc::check([] {
            auto dice = test::Dice::forProperty();
            const Definition table = randomTable(dice, 6);
            InstantBar bar(compile(table));
            Reference reference{table};
            for (int press = 0; press < 100; ++press) {
                const int element = dice.pick(keyedElements(table));
                bar.press(element);
                Elements fired;
                for (const Fix& fix : bar.fixes())
                    fired.push_back(fix.rule);
                const Elements expected = reference.press(element);
                RC_ASSERT(fired == expected);
                RC_ASSERT(listOf(bar.bar()) == reference.bar);
                RC_ASSERT(bar.spell() == reference.spell(""));
                RC_ASSERT(bar.spell(bar.table().findMode("AREA")) == reference.spell("area"));
                if (dice.chance(10)) {
                    bar.cast();
                    reference.bar.resize(table.keepAfterCast ? reference.bar.size() : 0);
                }
            }
        }));
    }
};

ESPALIER_TEST(InstantBarTest)

} // namespace espalier::spell::samples

#include "instant_bar_test.moc"
