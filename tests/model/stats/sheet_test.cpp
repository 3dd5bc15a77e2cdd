#include "model/content/formula/formula.h"
#include "model/stats/stat_text.h"
#include "tests/model/stats/stat_rig.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

namespace espalier::test {

class SheetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void addsThenRaisesThenMultiplies()
    {
        StatRig rig({"id: a, ranks: 3, effects: {damage: 2}", "id: b, ranks: 2, effects: {damage: {percent: 10}}",
                     "id: c, ranks: 2, effects: {damage: {percent: 30, times: 2}}"},
                    "stats: [{id: damage, base: 10}, {id: other}]");
        QCOMPARE(codesOf(rig.content().problems), "");
        QCOMPARE(rig["damage"], 10);
        QCOMPARE(rig.take({"a", "a", "a", "b", "b", "c", "c"}), "");
        QCOMPARE(rig["damage"], 16 * 1.8 * 4);
        QCOMPARE(rig["other"], 0);
    }

    void aListOrAFormulaIsTheTotalAtARank()
    {
        StatRig rig({"id: a, ranks: 3, effects: {x: [5, 12, 20], y: 'rank ^ 2', z: {times: [2, 3, 5]}}"},
                    "stats: [{id: x}, {id: y}, {id: z, base: 1}]");
        QCOMPARE(rig.take({"a", "a"}), "");
        QCOMPARE(rig["x"], 12);
        QCOMPARE(rig["y"], 4);
        QCOMPARE(rig["z"], 3);
    }

    void formulasReadOtherStatsAfterTheirLimits()
    {
        StatRig rig({"id: a, effects: {crit: 200, damage: -30}", "id: b, effects: {dps: {add: 1, times: 2}}"},
                    "stats: [{id: dps, formula: 'damage * (1 + crit / 100)'}, {id: damage, base: 10, min: 4},"
                    " {id: crit, base: 5, max: 100}]");
        QCOMPARE(rig["dps"], 10.5);
        QCOMPARE(rig.take({"a", "b"}), "");
        QCOMPARE(rig["dps"], 18);
    }

    void aCounterReplacesTheBase()
    {
        StatRig rig({"id: a, effects: {level: 1}"},
                    "stats: [{id: Level, base: 1}, {id: health, formula: 'level * 10'}]");
        rig.progress.supply("level", 7);
        QCOMPARE(rig.take({"a"}), "");
        QCOMPARE(rig["health"], 80);
        QCOMPARE(rig.sheet.breakdownOf(rig.stat("level")).origin, stats::Breakdown::Origin::Counter);
        rig.progress.supply("level", std::nullopt);
        rig.sheet.follow(rig.progress);
        QCOMPARE(rig["health"], 20);
    }

    void aRenamedStatStillFollowsItsCounter()
    {
        StatRig rig({"id: a"}, "stats: [{id: lvl, aliases: [Level, tier]}]");
        rig.progress.supply("level", 7);
        rig.sheet.follow(rig.progress);
        QCOMPARE(rig["lvl"], 7);
        rig.progress.supply("lvl", 8);
        rig.progress.supply("tier", 9);
        rig.sheet.follow(rig.progress);
        QCOMPARE(rig["lvl"], 8);
    }

    void anOptionCountsBesideItsSkillAtItsRank()
    {
        StatRig rig(
            {"id: a, ranks: 2, effects: {x: 1}, options: [{id: p, effects: {x: 10}}, {id: q, effects: {y: 5}}]"},
            "stats: [{id: x}, {id: y}]");
        QCOMPARE(rig.take({"a", "a"}), "");
        QCOMPARE(rig["x"], 22);
        QCOMPARE(rig.take({"a/Q"}), "");
        QCOMPARE(rig["x"], 2);
        QCOMPARE(rig["y"], 10);
    }

    void whatIsNoFiniteNumberCountsAsZero()
    {
        StatRig rig({"id: a, effects: {ratio: 3, huge: {times: 1e300}, held: '1 / (rank - 1)'}"},
                    "stats: [{id: zero}, {id: ratio, formula: '1 / zero'}, {id: huge, base: 1e300, min: 2},"
                    " {id: held, base: 4}, {id: root, formula: 'sqrt(-1)'}]");
        QCOMPARE(rig.take({"a"}), "");
        QCOMPARE(rig["ratio"], 3);
        QCOMPARE(rig["huge"], 2);
        QCOMPARE(rig["held"], 4);
        QCOMPARE(rig["root"], 0);
        QVERIFY(!rig.sheet.isFinite(rig.stat("huge")));
        QVERIFY(rig.sheet.isFinite(rig.stat("zero")));
    }

    void brokenAndCircularStatsSpoilNoOther()
    {
        StatRig rig({"id: a, effects: {good: 1, self: 1, nowhere: 2}"},
                    "stats: [{id: p, formula: 'q + 1'}, {id: q, formula: 'p + 1'}, {id: self, formula: 'self + 1'},"
                    " {id: bad, formula: '1 +'}, {id: good, base: 2}, {id: twice, formula: 'good * 2'}]");
        const std::vector<double> fresh(rig.sheet.values().begin(), rig.sheet.values().end());
        QCOMPARE(rig.take({"a"}), "");
        QCOMPARE(rig["twice"], 6);
        rig.sheet.set(0, 0);
        QVERIFY(std::ranges::equal(rig.sheet.values(), fresh));
    }

    void aLongChainOfFormulasNeedsNoDeepStack()
    {
        content::Content content;
        content.stats.resize(100'000);
        for (int stat = 0; stat + 1 < std::ssize(content.stats); ++stat) {
            content::Formula formula = content::Formula::parse("next + 1").value();
            formula.bind(0, stat + 1);
            content.stats[stat].formula = std::make_shared<const content::Formula>(std::move(formula));
        }
        QCOMPARE(stats::Sheet(content)[0], 99'999);
    }

    void noBitDependsOnTheOrderOfTakingAndRefunding()
    {
        std::vector<std::string> skills;
        skills.reserve(12);
        for (int skill = 0; skill < 12; ++skill) {
            skills.push_back(fmt::format("id: s{}, ranks: 3, effects: {{x: {{add: {}, percent: {}, times: {}}}}}",
                                         skill, skill == 5 ? 1e17 : 0.1 * skill, 0.7 * skill, skill == 3 ? 0 : 1.01));
        }
        const StatRig rig(skills, "stats: [{id: y, formula: 'x / 3'}, {id: x, base: 0.3}]");
        QVERIFY(rc::check([&] {
            auto dice = Dice::forProperty();
            progress::Progress player = rig.progress;
            stats::Sheet sheet = rig.sheet;
            for (int step = 0; step < 30; ++step) {
                const int skill = dice.below(skills.size());
                dice.chance(60) ? player.unlock(skill) : player.refund(skill);
                sheet.follow(player);
            }
            RC_ASSERT(std::ranges::equal(sheet.values(), stats::Sheet(player).values()));
        }));
    }

    void tellsWhatAStatComesFrom()
    {
        StatRig rig({"id: a, ranks: 2, effects: {x: 3}", "id: unowned, effects: {x: 1}",
                     "id: c, options: [{id: p, effects: {x: 1}}, {id: q, effects: {x: {percent: 100}}}]"},
                    "stats: [{id: x, formula: '2 + 2', max: 15}]");
        QCOMPARE(rig.take({"c/q", "a", "a"}), "");
        const stats::Breakdown breakdown = rig.sheet.breakdownOf(0);
        QCOMPARE(breakdown.origin, stats::Breakdown::Origin::Formula);
        QCOMPARE(breakdown.base, 4);
        QCOMPARE(breakdown.sources.size(), 2U);
        QCOMPARE(breakdown.sources[0].rank, 2);
        QCOMPARE(breakdown.sources[0].amounts, (stats::Amounts{6, 0, 1}));
        QCOMPARE(breakdown.sources[1].skill, rig.skill("c"));
        QCOMPARE(breakdown.sources[1].option, 1);
        QVERIFY(breakdown.held);
        QCOMPARE(breakdown.value, 15);
    }

    void tellsWhatFurtherTakesWouldChange()
    {
        StatRig rig({"id: a, ranks: 2, effects: {x: 3}", "id: b, options: [{id: p, effects: {y: 1}}, {id: q}]"},
                    "stats: [{id: x}, {id: y}, {id: z}]");
        QCOMPARE(rig.take({"b"}), "");
        QCOMPARE(rig.sheet.changesAfter(std::vector<content::Take>{{0}, {0}, {0}, {1, "q"}}),
                 (std::vector<stats::Change>{{0, 0, 6}, {1, 1, 0}}));
        QCOMPARE(rig["x"], 0);
        rig.sheet.set(0, 2);
        QCOMPARE(rig["x"], 6);
        rig.sheet.follow(rig.progress);
        QCOMPARE(rig["x"], 0);
    }

    void writesNumbersWithTheirUnits()
    {
        QCOMPARE(stats::numberText(0.1 + 0.2), "0.3");
        QCOMPARE(stats::numberText(1.025), "1.025");
        QCOMPARE(stats::numberText(-123.456), "-123.46");
        QCOMPARE(stats::numberText(1200000), "1200000");
        QCOMPARE(stats::numberText(-0.0), "0");
        content::Stat stat;
        stat.unit = "%";
        QCOMPARE(stats::valueText(stat, 15), "15%");
        stat.unit = "m/s";
        QCOMPARE(stats::changeText(stat, 2.5), "+2.5 m/s");
        QCOMPARE(stats::amountsText(stat, {-4, 20, 1.2}), "-4 m/s, +20%, ×1.2");
    }
};

ESPALIER_TEST(SheetTest)

} // namespace espalier::test

#include "sheet_test.moc"
