#include "tests/support/command_line.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace espalier::test {

class UnlockTest : public QObject {
    Q_OBJECT

    static Run unlock(const QString& options)
    {
        const Scratch scratch{{"m.yaml", "mod: {id: m}\ndisciplines: [{id: d}]\nskills:\n"
                                         "  - {id: a, discipline: d}\n"
                                         "  - {id: b, discipline: d, ranks: 3, requires: a}\n"
                                         "  - {id: c, discipline: d, needs: {level: 12}}\n"}};
        return runEspalier(scratch.path(), ("unlock m.yaml " + options).split(u' '));
    }

    static Run duel(const QString& options)
    {
        const Scratch scratch{{"m.yaml",
                               "mod: {id: m}\n"
                               "stats: [{id: level, base: 1}, {id: crit, base: 5, unit: '%'}, {id: dps, formula: level "
                               "* (1 + crit / 100)}]\n"
                               "disciplines: [{id: d}, {id: e}]\n"
                               "skills:\n"
                               "  - {id: aim, discipline: d, effects: {crit: 15}}\n"
                               "  - {id: stance, discipline: d, options: [{id: fury, effects: {dps: {times: 2}}}, {id: "
                               "focus, effects: {crit: 30}}]}\n"
                               "  - {id: other, discipline: e}\n"
                               "builds: [{id: hot, take: [aim, stance/fury], have: {points: 2, level: 10}}]\n"}};
        return runEspalier(scratch.path(), ("unlock m.yaml " + options).split(u' '));
    }

private Q_SLOTS:
    void tellsStatsOptionsAndACode()
    {
        const Run run = duel("--take aim,Stance/Focus --have level=2 --json");
        QCOMPARE(run.err, "");
        QCOMPARE(run.json()[u"stats"].toObject(), (QJsonObject{{"m:level", 2}, {"m:crit", 50}, {"m:dps", 3}}));
        QCOMPARE(run.json()[u"options"].toObject(), (QJsonObject{{"m:stance", "focus"}}));
        const QString code = run.json()[u"code"].toString();
        QCOMPARE(duel("--code " + code + " --have level=2 --json").out, run.out);
        QCOMPARE(duel("--code " + code).out, "taken: m:aim, rank 1\ntaken: m:stance, rank 1\noption: m:stance/focus\n"
                                             "spent: 2\navailable: m:other\nstat: m:level = 1\nstat: m:crit = 50%\n"
                                             "stat: m:dps = 1.5\ncode: " +
                                                 code.toUtf8() + '\n');
    }

    void startsFromABuildWithWhatItHas()
    {
        const QJsonObject built = duel("--build hot --take other --json").json();
        QCOMPARE(built[u"stats"][u"m:dps"].toDouble(), 24);
        QCOMPARE(built[u"refused"][0][u"id"].toString(), "m:other");
        QCOMPARE(duel("--build hot --take other --have points=3 --json").json()[u"spent"].toInt(), 3);
    }

    void swapsAndRespecs()
    {
        QCOMPARE(duel("--build hot --swap stance/focus --json").json()[u"stats"][u"m:dps"].toDouble(), 15);
        QCOMPARE(duel("--build hot --take stance/focus --json").json()[u"stats"][u"m:dps"].toDouble(), 15);
        QCOMPARE(duel("--take aim,other --respec d --json").json()[u"taken"].toObject(), (QJsonObject{{"m:other", 1}}));
        QCOMPARE(duel("--take aim,other --grant stance --respec --json").json()[u"taken"].toObject(),
                 (QJsonObject{{"m:stance", 1}}));
    }

    void aBadStartOrOptionIsNamed()
    {
        const Run damaged = duel("--code Bsauafb9PsVR");
        QCOMPARE(damaged.status, 1);
        QCOMPARE(damaged.out, "");
        QVERIFY(damaged.err.contains("damaged"));
        QCOMPARE(duel("--build cold").status, 1);
        QCOMPARE(duel("--build hot --code B").status, 2);
        QVERIFY(duel("--take stance/calm").err.contains("it has fury, focus"));
    }

    void whatIsNotGivenSetsNoLimit()
    {
        const Run run = unlock("--take A,b,m:b --json");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out.trimmed(), R"({"taken":{"m:a":1,"m:b":2},"spent":3,"available":["m:b","m:c"],"refused":[],)"
                                    "\"stats\":{},\"options\":{},\"code\":\"" +
                                        run.json()[u"code"].toString().toUtf8() + "\"}");
    }

    void aRefusalIsAResult()
    {
        const Run run = unlock("--grant a --take b,c,b --refund a --have points=1,Level=3");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out, "taken: m:a, rank 1\ntaken: m:b, rank 1\n"
                          "refused: m:c: needs level 12, not 3; costs 1, but the pool points holds 0\n"
                          "refused: m:b: costs 1, but the pool points holds 0\n"
                          "refused: m:a: needed by m:b\nspent: 1\navailable:\n");
    }

    void mistakesAreNamed()
    {
        QCOMPARE(unlock("--take a --have points").status, 2);
        QVERIFY(unlock("--take a --have pionts=3").err.contains("pionts"));
        const Run run = unlock("--take nothing,a --json");
        QCOMPARE(run.status, 1);
        QVERIFY(run.err.contains("nothing"));
        QCOMPARE(run.json()[u"spent"].toInt(), 1);
    }
};

ESPALIER_TEST(UnlockTest)

} // namespace espalier::test

#include "unlock_test.moc"
