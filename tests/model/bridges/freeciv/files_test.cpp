#include "editor/storage/exchange/exchange.h"
#include "editor/storage/read/load.h"
#include "editor/storage/write/save.h"
#include "tests/model/bridges/freeciv/rulesets.h"
#include "tests/support/mods.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QByteArrayList>
#include <QFile>

using namespace espalier;

/// Rulesets on disk, where they can include one another.
class FreecivFilesTest : public QObject {
    Q_OBJECT

    const bridges::Format& m_format = *bridges::findFormat("freeciv");
    const QByteArray m_boats = "[advance_boats]\r\nname = \"Boats\"\r\nreq1 = \"Rafts\"\r\nreq2 = \"None\"\r\n";

private Q_SLOTS:
    void theEditorKnowsTheFileByItsName() { QCOMPARE(storage::importFormatOf("techs.ruleset"), &m_format); }

    void includedFilesAreReadSavedAndWrittenBack_data()
    {
        QTest::addColumn<QString>("mod");
        QTest::newRow("folder") << "sea";
        QTest::newRow("one file") << "sea.yaml";
    }

    void includedFilesAreReadSavedAndWrittenBack()
    {
        QFETCH(const QString, mod);
        const QByteArray main = test::tidalRuleset() + "*include \"tidal/more/boats.ruleset\"\ncost = 2\n";
        const test::Scratch scratch{{"in/techs.ruleset", main}, {"in/more/boats.ruleset", m_boats}};
        const auto imported = storage::importFromFile(m_format, scratch.path("in/techs.ruleset"), "sea", mod != "sea");
        QVERIFY(storage::saveNewMod(imported.value().mod, scratch.path(mod)));
        const edit::Snapshot reopened(storage::loadMods({scratch.path(mod)}).value(), 0);
        const auto exportTo = [&](const edit::Snapshot& snapshot, const QString& path) {
            return storage::exportToFile({snapshot.content(), picture::Picture()}, m_format, scratch.path(path));
        };
        QVERIFY(exportTo(reopened, "same/techs.ruleset"));
        QCOMPARE(scratch.files("same"), scratch.files("in"));
        QCOMPARE(reopened.content().skills.at(5).costOf(1), 2);

        const auto edited =
            edit::setField(reopened, {content::Kind::Skill, "sea:boats"}, "requires", content::Value::ofText("nets"));
        QVERIFY(exportTo(edited.value(), "in/techs.ruleset"));
        QCOMPARE(scratch.read("in/techs.ruleset"), main);
        QCOMPARE(scratch.read("in/more/boats.ruleset"), test::withChange(m_boats, "Rafts", "Nets"));
    }

    void anIncludeStaysWithinTheFolder()
    {
        const test::Scratch scratch{
            {"boats.ruleset", m_boats}, {"in/boats.txt", m_boats}, {"in/.boats.ruleset", m_boats}};
        const QByteArrayList names{"../boats.ruleset", scratch.path("boats.ruleset").toUtf8(), "in/boats.txt",
                                   "in/.boats.ruleset", "in/techs.ruleset"};
        for (const QByteArray& name : names) {
            scratch.write("in/techs.ruleset", test::tidalRuleset() + "*include \"" + name + "\"\n");
            const auto imported = storage::importFromFile(m_format, scratch.path("in/techs.ruleset")).value();
            QVERIFY2(QByteArray::fromStdString(imported.notes.at(0)).contains("was not read"), name);
        }
#ifndef Q_OS_WIN // where this would make a shortcut
        QVERIFY(QFile::link(scratch.path("boats.ruleset"), scratch.path("in/link.ruleset")));
        scratch.write("in/techs.ruleset", "*include \"in/link.ruleset\"\n");
        const auto linked = storage::importFromFile(m_format, scratch.path("in/techs.ruleset"));
        QVERIFY(!linked && linked.error().message.ends_with("leaves the folder"));
#endif
    }

    void aModCannotPlantOtherFiles()
    {
        const content::Content content = test::contentOf({R"(
mod: {id: m}
disciplines: [{id: d}]
skills: [{id: a, discipline: d}]
x-freeciv:
  - {file: techs.ruleset, lines: ['*include "m/script.lua"', '*include "../up.ruleset"', '']}
  - {file: script.lua, lines: ['']}
  - {file: ../up.ruleset, lines: ['']}
  - {file: units.ruleset, lines: ['']}
)"});
        QCOMPARE(test::exportRuleset(content).value().files.size(), 1U);
    }
};

ESPALIER_TEST(FreecivFilesTest)
#include "files_test.moc"
