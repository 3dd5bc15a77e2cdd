#include "model/content/value_json.h"
#include "model/progress/saved_progress.h"
#include "model/stats/build_code.h"
#include "tests/model/stats/stat_rig.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace espalier::test {

class BuildCodeTest : public QObject {
    Q_OBJECT

    using Ids = std::vector<std::string>;

    static std::string savedText(const progress::Progress& player) { return toJsonText(save(player)); }

    static StatRig fighter()
    {
        StatRig rig({"id: a, ranks: 3", "id: stance, requires: a, options: [fury, focus]", "id: gift, ranks: 2"}, "");
        rig.progress.grant(rig.skill("gift"));
        rig.take({"a", "a", "stance/focus", "gift"});
        return rig;
    }

private Q_SLOTS:
    void anyProgressComesBack()
    {
        QVERIFY(rc::check([] {
            auto dice = Dice::forProperty();
            const progress::Progress fresh(std::make_shared<const content::Content>(contentOf({randomRulesMod(dice)})));
            progress::Progress played = fresh;
            for (int step = dice.below(30); step > 0; --step) {
                const int skill = dice.below(fresh.content().skills.size());
                dice.chance(85) ? played.unlock(skill) : played.grant(skill);
            }
            progress::Progress restored = fresh;
            RC_ASSERT(stats::restoreBuildCode(restored, stats::buildCodeOf(played)).value().empty());
            RC_ASSERT(savedText(restored) == savedText(played));
        }));
    }

    void aCodeThatPlayersKeptStillOpens()
    {
        StatRig rig = fighter();
        const std::string saved = savedText(rig.progress);
        QCOMPARE(stats::buildCodeOf(rig.progress), "Bk2ybR2QiCOiHasvFuDU1Suw-OL9nT");
        rig.progress.reset();
        QCOMPARE(stats::restoreBuildCode(rig.progress, " Bk2ybR2QiCOiHasvFuDU1Suw-OL9nT\r\n").value(), Ids());
        QCOMPARE(savedText(rig.progress), saved);
    }

    void aLinkToAPageStandsForItsCode()
    {
        StatRig rig = fighter();
        const std::string saved = savedText(rig.progress);
        const std::string code = stats::buildCodeOf(rig.progress);
        for (const std::string& link :
             {"file:///C:/My%20Trees/tree.html#build=" + code, "tree.html?build=1#build=" + code + "&lang=de\r\n",
              "https://example.com/tree.html#rebuild=1&build=" + code + "&tree=a:b"}) {
            rig.progress.reset();
            QCOMPARE(stats::restoreBuildCode(rig.progress, link).value(), Ids());
            QCOMPARE(savedText(rig.progress), saved);
        }
        QCOMPARE(stats::restoreBuildCode(rig.progress, "tree.html#lang=de").error().message,
                 "this link holds no build");
        QCOMPARE(savedText(rig.progress), saved);
    }

    void isShortAndSafeInAnAddress()
    {
        std::vector<std::string> skills;
        skills.reserve(100);
        for (int skill = 0; skill < 100; ++skill)
            skills.push_back("id: a_rather_long_name_" + std::to_string(skill));
        StatRig rig(skills, "");
        skills.reserve(100);
        for (int skill = 0; skill < 100; ++skill)
            rig.progress.unlock(skill);
        const QString code = QString::fromStdString(stats::buildCodeOf(rig.progress));
        QVERIFY2(QRegularExpression("^[A-Z][\\w-]{0,500}$").match(code).hasMatch(), qPrintable(code));
    }

    void survivesRenamesAndAddedSkillsAndOptions()
    {
        StatRig later({"id: added", "id: stance, requires: b, options: [calm, focus, fury]",
                       "id: b, aliases: [older, a], ranks: 3", "id: gift, ranks: 2"},
                      "");
        QCOMPARE(stats::restoreBuildCode(later.progress, stats::buildCodeOf(fighter().progress)).value(), Ids());
        QCOMPARE(savedText(later.progress), R"({"format":2,"skills":{"m:stance":["bought"],"m:b":["bought","bought"],)"
                                            R"("m:gift":["granted","bought"]},"options":{"m:stance":"focus"}})");
    }

    void refundsWhatIsGone()
    {
        StatRig later({"id: a", "id: stance, options: [fury, calm]"}, "");
        Ids refunded = stats::restoreBuildCode(later.progress, stats::buildCodeOf(fighter().progress)).value();
        std::ranges::sort(refunded);
        QCOMPARE(refunded.size(), 2U);
        QVERIFY(refunded[0].starts_with('#'));
        QCOMPARE(refunded[1], "m:a");
        QCOMPARE(savedText(later.progress),
                 R"({"format":2,"skills":{"m:a":["bought"],"m:stance":["bought"]},"options":{"m:stance":"fury"}})");
    }

    void tellsApartIdsWhoseShortHashesAreEqual()
    {
        StatRig rig({"id: s158", "id: s110034"}, "");
        QCOMPARE(rig.take({"s110034"}), "");
        const std::string code = stats::buildCodeOf(rig.progress);
        rig.progress.reset();
        QCOMPARE(stats::restoreBuildCode(rig.progress, code).value(), Ids());
        QCOMPARE(rig.progress.rankOf(0), 0);
        QCOMPARE(rig.progress.rankOf(1), 1);
    }

    void aDamagedCodeIsRefusedAndChangesNothing()
    {
        StatRig rig = fighter();
        const std::string code = stats::buildCodeOf(rig.progress);
        const auto refusal = [&](const std::string& text) {
            const auto result = stats::restoreBuildCode(rig.progress, text);
            return result ? "accepted" : result.error().message;
        };
        for (std::size_t at = 1; at < code.size(); ++at) {
            std::string mistyped = code;
            mistyped[at] = code[at] == 'x' ? 'y' : 'x';
            QCOMPARE(refusal(mistyped), "this build code is damaged or cut short; copy all of it again");
            QCOMPARE(refusal(code.substr(0, at)), "this build code is damaged or cut short; copy all of it again");
        }
        QCOMPARE(refusal(" "), "the build code is empty");
        QCOMPARE(refusal("a/b"), "this is not a build code, which has only letters, digits, - and _");
        QVERIFY(refusal(std::string(2'000'000, 'B')).starts_with("this is too long"));
        QCOMPARE(stats::buildCodeOf(rig.progress), code);
    }

    void savedProgressKeepsOptionsAndOtherwiseItsFirstFormat()
    {
        StatRig rig = fighter();
        const content::Value withOption = save(rig.progress);
        rig.progress.refund(rig.skill("stance"));
        QCOMPARE(savedText(rig.progress),
                 R"({"format":1,"skills":{"m:a":["bought","bought"],"m:gift":["granted","bought"]}})");
        QCOMPARE(restore(rig.progress, withOption).value(), Ids());
        QCOMPARE(rig.progress.optionOf(rig.skill("stance")), 1);

        const auto old = content::fromJsonText(R"({"format":1,"skills":{"m:a":["bought"],"m:stance":["bought"]}})");
        QCOMPARE(restore(rig.progress, old.value()).value(), Ids());
        QCOMPARE(rig.progress.optionOf(rig.skill("stance")), 0);
    }
};

ESPALIER_TEST(BuildCodeTest)

} // namespace espalier::test

#include "build_code_test.moc"
