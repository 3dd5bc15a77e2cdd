#include "tests/support/command_line.h"
#include "tests/support/scratch.h"
#include "tests/support/shipping.h"
#include "tests/support/suite.h"

using namespace espalier;

/// A pack of Pufferfish's Skills on disk, in and out.
class PuffishCommandsTest : public QObject {
    Q_OBJECT

    const QString m_war = "repo/data/clan/puffish_skills/categories/war/";
    std::unique_ptr<test::Scratch> m_folder;

    test::Run run(const QString& line) const { return test::runEspalier(m_folder->path(), line.split(u' ')); }

private Q_SLOTS:
    void init()
    {
        m_folder = std::make_unique<test::Scratch>();
        m_folder->write("repo/data/clan/puffish_skills/config.json", "{version: 3, categories: [war]}");
        m_folder->write(m_war + "definitions.json", "\xEF\xBB\xBF{\r\n d: {cost: 2} // dear\r\n}");
        m_folder->write(m_war + "skills.json", "{a: {definition: d, root: true}, lost: {x: 64, definition: d}}");
        m_folder->write(m_war + "connections.json", "[]");
    }

    void anExportUpdatesItsSourceDespiteAnOldFault()
    {
        test::Scratch::Files files = m_folder->files("repo");
        const test::Run imported = run("import --from puffish repo -o mod");
        QCOMPARE(imported.status, 0);
        QVERIFY(imported.err.contains("[unreachable]") || imported.out.contains("[unreachable]"));
        QCOMPARE(run("export mod --target puffish -o copy").status, 0);
        QCOMPARE(m_folder->files("copy"), files);
        QCOMPARE(run("export mod -o mod.espack").status, 1);

        run("set mod skill a cost 3");
        run("set mod skill lost cost 3");
        const test::Run exported = run("export mod --target puffish -o repo");
        QVERIFY(exported.err.contains("clan:lost can never be unlocked"));
        files[m_war.mid(5) + "definitions.json"].replace("2", "3");
        QCOMPARE(m_folder->files("repo"), files);

        run("set mod skill a min_spent 9");
        QCOMPARE(run("export mod --target puffish -o repo").status, 1);
        QCOMPARE(m_folder->files("repo"), files);
    }

    void aCategoryKnowsItsNamespaceFromWhereItLies()
    {
        QCOMPARE(test::runEspalier(m_folder->path(m_war),
                                   {"import", "--from", "puffish", ".", "-o", m_folder->path("mod.yaml")})
                     .status,
                 0);
        QCOMPARE(run("export mod.yaml --target puffish -o first.jar").status, 0);
        QCOMPARE(run("import --from puffish first.jar -o again").status, 0);
        QCOMPARE(run("export again --target puffish -o second.zip").status, 0);
        QCOMPARE(m_folder->read("second.zip"), m_folder->read("first.jar"));
        QCOMPARE(test::unzipped(m_folder->read("second.zip").toStdString())
                     .at(m_war.mid(5).toStdString() + "connections.json"),
                 "[]");
    }
};

ESPALIER_TEST(PuffishCommandsTest)
#include "puffish_test.moc"
