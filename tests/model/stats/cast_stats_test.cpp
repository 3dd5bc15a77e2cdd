#include "model/stats/cast_stats.h"
#include "tests/model/stats/stat_rig.h"
#include "tests/support/suite.h"

namespace espalier::test {

class CastStatsTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<double>;

    static StatRig wizard()
    {
        return {{"id: study, ranks: 2, effects: {orb: 1, damage: {percent: 50}}"}, R"(
stats: [{id: orb}, {id: damage, base: 2}, {id: mana, max: 9}, {id: worth, formula: 'damage / max(mana, 1)'}]
elements:
  - {id: fire, key: F, effects: {damage: 4, mana: 1}}
  - {id: earth, key: E, effects: {damage: 'rank * rank * orb + damage', mana: [2, 10]}}
spells: [{id: blast, recipe: [fire, fire], effects: {damage: {times: 2}}}])"};
    }

    static Numbers cast(stats::CastStats& stats, const std::vector<int>& bar, int spell = content::none)
    {
        const std::span<const double> values = stats.of(bar, spell);
        return {values.begin(), values.end()};
    }

private Q_SLOTS:
    void copiesAreRanksAndTheSpellCountsOnce()
    {
        StatRig rig = wizard();
        QCOMPARE(codesOf(rig.content().problems), "");
        QCOMPARE(rig.take({"study"}), "");
        stats::CastStats stats(rig.sheet);
        QCOMPARE(cast(stats, {0, 0}, 0), (Numbers{1, 30, 2, 15}));
        QCOMPARE(cast(stats, {0, 0}), (Numbers{1, 15, 2, 7.5}));
        QCOMPARE(cast(stats, {}), (Numbers{1, 3, 0, 3}));
        QVERIFY(std::ranges::equal(stats.varying(), std::array{1, 2, 3}));
    }

    void formulasReadTheStatsFromBeforeTheCast()
    {
        StatRig rig = wizard();
        QCOMPARE(rig.take({"study", "study"}), "");
        stats::CastStats stats(rig.sheet);
        // The player's damage is 4, so two earths add 2 * 2 * 2 + 4.
        QCOMPARE(cast(stats, {1, 0, 1}), (Numbers{2, 36, 9, 4}));
        QCOMPARE(cast(stats, {0, 1, 1}), (Numbers{2, 36, 9, 4}));
    }
};

ESPALIER_TEST(CastStatsTest)

} // namespace espalier::test

#include "cast_stats_test.moc"
