#include "model/spell/explorer/explorer.h"
#include "tests/model/spell/tables.h"
#include "tests/support/suite.h"

#include <map>
#include <utility>

namespace espalier::spell::samples {

class ExplorerTest : public QObject {
    Q_OBJECT

    static Definition inertKeys(int keys, int slots)
    {
        return {.slots = slots, .elements = std::vector(keys, Element{.key = "K"})};
    }

    static std::size_t lengthOf(const std::optional<Sequence>& presses) { return presses ? presses->size() : 0; }

private Q_SLOTS:
    void countsEveryBar()
    {
        QCOMPARE(explore(compile({})).bars, 1);
        QCOMPARE(explore(compile(inertKeys(3, 4))).bars, 1 + 3 + 9 + 27 + 81);

        Definition wide = inertKeys(2, 12); // its bars take several words each
        wide.elements.resize(5000);
        std::swap(wide.elements[0], wide.elements.back());
        QCOMPARE(explore(compile(wide)).bars, (1 << 13) - 1);
    }

    void saysWhenItGaveUp()
    {
        const Exploration bounded = explore(compile(inertKeys(10, 16)), {.budget = 100'000});
        QVERIFY(!bounded.complete);
        QVERIFY(bounded.work < 101'000);

        const std::stop_source stop;
        stop.request_stop();
        QVERIFY(!explore(compile(sample()), {.stop = stop.get_token()}).complete);
    }

    void listsEachBarWithAShortestSequence()
    {
        const ReachableBars reached = listBars(compile(sample()));
        QVERIFY(reached.complete);
        QCOMPARE(reached.bars.size(), explore(compile(sample())).bars);
        QVERIFY(reached.bars.at(0).empty());
        InstantBar bar(compile(sample()));
        std::size_t longest = 0;
        for (int index = 0; index < reached.bars.size(); ++index) {
            const Sequence presses = reached.sequenceTo(reached.steps[index]);
            QVERIFY(std::exchange(longest, presses.size()) <= presses.size());
            bar.clear();
            for (const int element : presses)
                bar.press(element);
            QVERIFY(bar.bar() == reached.bars.at(index));
        }
        QCOMPARE(longest, 10U); // five Steams
    }

    void findsWhatBruteForceFinds()
    {
        QVERIFY(rc::check([] {
            auto dice = test::Dice::forProperty();
            const Definition table = randomTable(dice, 3);
            std::vector<std::size_t> toRule(table.rules.size());
            std::vector<std::size_t> toSpell(table.spells.size());
            const auto note = [](std::vector<std::size_t>& lengths, int index, std::size_t length) {
                if (index >= 0 && lengths[index] == 0)
                    lengths[index] = length;
            };
            std::map<std::vector<int>, std::size_t> distance{{{}, 0}};
            std::vector<std::vector<int>> queue(1);
            for (std::size_t next = 0; next < queue.size(); ++next) {
                for (const int element : keyedElements(table)) {
                    Reference reference{table, queue[next]};
                    const std::size_t length = distance[queue[next]] + 1;
                    for (const int rule : reference.press(element))
                        note(toRule, rule, length);
                    note(toSpell, reference.spell(""), length);
                    note(toSpell, reference.spell("area"), length);
                    if (distance.emplace(reference.bar, length).second)
                        queue.push_back(reference.bar);
                }
            }

            const auto compiled = compile(table);
            const Exploration found = explore(compiled);
            RC_ASSERT(found.complete);
            RC_ASSERT(found.bars == std::ssize(queue));
            for (std::size_t rule = 0; rule < toRule.size(); ++rule)
                RC_ASSERT(lengthOf(found.rules[rule]) == toRule[rule]);
            for (int spell = 0; spell < std::ssize(toSpell); ++spell) {
                const Exploration::SpellFinding& finding = found.spells[spell];
                RC_ASSERT(lengthOf(finding.cast) == toSpell[spell]);
                RC_ASSERT(finding.canWin == finding.cast.has_value());
                Reference reference{table};
                for (const int element : finding.cast.value_or(Sequence()))
                    reference.press(element);
                RC_ASSERT((reference.spell(compiled->modes()[finding.mode]) == spell) == finding.canWin);
            }
        }));
    }
};

ESPALIER_TEST(ExplorerTest)

} // namespace espalier::spell::samples

#include "explorer_test.moc"
