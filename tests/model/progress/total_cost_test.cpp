#include "model/progress/total_cost.h"
#include "tests/model/progress/played.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace espalier::test {

class TotalCostTest : public QObject {
    Q_OBJECT

    static QString totalsOf(const std::string& mod)
    {
        QStringList totals;
        for (const auto& total : progress::totalCosts(contentOf({mod})))
            totals.append(total ? QString::number(*total) : QStringLiteral("-"));
        return totals.join(u' ');
    }

private Q_SLOTS:
    void sharedAncestorsCountOnceAtTheirHighestRank()
    {
        QCOMPARE(totalsOf(skillMod({"id: a, ranks: 3, cost: [1, 10, 100]", "id: b, requires: a, cost: 2",
                                    "id: c, requires: {skill: a, rank: 2}", "id: x, requires: [b, c]"})),
                 "1 3 12 15");
    }

    void takesTheCheapestOptionsAndTheGate()
    {
        QCOMPARE(totalsOf(skillMod({"id: key, cost: 20", "id: a, cost: 5", "id: b, cost: 7", "id: c, discipline: e",
                                    "id: x, requires_any: [c, b, a], any_count: 2"},
                                   {"id: d", "id: e, requires: key"})),
                 "20 5 7 21 13");
    }

    void cyclesHaveNone()
    {
        QCOMPARE(totalsOf(skillMod({"id: a, requires: b", "id: b, requires: a", "id: c, requires: b", "id: d"})),
                 "- - - 1");
    }

    void equalsTheCheapestPlaythroughWhereThereIsNoChoice()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            std::vector<std::string> skills;
            for (int index = 0; index < 7; ++index) {
                std::string links;
                for (int parent = 0; parent < index; ++parent) {
                    if (dice.chance(35))
                        links += "{skill: s" + std::to_string(parent) + (dice.chance(30) ? ", rank: 2}," : "},");
                }
                skills.push_back("id: s" + std::to_string(index) + ", ranks: 2, cost: [" +
                                 std::to_string(dice.below(9)) + ", 3], requires: [" + links + "]");
            }
            const Played game({skillMod(skills)});
            std::vector<std::optional<std::int64_t>> cheapest(skills.size(), 1000);
            for (const progress::Progress& state : everyPlaythrough(game.progress)) {
                for (int skill = 0; skill < std::ssize(skills); ++skill)
                    cheapest[skill] = std::min(*cheapest[skill], state.rankOf(skill) > 0 ? state.spent() : 1000);
            }
            RC_ASSERT(std::ranges::equal(progress::totalCosts(game.progress.content()), cheapest));
        }));
    }
};

ESPALIER_TEST(TotalCostTest)

} // namespace espalier::test

#include "total_cost_test.moc"
