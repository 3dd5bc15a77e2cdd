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

private Q_SLOTS:
    void whatIsNotGivenSetsNoLimit()
    {
        const Run run = unlock("--take A,b,m:b --json");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out.trimmed(), R"({"taken":{"m:a":1,"m:b":2},"spent":3,"available":["m:b","m:c"],"refused":[],)"
                                    R"("stats":{},"options":{},"code":")" +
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
