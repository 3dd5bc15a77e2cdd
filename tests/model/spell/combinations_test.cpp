#include "model/spell/combinations/combinations_csv.h"
#include "model/spell/combinations/dominance.h"
#include "model/spell/combinations/row_filter.h"
#include "model/spell/combinations/row_order.h"
#include "model/spell/combinations/spread.h"
#include "model/spell/from_content.h"
#include "tests/support/mods.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::spell {

class CombinationsTest : public QObject {
    Q_OBJECT

    enum Stat { Damage, Mana, Level };

    static constexpr char twoSlots[] = R"(mod: {id: m}
spellbar: {slots: 2}
stats: [{id: damage}, {id: mana}, {id: level, base: 3}]
elements:
  - {id: fire, name: Flame, key: Q, effects: {damage: 10, mana: 1}}
  - {id: ash, name: Ash, key: W, effects: {damage: 1, mana: 2}}
spells:
  - {id: inferno, name: Inferno, recipe: [fire, fire], effects: {damage: {times: 5}}}
  - {id: cloud, name: Cloud, recipe: [ash, fire], mode: [main, area]}
)";

    struct Listed {
        explicit Listed(const std::string& yaml, std::string_view mode = {})
            : content(test::contentOf({yaml})), all(stats::Sheet(content), mode), rows(rowsMatching(all, {}))
        {
        }

        QString keysAt(std::span<const int> some) const
        {
            QStringList keys;
            for (const int row : some)
                keys.append(row < 0    ? "-"
                            : row == 0 ? "0"
                                       : QString::fromStdString(keysOf(content, all.pressesAt(row))).remove(' '));
            return keys.join(' ');
        }

        content::Content content;
        Combinations all;
        std::vector<int> rows;
    };

    static bool beats(const Combinations& all, int row, int other)
    {
        const double damage = all.statAt(row, Damage) - all.statAt(other, Damage);
        const double saving = all.statAt(other, Mana) - all.statAt(row, Mana);
        return all.pressCountAt(row) < all.pressCountAt(other) && damage >= 0 && saving >= 0 && damage + saving > 0;
    }

private Q_SLOTS:
    void eachBarHasItsSpellAndStats()
    {
        const Listed listed(twoSlots);
        QVERIFY(listed.all.isComplete());
        QCOMPARE(listed.keysAt(listed.rows), "0 Q W QQ QW WQ WW");
        QCOMPARE(listed.all.spellAt(3), 0);
        QCOMPARE(listed.all.statAt(3, Damage), 100.0);
        QCOMPARE(listed.all.statAt(3, Level), 3.0);
        QCOMPARE(listed.all.varyingStats().size(), 2U);
        QCOMPARE(listed.all.outcomeAt(4), listed.all.outcomeAt(5));

        const Listed area(twoSlots, "Area");
        QCOMPARE(area.all.spellAt(3), -1);
        QCOMPARE(area.all.statAt(3, Damage), 20.0);
        QCOMPARE(area.all.spellAt(5), 1);
    }

    void aListThatHitsItsBoundSaysSo()
    {
        const content::Content content =
            test::contentOf({"mod: {id: m}\nspellbar: {slots: 16}\nelements: [{id: a, key: A}, {id: b, key: B}]"});
        const Combinations some(stats::Sheet(content), {}, {.budget = 20'000});
        QVERIFY(!some.isComplete());
        QVERIFY(some.size() > 7);
    }

    void filtersByNamesAndComparisons()
    {
        const Listed listed(twoSlots);
        const auto matching = [&](const char* filter) { return listed.keysAt(rowsMatching(listed.all, filter)); };
        QCOMPARE(matching(" FLAME ash "), "QW WQ");
        QCOMPARE(matching("infer"), "QQ");
        QCOMPARE(matching("damage >= 11"), "QQ QW WQ");
        QCOMPARE(matching("fire damage/mana>5"), "Q QQ");
        QCOMPARE(matching("nothing>1"), "");
    }

    void sortsKeepTiesShortestFirst()
    {
        const Listed listed(twoSlots);
        const auto sorted = [&](const auto& sort) {
            std::vector<int> rows = listed.rows;
            sort(rows);
            return listed.keysAt(rows);
        };
        using enum SortOrder;
        QCOMPARE(sorted([&](auto& rows) { sortByStat(listed.all, rows, Damage, Descending); }), "QQ QW WQ Q WW W 0");
        QCOMPARE(sorted([&](auto& rows) { sortByBar(listed.all, rows, Ascending); }), "0 W WW WQ Q QW QQ");
        QCOMPARE(sorted([&](auto& rows) { sortByPresses(listed.all, rows, Descending); }), "QQ QW WQ WW Q W 0");
        QCOMPARE(sorted([&](auto& rows) { sortBySpell(listed.all, rows, Ascending); }), "WQ QQ 0 Q W QW WW");
        QCOMPARE(sorted([&](auto& rows) { sortBySpell(listed.all, rows, Descending); }), "QQ WQ 0 Q W QW WW");
    }

    void whatIsBeatenDependsOnWhichWayIsBetter()
    {
        const Listed listed(twoSlots);
        QCOMPARE(findDominance(listed.all, {}).beaten, 0);
        QCOMPARE(listed.keysAt(findDominance(listed.all, std::array{int{Mana}}).beaters), "- - - - - - Q");
        QVERIFY(!findDominance(listed.all, {}, {.budget = 0}).complete);
    }

    void dominanceAgreesWithBruteForce()
    {
        QVERIFY(rc::check([] {
            auto dice = test::Dice::forProperty();
            std::string yaml = "mod: {id: m}\nspellbar: {slots: 3}\nstats: [{id: damage}, {id: mana}]\nelements:\n";
            for (const char key : {'a', 'b', 'c'}) {
                const int damage = dice.between(-2, 3);
                yaml += dice.chance(20) && key != 'a'
                            ? fmt::format("  - {{id: {0}, key: {0}}}\n", key)
                            : fmt::format("  - {{id: {0}, key: {0}, effects: {{damage: {1}, mana: {2}}}}}\n", key,
                                          damage, dice.between(-1, 2));
            }
            const Listed listed(yaml + (dice.chance(50) ? "rules: [{combine: [a, a], into: b}]" : ""));
            const Dominance found = findDominance(listed.all, std::array{int{Mana}});
            RC_ASSERT(found.complete);
            const auto casts = std::span(listed.rows).subspan(1);
            for (const int row : casts) {
                const auto first =
                    std::ranges::find_if(casts, [&](int other) { return beats(listed.all, other, row); });
                const int beater = found.beaters[row];
                RC_ASSERT((beater < 0) == (first == casts.end()));
                if (beater >= 0) {
                    RC_ASSERT(beats(listed.all, beater, row));
                    RC_ASSERT(listed.all.pressCountAt(beater) == listed.all.pressCountAt(*first));
                }
            }
        }));
    }

    void aSpreadShowsTheOutlier()
    {
        const Listed listed(twoSlots);
        const std::vector<Spread> spreads = spreadsOf(listed.all, listed.rows, Damage);
        QCOMPARE(spreads.size(), 2U);
        const Spread& pairs = spreads[1]; // of 2, 11, 11 and 100
        QCOMPARE(pairs.presses, 2);
        QCOMPARE(pairs.lowerQuartile, 8.75);
        QCOMPARE(pairs.median, 11.0);
        QCOMPARE(pairs.leastUsual, 2.0);
        QCOMPARE(pairs.points.size(), 3U);
        QCOMPARE(pairs.points[1].count, 2);
        QVERIFY(!pairs.isOutlier(pairs.points[0]));
        QVERIFY(pairs.isOutlier(pairs.points[2]));
        QCOMPARE(pairs.points[2].row, 3);
    }

    void inASheetKeysStayTextAndStatsNumbers()
    {
        const Listed listed(
            "mod: {id: m}\nspellbar: {slots: 1}\nstats: [{id: s, base: 0.1}]\nspells: [{id: x, recipe: [b]}]\n"
            "elements: [{id: a, key: '=', effects: {s: 0.2}}, {id: b, key: ',', effects: {s: -2.1}}]");
        std::string text;
        writeCsv(listed.all, listed.rows, [&](std::string_view piece) { text += piece; });
        QCOMPARE(QString::fromStdString(text),
                 "bar,press,keys,presses,spell,m:s\n,,,0,,0.1\nm:a,m:a,'=,1,,0.3\nm:b,m:b,\",\",1,m:x,-2\n");
    }
};

ESPALIER_TEST(CombinationsTest)

} // namespace espalier::spell

#include "combinations_test.moc"
