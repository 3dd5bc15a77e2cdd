#include "tests/support/command_line.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>

using namespace espalier::test;

class PatchesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    Run run(const QStringList& arguments) const { return runEspalier(m_scratch->path(), arguments); }

    void writeGame(const QString& folder, int cost) const
    {
        m_scratch->write(folder + "/mod.yaml",
                         "mod: {id: base}\ndisciplines: [{id: d}]\nskills:\n  - {id: oars, discipline: d, cost: " +
                             QByteArray::number(cost) + ", data: {speed: 1.0}}\n  - {id: oars.big, discipline: d}\n");
    }

private Q_SLOTS:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        writeGame("base", 2);
        m_scratch->write("more/mod.yaml", "mod: {id: more, depends: base}\npatches:\n"
                                          "  - {skill: oars, set: {cost: 4, data.speed: 3}}\n"
                                          "  - {skill: oars.big, add: {requires: oars}}\n");
    }

    void aHandWrittenAddOnIsShownTheWayIn()
    {
        const Scratch::Files before = m_scratch->files("more");
        QVERIFY(run({"check", "more"}).err.contains("`espalier patches more --record`"));
        QVERIFY(run({"export", "more", "-o", "more.espack"}).err.contains("`espalier patches more --record`"));
        QVERIFY(run({"patches", "more"}).out.contains("base:oars/cost: set 4; base 2 [unrecorded]"));
        QCOMPARE(m_scratch->files("more"), before);

        QCOMPARE(run({"patches", "more", "--record"}).status, 0);
        QCOMPARE(run({"check", "more"}).err, "");
        const QByteArray pack = m_scratch->read("more.espack");
        QCOMPARE(run({"export", "more", "-o", "more.espack"}).status, 0);
        QCOMPARE(m_scratch->read("more.espack"), pack);
    }

    void aChangeIsReportedUntilItIsKept()
    {
        QCOMPARE(run({"set", "more", "skill", "oars", "ranks", "2"}).status, 0);
        writeGame("base", 6);
        QCOMPARE(run({"patches", "more", "--record"}).status, 0);
        const Run checked = run({"check", "more", "--strict"});
        QCOMPARE(checked.status, 1);
        QVERIFY2(checked.err.contains("mod.yaml:3:25: warning: base:oars: the base has changed cost from 2 to 6"),
                 checked.err);
        const QJsonValue first = run({"patches", "more", "--json"}).json()["patches"].toArray().at(0);
        QCOMPARE(first["state"], "changed");
        QCOMPARE(first["was"], 2);
        QCOMPARE(first["base"], 6);
        QCOMPARE(first["value"], 4);

        QCOMPARE(run({"patches", "more", "--keep", first["name"].toString()}).status, 0);
        QCOMPARE(run({"check", "more", "--strict"}).status, 0);
    }

    void theBaseMayBeAPack()
    {
        QCOMPARE(run({"patches", "more", "--record"}).status, 0);
        QVERIFY(QDir(m_scratch->path("base")).removeRecursively());
        for (const int cost : {2, 6}) {
            writeGame(".studio/base", cost);
            QCOMPARE(run({"export", ".studio/base", "-o", "base.espack"}).status, 0);
            QCOMPARE(run({"check", "more"}).err.count("[base-changed]"), cost == 2 ? 0 : 1);
        }
        QCOMPARE(run({"patches", "more", "--keep-all"}).status, 0);
        QCOMPARE(run({"check", "more"}).err, "");
    }

    void dropTakesWhatIsNamed()
    {
        const Scratch::Files before = m_scratch->files();
        QCOMPARE(run({"patches", "more", "--drop", "oars/cost", "--drop", "oars/cots"}).status, 1);
        QCOMPARE(m_scratch->files(), before);

        QCOMPARE(run({"patches", "more", "--drop", "Oars/data"}).status, 0);
        QVERIFY(m_scratch->read("more/mod.yaml").contains("{skill: oars, set: {cost: 4}}"));
        const QByteArray left = run({"patches", "more", "--drop", "oars"}).out;
        QVERIFY2(left.startsWith("base:oars.big/requires/base:oars: add; base not listed"), left);
    }
};

ESPALIER_TEST(PatchesTest)
#include "patches_test.moc"
