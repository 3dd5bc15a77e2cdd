#include "tests/support/command_line.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace espalier::test {

class CastingTest : public QObject {
    Q_OBJECT

    static Run onArcana(const QString& command, const QStringList& arguments, const QByteArray& input = {})
    {
        return runEspalier(inSourceTree("app/examples"), QStringList{command, "arcana"} + arguments, input);
    }

    static Run onSystem(const QStringList& arguments)
    {
        return runEspalier(inSourceTree("tests/model/spell/systems"), arguments);
    }

private Q_SLOTS:
    void aCastHasThePlayersStats()
    {
        const QStringList cast{"cast", "orbs.yaml", "--keys", "EEE", "--take", "exort,exort"};
        const Run run = onSystem(cast + QStringList{"--have", "level=3", "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["stats"].toObject()["orbs:damage"].toDouble(), 160.0);
        QVERIFY(onSystem(cast).out.contains("spell: orbs:sun_strike\nstat: orbs:quas_level = 0\n"));

        const Run refused = onSystem(cast + QStringList{"--have", "level=1", "--json"});
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.err.contains("orbs:exort is refused"));
        QCOMPARE(refused.json()["stats"].toObject()["orbs:damage"].toDouble(), 100.0);
    }

    void barsListsEveryBar()
    {
        const Run run = onSystem({"bars", "orbs.yaml", "--take", "exort", "--json"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.json()["complete"].toBool());
        const QJsonArray bars = run.json()["bars"].toArray();
        QCOMPARE(bars.size(), 40);
        QCOMPARE(bars.first()["bar"], QJsonArray());
        QVERIFY(bars.first()["spell"].isNull());
        QCOMPARE(bars.last()["press"], (QJsonArray{"orbs:exort", "orbs:exort", "orbs:exort"}));
        QCOMPARE(bars.last()["spell"].toString(), "orbs:sun_strike");
        QCOMPARE(bars.last()["stats"]["orbs:damage"].toDouble(), 100.0);

        const Run sheet = onSystem({"bars", "reactions.yaml", "--csv"});
        QVERIFY(sheet.out.startsWith("bar,press,keys,presses,spell,reactions:damage\n,,,0,,0\n"));
        QVERIFY(sheet.out.contains("\nreactions:steam,reactions:water reactions:fire,W Q,2,reactions:vaporise,22.5\n"));
        QVERIFY(onSystem({"bars", "reactions.yaml"})
                    .out.contains("[reactions:smoke]  reactions:douse  reactions:damage=40\n"));
        QCOMPARE(onSystem({"bars", "reactions.yaml", "--csv", "--json"}).status, 2);
    }

    void aSpellIsListedWithAButtonThatCastsIt()
    {
        const Scratch folder{{"m.yaml", "mod: {id: m}\nelements: [{id: a, key: A}]\n"
                                        "spells: [{id: x, recipe: [a]}, {id: s, recipe: [a], mode: [main, area]}]"}};
        const QJsonArray spells = runEspalier(folder.path(), {"spells", "m.yaml", "--json"}).json()["spells"].toArray();
        QVERIFY(spells.first()["mode"].isNull());
        QCOMPARE(spells.last()["mode"].toString(), "area");
        const QJsonObject bars = runEspalier(folder.path(), {"bars", "m.yaml", "--mode", "area", "--json"}).json();
        QCOMPARE(bars["bars"][1]["spell"].toString(), "m:s");
    }

    void theExampleIsClean()
    {
        const Run run = onArcana("check", {"--strict"});
        QVERIFY2(run.status == 0, run.err.constData());
    }

    void idsAndKeysGiveTheSame()
    {
        const Run run = onArcana("cast", {"--press", "Fire, arcana:water", "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["bar"].toArray(), QJsonArray{"arcana:steam"});
        QCOMPARE(run.json()["spell"].toString(), "arcana:scald");
        const QJsonObject fix = run.json()["fixes"].toArray().first().toObject();
        QCOMPARE(fix["kind"].toString(), "combine");
        QCOMPARE(fix["press"].toInt(), 1);
        QCOMPARE(fix["rule"].toString(), "arcana:boil");
        QCOMPARE(onArcana("cast", {"--keys", "qE", "--json"}).out, run.out);
        QCOMPARE(onArcana("cast", {"--keys", "QE"}).out,
                 "press 1: combine turns arcana:fire, arcana:water into arcana:steam [arcana:boil]\nbar: "
                 "[arcana:steam]\nspell: arcana:scald\nstat: arcana:damage = 12\nstat: arcana:healing = 0\n"
                 "stat: arcana:armour = 0\nstat: arcana:mana = 3\nstat: arcana:fire_power = 0%\n");
    }

    void theModePicksTheButton()
    {
        QVERIFY(onArcana("cast", {"--keys", "EE", "--json"}).json()["spell"].isNull());
        QCOMPARE(onArcana("cast", {"--keys", "EE", "--mode", "Self", "--json"}).json()["spell"].toString(),
                 "arcana:mend");
        QVERIFY(onArcana("cast", {"--keys", "EE", "--mode", "slef"}).err.contains("no spell has the mode"));
    }

    void nothingIsLockedAndKeysMayHaveNames()
    {
        const Scratch folder{{"m.yaml", "mod: {id: m}\nelements: [{id: a, key: F1, locked: true}, {id: b, key: Ж}]\n"
                                        "spells: [{id: s, recipe: [a, b, b], locked: true}]"}};
        QCOMPARE(runEspalier(folder.path(), {"cast", "m.yaml", "--keys", QStringLiteral("f1,ЖЖ"), "--json"})
                     .json()["spell"]
                     .toString(),
                 "m:s");
    }

    void eachLineOfInputGetsALineOfOutput()
    {
        const Run run = onArcana("cast", {"--press", "-", "--json"}, "fire,water\r\n\r\nfier\r\nearth");
        QCOMPARE(run.status, 1);
        const QByteArrayList lines = run.out.trimmed().split('\n');
        QCOMPARE(lines.size(), 4);
        QCOMPARE(QJsonDocument::fromJson(lines[1])["bar"].toArray({0}), QJsonArray());
        QVERIFY(QJsonDocument::fromJson(lines[2])["error"].toString().contains("fire"));
        QCOMPARE(QJsonDocument::fromJson(lines[3])["bar"].toArray(), QJsonArray{"arcana:earth"});
    }

    void badInputIsRefused()
    {
        QCOMPARE(onArcana("cast", {}).status, 2);
        QCOMPARE(onArcana("cast", {"--keys", "Q", "--press", "fire"}).status, 2);
        const Run run = onArcana("cast", {"--keys", "QZ"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.out.isEmpty());
        QVERIFY(run.err.contains("no element has the key"));
    }

    void theSpellBookGivesShortestSequences()
    {
        const Scratch folder{{"m.yaml", "mod: {id: m}\nspellbar: {slots: 2}\nelements: [{id: a, key: A}, {id: "
                                        "b}]\nrules: [{combine: [a, a], into: b}]\n"
                                        "spells: [{id: s, recipe: [b, a]}, {id: never, recipe: [a, b]}]"}};
        const QJsonObject book = runEspalier(folder.path(), {"spells", "m.yaml", "--json"}).json();
        QCOMPARE(book["states"].toInt(), 5); // nothing, a, b, b a and b b
        QCOMPARE(book["spells"][0]["press"].toArray(), (QJsonArray{"m:a", "m:a", "m:a"}));
        QVERIFY(book["spells"][1]["press"].isNull());
        QCOMPARE(runEspalier(folder.path(), {"spells", "m.yaml"}).out,
                 "m:s      A A A\nm:never  cannot be cast\nreachable bars: 5\n");
    }
};

ESPALIER_TEST(CastingTest)

} // namespace espalier::test

#include "casting_test.moc"
