#include "model/spell/spellbar.h"
#include "tests/model/spell/tables.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <cmath>

namespace espalier::spell::samples {

class AnimatedBarTest : public QObject {
    Q_OBJECT

    static Spellbar pressed(const std::vector<int>& elements, const Timing& timing = {})
    {
        Spellbar bar(compile(sample()), timing);
        for (const int element : elements)
            bar.press(element);
        return bar;
    }

    /// A line for each animation: its id, what it does to which token, and what blocks it.
    static QStringList graphOf(const Spellbar& bar)
    {
        QStringList lines;
        for (const Animation& animation : bar.animated().animations()) {
            QString line = QString::asprintf("%d %s t%d", animation.id, nameOf(animation.action), animation.token);
            for (const int blocker : animation.blockers)
                line += QString::asprintf(" <%d", blocker);
            lines.append(animation.status == Status::Skipped ? line + " skipped" : line);
        }
        return lines;
    }

    struct Playback {
        int milliseconds = 0;
        int mostMerges = 0;
    };

    static Playback playOut(Spellbar& bar)
    {
        Playback playback;
        for (; !bar.animated().atRest(); ++playback.milliseconds) {
            bar.advance(0.001);
            playback.mostMerges = std::max(playback.mostMerges, bar.animated().mergesInFlight());
        }
        return playback;
    }

    static Token tokenOf(const Spellbar& bar, int id)
    {
        const std::vector<Token> tokens = bar.animated().tokens();
        const auto found = std::ranges::find(tokens, id, &Token::id);
        return found == tokens.end() ? Token{} : *found;
    }

    /// Plays to the end, and gives a line for each animation that lands.
    static QStringList landingsOf(Spellbar& bar)
    {
        QStringList lines;
        while (!bar.animated().atRest()) {
            bar.advance(1.0 / 60);
            for (const Landing& landing : bar.animated().landings()) {
                const std::string& id = bar.table().elements()[landing.element].id;
                lines.append(QString::asprintf("%s %s", nameOf(landing.action), id.c_str()));
            }
        }
        return lines;
    }

    static constexpr int Air = Steam + 1;
    static constexpr int Storm = Steam + 2;

    static Spellbar castQuickly()
    {
        Definition table = sample();
        table.elements.insert(table.elements.end(), {{"air", "A"}, {"storm"}});
        table.rules.push_back({.kind = RuleKind::Combine, .parts = {{Steam}, {Air}}, .product = Storm});
        Spellbar bar(compile(table));
        for (const int element : {int{Fire}, int{Water}, Air}) {
            bar.press(element);
            bar.advance(0.14);
        }
        return bar;
    }

private Q_SLOTS:
    void aQuickCastTakesEffectAtOnceAndStillShowsItsMerges()
    {
        Spellbar bar = castQuickly();
        QCOMPARE(listOf(bar.cast().elements), std::vector{Storm});
        QVERIFY(bar.instant().bar().empty());
        Spellbar timed = bar;
        QCOMPARE(landingsOf(bar),
                 (QStringList{"morph steam", "grow air", "move air", "hide air", "morph storm", "leave storm"}));

        int steamFrames = 0;
        int frames = 0;
        for (; !timed.animated().atRest(); timed.advance(1.0 / 60), ++frames)
            steamFrames += tokenOf(timed, 0).element == Steam && tokenOf(timed, 0).opacity == 1 ? 1 : 0;
        QCOMPARE_GE(steamFrames, 8);
        QCOMPARE_LE(frames, 33);
    }

    void whatIsCastMakesWayForTheNextPresses()
    {
        Spellbar bar = castQuickly();
        bar.cast();
        bar.press(Fire);
        bar.press(Water);
        bar.advance(0.08);
        QCOMPARE_GT(tokenOf(bar, 0).lift, 0.85);
        QCOMPARE(tokenOf(bar, 3).position, 0.5);
        QCOMPARE(tokenOf(bar, 3).lift, 0);

        bar.cast();
        bar.advance(0.08);
        QCOMPARE_GT(tokenOf(bar, 0).lift - tokenOf(bar, 3).lift, 0.85);
        QCOMPARE(landingsOf(bar).filter("morph"), (QStringList{"morph storm", "morph steam"}));
    }

    void aCastStartsItsFixesInOrder()
    {
        Spellbar bar = pressed({Lightning, Lightning, Water, Shield, Shield});
        bar.cast();
        const QStringList landed = landingsOf(bar);
        QCOMPARE_GT(landed.indexOf("fade shield"), landed.indexOf("pulse water"));
    }

    void aMoverClearsTheBystandersAndItsPartnerLightsUp()
    {
        Spellbar bar = pressed({Fire, Earth, Earth, Earth});
        playOut(bar);
        bar.press(Water);
        bar.advance(Timing().appear + Timing().grow + 0.001);
        QCOMPARE(tokenOf(bar, 4).action, Action::Move);
        for (; tokenOf(bar, 4).action == Action::Move; bar.advance(0.001)) {
            QCOMPARE(tokenOf(bar, 0).glow, 1);
            for (const int bystander : {1, 2, 3}) {
                const Token mover = tokenOf(bar, 4);
                QCOMPARE_GE(std::hypot(mover.position - tokenOf(bar, bystander).position, mover.lift), 0.89);
                QCOMPARE(tokenOf(bar, bystander).glow, 0);
            }
        }
        QCOMPARE(tokenOf(bar, 4).lift, 0);
    }

    void aMergeWaitsForOneInItsWay()
    {
        Spellbar bar = pressed({Fire, Fire, Water, Water});
        QCOMPARE(playOut(bar).mostMerges, 1);
    }

    void theCauseOfALimitOrACancelReacts()
    {
        for (const auto& [first, second] : {std::pair(Shield, Shield), std::pair(Fire, Cold)}) {
            Spellbar bar = pressed({first, Earth});
            playOut(bar);
            bar.press(second);
            bar.advance(Timing().appear + 0.055);
            QCOMPARE_GT(tokenOf(bar, 0).scale, 1.2);
            QCOMPARE_GT(tokenOf(bar, 0).glow, 0.6);
            QCOMPARE(tokenOf(bar, 1).scale, 1);
        }
    }

    void noSpeedUpMeansNoneUnlessThereIsACap()
    {
        content::Spellbar settings;
        settings.catchUpPercent = 0;
        const std::vector<int> keys{Lightning, Lightning, Lightning, Lightning, Water};
        Spellbar bar = pressed(keys, Timing(settings));
        // One appearance, four times 80 + 170 + 30 + 110 ms, and a slide.
        QCOMPARE_LE(std::abs(playOut(bar).milliseconds - 1730), 1);

        Spellbar crowded = pressed(std::vector<int>(20, Earth), Timing(settings));
        QCOMPARE(crowded.animated().speed(), 1);
        crowded.cast();
        QCOMPARE(crowded.animated().speed(), 1);

        for (const int cap : {0, 300, 1000}) {
            settings.maxBacklogMs = cap;
            Spellbar capped = pressed(keys, Timing(settings));
            QCOMPARE_LE(std::abs(playOut(capped).milliseconds - cap), 1);
        }
    }

    void fireAndWater()
    {
        Spellbar bar = pressed({Fire, Water});
        playOut(bar);
        QCOMPARE(graphOf(bar), (QStringList{"0 appear t0", "1 appear t1", "2 grow t1 <0 <1", "3 move t1 <2",
                                            "4 hide t1 <3", "5 morph t0 <0 <4"}));
        QCOMPARE(bar.animated().tokens().size(), 1U);
        QCOMPARE(bar.animated().tokens()[0].element, Steam);
    }

    void waterAbsorbsFourLightningsOneAfterAnother()
    {
        Spellbar bar = pressed({Lightning, Lightning, Lightning, Lightning, Water});
        QCOMPARE(playOut(bar).mostMerges, 1);
        QCOMPARE(graphOf(bar).mid(5),
                 (QStringList{"5 grow t3 <3 <4", "6 move t3 <5", "7 hide t3 <6", "8 pulse t4 <4 <7", "9 grow t2 <2 <8",
                              "10 move t2 <9", "11 hide t2 <10", "12 pulse t4 <8 <11", "13 grow t1 <1 <12",
                              "14 move t1 <13", "15 hide t1 <14", "16 pulse t4 <12 <15", "17 grow t0 <0 <16",
                              "18 move t0 <17", "19 hide t0 <18", "20 pulse t4 <16 <19", "21 slide t4 <7 <20"}));
        QCOMPARE(bar.animated().tokens()[0].position, 0.5);
    }

    void twoMergesPlayInParallel()
    {
        Spellbar bar = pressed({Fire, Water, Fire, Water});
        QCOMPARE(playOut(bar).mostMerges, 2);
        QCOMPARE(graphOf(bar),
                 (QStringList{"0 appear t0", "1 appear t1", "2 grow t1 <0 <1", "3 move t1 <2", "4 hide t1 <3",
                              "5 morph t0 <0 <4", "6 appear t2", "7 appear t3", "8 grow t3 <6 <7", "9 move t3 <8",
                              "10 hide t3 <9", "11 morph t2 <6 <10", "12 slide t2 <4 <11"}));

        Timing oneAtATime;
        oneAtATime.maxMerges = 1;
        Spellbar capped = pressed({Fire, Water, Fire, Water}, oneAtATime);
        QCOMPARE(playOut(capped).mostMerges, 1);
    }

    void startsAreStaggered()
    {
        Timing steady;
        steady.speedUp = 0;
        Spellbar bar = pressed({Fire, Water, Fire, Water}, steady);
        bar.advance(Timing().appear + Timing().stagger / 2);
        QCOMPARE(bar.animated().mergesInFlight(), 1);
        bar.advance(Timing().stagger);
        QCOMPARE(bar.animated().mergesInFlight(), 2);
    }

    void aSlideThatIsNoLongerNeededIsSkipped()
    {
        // Water's slide waits behind its absorbing, and meanwhile Earth cancels it.
        Definition table = sample();
        table.rules.push_back({.kind = RuleKind::Cancel, .parts = {{Water}, {Earth}}});
        Spellbar doomed(compile(table));
        for (const int element : {Lightning, Lightning, Water})
            doomed.press(element);
        while (graphOf(doomed).filter("slide").isEmpty())
            doomed.advance(0.001);
        doomed.press(Earth);
        playOut(doomed);
        QCOMPARE(graphOf(doomed).filter("slide"), QStringList{"11 slide t2 <5 <10 skipped"});
    }

    void aLoneMergeCanBeFollowed()
    {
        for (const int second : {Water, Cold}) {
            Spellbar bar = pressed({Earth, Fire, Earth, Earth, Earth});
            playOut(bar);
            bar.press(second);
            int inFlight = 0;
            for (; !bar.animated().atRest(); bar.advance(0.001))
                inFlight += bar.animated().mergesInFlight();
            QVERIFY2(inFlight >= 250, qPrintable(QString::number(inFlight)));
        }
    }

    void aCrowdedBarSqueezesUp()
    {
        Spellbar bar = pressed({Earth, Earth, Earth, Earth, Fire});
        playOut(bar);
        bar.press(Water);
        QCOMPARE(bar.animated().tokens().size(), 6U);
        bar.advance(Timing().appear);
        QCOMPARE(bar.animated().tokens()[0].width, 5.0 / 6);
    }

    void aCastLeavesTheNextElementsAlone()
    {
        Spellbar bar = pressed({Earth, Fire, Water});
        bar.advance(0.15);
        QCOMPARE(listOf(bar.cast().elements), (std::vector<int>{Earth, Steam}));
        bar.press(Shield);
        for (; !bar.animated().atRest(); bar.advance(0.01))
            QCOMPARE(bar.animated().tokens().back().position, 0.5);
        QCOMPARE(bar.animated().tokens().size(), 1U);
    }

    void pressingWithoutTimePassingStaysSmall()
    {
        const Spellbar bar = pressed(std::vector<int>(300, Shield));
        QVERIFY(bar.animated().tokens().size() < 100);

        Spellbar casting = pressed({});
        for (int cast = 0; cast < 300; ++cast) {
            casting.press(Fire);
            casting.cast();
        }
        QVERIFY(casting.animated().tokens().size() < 100);
    }
};

ESPALIER_TEST(AnimatedBarTest)

} // namespace espalier::spell::samples

#include "animated_bar_test.moc"
