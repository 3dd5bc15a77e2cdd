#include "tests/support/command_line.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace espalier::test;

class DiffCommandTest : public QObject {
    Q_OBJECT

    Scratch m_scratch{
        {"old/base.yaml", "mod: {id: m}\ndisciplines: [{id: d}]\nskills: [{id: a, name: Oars, discipline: d}]\n"},
        {"new/base.yaml",
         "mod: {id: m}\ndisciplines: [{id: d}]\nskills: [{id: a, name: Oars, discipline: d, cost: 2}]\n"},
        {"new/more.yaml", "mod: {id: more, depends: m}\npatches: [{skill: a, set: {ranks: 3}}]\n"},
        {"apart/more.yaml", "mod: {id: more, depends: m}\n"},
        {"apart/cut.yaml", "mod: {id: cut}\nskills: [{id: a\n"},
        {"odd/base.yaml",
         "mod: {id: m}\ndisciplines: [{id: d}]\nskills: [{id: a, name: Oars, discipline: d, ranks: 2, cost: x}]\n"}};

    Run diffOf(const QString& line) const { return runEspalier(m_scratch.path(), ("diff " + line).split(u' ')); }

private Q_SLOTS:
    void differencesAreNoFailureUnlessAsked()
    {
        const Run run = diffOf("old/base.yaml new/base.yaml");
        QCOMPARE(run.out, "Changed skill Oars (m:a) in d\n  cost: 1 → 2\n1 changed\n");
        QCOMPARE(run.status, 0);
        QCOMPARE(diffOf("old/base.yaml new/base.yaml --exit-code").status, 3);
        QCOMPARE(diffOf("old/base.yaml old/base.yaml --exit-code").status, 0);
        QCOMPARE(diffOf("old/base.yaml").status, 2);
    }

    void jsonHoldsTheValues()
    {
        QCOMPARE(diffOf("old/base.yaml new/base.yaml --json").json(), QJsonDocument::fromJson(R"({
            "entries": [{"change": "changed", "kind": "skill", "id": "m:a", "old_id": null, "name": "Oars",
                "fields": [{"change": "set", "path": "cost", "old": 1, "new": 2, "text": "cost: 1 → 2"}]}],
            "builds": [], "unplayed_builds": 0})")
                                                                          .object());
    }

    void anAddOnThatLiesApartBorrowsTheOthersBase()
    {
        QCOMPARE(diffOf("apart/more.yaml new/more.yaml").out,
                 "Changed skill Oars (m:a) in d\n  ranks: 1 → 3\n1 changed\n");
    }

    void whatCannotBeReadIsNotCompared()
    {
        const Run cut = diffOf("old/base.yaml apart/cut.yaml");
        QCOMPARE(cut.status, 1);
        QCOMPARE(cut.out, "");
        QVERIFY2(cut.err.startsWith("apart/cut.yaml:"), cut.err);
        const Run absent = diffOf("nowhere new/base.yaml");
        QCOMPARE(absent.status, 1);
        QVERIFY2(absent.err.contains("nowhere"), absent.err);
    }

    void aBadValueFailsButTheRestIsCompared()
    {
        const Run run = diffOf("old/base.yaml odd/base.yaml");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.out.contains("ranks: 1 → 2"), run.out);
        QVERIFY2(run.err.contains("[bad-value]"), run.err);
    }

    void eachExampleIsTheSameAsItsPack_data()
    {
        QTest::addColumn<QString>("example");
        for (const char* example : {"arcana", "firewarden", "orrery", "tidewater-whaling"})
            QTest::newRow(example) << example;
    }

    void eachExampleIsTheSameAsItsPack()
    {
        QFETCH(QString, example);
        const QString folder = inSourceTree("app/examples/" + example);
        const Scratch scratch;
        QCOMPARE(runEspalier(scratch.path(), {"export", folder, "-o", "all.espack"}).status, 0);
        QCOMPARE(runEspalier(scratch.path(), {"diff", "all.espack", folder}).out, "No differences\n");
    }
};

ESPALIER_TEST(DiffCommandTest)
#include "diff_test.moc"
