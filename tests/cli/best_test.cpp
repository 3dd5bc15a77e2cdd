#include "tests/support/command_line.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace espalier::test {

class BestTest : public QObject {
    Q_OBJECT

    static Run onDuel(const QString& command, const QString& options)
    {
        const Scratch scratch{
            {"m.yaml", "mod: {id: m}\n"
                       "stats: [{id: damage, base: 10}, {id: speed, base: 1}, {id: dps, formula: damage * speed}]\n"
                       "builds: [{id: walker, take: [boots, edge]}]\n"
                       "disciplines: [{id: d}]\n"
                       "skills:\n"
                       "  - {id: edge, discipline: d, ranks: 2, effects: {damage: 3}}\n"
                       "  - {id: boots, discipline: d}\n"
                       "  - {id: stance, discipline: d, requires: edge, options: [{id: heavy, effects: {damage: 4}},\n"
                       "      {id: swift, effects: {speed: 0.5}}]}\n"}};
        return runEspalier(scratch.path(), (command + " m.yaml " + options).split(u' '));
    }

private Q_SLOTS:
    void givesTakesThatUnlockAccepts()
    {
        const QJsonObject best = onDuel("best", "--stat DPS --have points=3 --json").json();
        QCOMPARE(best[u"value"].toDouble(), 24);
        QCOMPARE(best[u"proved"].toBool(), true);
        QCOMPARE(best[u"bound"].toDouble(), 24);
        const QStringList takes = best[u"take"].toVariant().toStringList();
        QCOMPARE(takes, (QStringList{"m:edge", "m:edge", "m:stance/swift"}));
        const QJsonObject taken = onDuel("unlock", "--have points=3 --json --take " + takes.join(u',')).json();
        QCOMPARE(taken[u"stats"][u"m:dps"].toDouble(), 24);
        QCOMPARE(taken[u"code"], best[u"code"]);
    }

    void keepsWhatIsTakenFirst()
    {
        const Run run = onDuel("best", "--stat dps --have points=3 --take boots");
        QCOMPARE(QString::fromUtf8(run.out).section(u'\n', 0, 2),
                 "m:dps = 19.5, proved the best\ntake: m:boots,m:edge,m:stance/swift\nspent: 3");
    }

    void listsTheBuildOrCodeThatItStartsFrom()
    {
        const QString code = onDuel("unlock", "--build walker --json").json()[u"code"].toString();
        for (const QString& start : QStringList{"--build walker", "--code " + code}) {
            const QJsonObject best = onDuel("best", "--stat dps --have points=3 --json " + start).json();
            const QString takes = best[u"take"].toVariant().toStringList().join(u',');
            const QJsonObject taken = onDuel("unlock", "--have points=3 --json --take " + takes).json();
            QCOMPARE(taken[u"stats"][u"m:dps"].toDouble(), 19.5);
            QCOMPARE(taken[u"code"], best[u"code"]);
        }
    }

    void saysWhenTimeRanOut()
    {
        const QJsonObject best = onDuel("best", "--stat dps --have points=3 --seconds 0 --json").json();
        QCOMPARE(best[u"proved"].toBool(true), false);
        QVERIFY(best[u"bound"].toDouble() >= 24);
    }

    void refusesAnUnknownStatOrARefusedTake()
    {
        const Run unknown = onDuel("best", "--stat dsp");
        QCOMPARE(unknown.status, 1);
        QVERIFY(unknown.err.contains("did you mean dps?"));
        QCOMPARE(onDuel("best", "--stat dps --take stance").status, 1);
        QCOMPARE(onDuel("best", "--stat dps --seconds nan").status, 2);
    }
};

ESPALIER_TEST(BestTest)

} // namespace espalier::test

#include "best_test.moc"
