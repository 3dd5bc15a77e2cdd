#include "model/content/value_json.h"
#include "model/progress/saved_progress.h"
#include "tests/model/progress/played.h"
#include "tests/support/suite.h"

namespace espalier::test {

class SavedProgressTest : public QObject {
    Q_OBJECT

    using Ids = std::vector<std::string>;

private Q_SLOTS:
    void anyProgressComesBackThroughJson()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            const Played fresh({randomRulesMod(dice)});
            const int skills = fresh.progress.rules().skillCount();
            progress::Progress played = fresh.progress;
            for (int step = 0; step < 40; ++step) {
                const int skill = dice.below(skills);
                if (dice.chance(70))
                    played.unlock(skill);
                else if (dice.chance(70))
                    played.refund(skill);
                else
                    played.grant(skill);
            }
            progress::Progress restored = fresh.progress;
            RC_ASSERT(restore(restored, content::fromJsonText(toJsonText(save(played))).value()).value().empty());
            RC_ASSERT(toJsonText(save(restored)) == toJsonText(save(played)));
            RC_ASSERT(restored.spent() == played.spent());
        }));
    }

    void followsAliasesAndRefundsWhatIsGone()
    {
        Played before({skillMod({"id: old, ranks: 3", "id: gone, cost: 5", "id: child, requires: old"})});
        QCOMPARE(before.unlockAll({"old", "old", "old", "gone", "child"}), "");
        Played after({skillMod({"id: child, requires: new, cost: 4", "id: new, aliases: old, ranks: 2"})});
        after.progress.supply("points", 1);
        QCOMPARE(restore(after.progress, save(before.progress)).value(), (Ids{"m:old", "m:gone"}));
        QCOMPARE(after.progress.rankOf(after["new"]), 2);
        QCOMPARE(after.progress.rankOf(after["child"]), 1);
        QCOMPARE(after.progress.balanceOf("points").value(), -5);
    }

    void refundsWhatAnAddOnForbidsButKeepsGifts()
    {
        const std::string base = skillMod({"id: a", "id: b", "id: c", "id: d, requires: c", "id: gift, ranks: 2"});
        Played before({base});
        QCOMPARE(before.unlockAll({"a", "b", "c", "d", "gift"}), "");
        QCOMPARE(before.grant("gift"), "");
        Played after({base, "mod: {id: more, depends: m}\nskills: [{id: key, discipline: d}]\n"
                            "patches: [{skill: b, add: {excludes: a}}, {skill: c, add: {requires: key}},\n"
                            "  {skill: gift, add: {requires: key}}]\n"});
        QCOMPARE(restore(after.progress, save(before.progress)).value(), (Ids{"m:b", "m:c", "m:d", "m:gift"}));
        QCOMPARE(toJsonText(save(after.progress)), R"({"format":1,"skills":{"m:a":["bought"],"m:gift":["granted"]}})");
    }

    void carriesSuppliesOver()
    {
        Played before({skillMod({"id: a"})});
        before.progress.supply("points", 4);
        QCOMPARE(before.unlock("a"), "");
        const progress::Progress after =
            carryOver(before.progress,
                      std::make_shared<const content::Content>(contentOf({skillMod({"id: z", "id: a, cost: 3"})})));
        QCOMPARE(after.rankOf(1), 1);
        QCOMPARE(after.balanceOf("points").value(), 1);
    }

    void refusesWhatIsNotProgressAndChangesNothing()
    {
        Played game({skillMod({"id: a"})});
        QCOMPARE(game.unlock("a"), "");
        for (const char* text : {"[]", "{}", R"({"format":3,"skills":{}})", R"({"format":1,"skills":{"m:a":3}})"}) {
            QVERIFY2(!restore(game.progress, content::fromJsonText(text).value()), text);
            QCOMPARE(game.progress.rankOf(0), 1);
        }
    }
};

ESPALIER_TEST(SavedProgressTest)

} // namespace espalier::test

#include "saved_progress_test.moc"
