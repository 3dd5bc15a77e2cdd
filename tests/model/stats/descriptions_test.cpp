#include "model/progress/description.h"
#include "tests/model/stats/stat_rig.h"
#include "tests/support/suite.h"

namespace espalier::test {

class DescriptionsTest : public QObject {
    Q_OBJECT

    static constexpr content::Kind skill = content::Kind::Skill;

private Q_SLOTS:
    void aKeyComesFromDataElseFromAnEffect()
    {
        const StatRig rig(
            {"id: a, ranks: 3, data: {speed: fast}, "
             "effects: {crit: 2, damage: {percent: [5, 12, 20], times: 1.1}, speed: 1}, "
             "description: '{Crit} {m:crit} {luck} {damage} {damage.times} {damage.add} {speed} {x:crit}'"},
            "stats: [{id: crit, aliases: luck}, {id: damage}, {id: speed}]");
        QCOMPARE(progress::descriptionAt(rig.content(), skill, 0, 2), "4 4 4 12 1.21 {damage.add} fast {x:crit}");
        QCOMPARE(progress::descriptionAt(rig.content(), skill, 0, 0), "2 2 2 5 1.1 {damage.add} fast {x:crit}");
    }

    void anOptionFallsBackOnItsSkill()
    {
        const StatRig rig(
            {"id: a, ranks: 2, data: {range: [3, 4.5]}, effects: {x: 1, y: 7}, "
             "options: [{id: p, description: '{x} {y} {range} {who}', effects: {x: 10}, data: {who: me}}]"},
            "stats: [{id: x}, {id: y}]");
        QCOMPARE(progress::optionDescriptionAt(rig.content(), 0, 0, 2), "20 14 4.5 me");
        QCOMPARE(progress::numberAt(rig.content(), skill, 0, 0, "range", 2).value(), 4.5);
        QCOMPARE(progress::numberAt(rig.content(), skill, 0, content::none, "x", 2).value(), 2);
        QVERIFY(!progress::numberAt(rig.content(), skill, 0, 0, "who", 2));
    }

    void aSpellReadsThePlayersStats()
    {
        const StatRig rig({"id: a"},
                          "stats: [{id: orb, base: 3}, {id: damage}]\nelements: [{id: e, key: E}]\n"
                          "spells: [{id: s, recipe: [e], description: '{damage}', effects: {damage: 'orb * 5'}}]");
        QCOMPARE(progress::descriptionAt(rig.content(), content::Kind::Spell, 0, 1, {}, rig.sheet.values()), "15");
    }
};

ESPALIER_TEST(DescriptionsTest)

} // namespace espalier::test

#include "descriptions_test.moc"
