#include "tests/model/bridges/freeciv/rulesets.h"
#include "tests/support/mods.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

using namespace espalier;
using test::EditedRuleset;

namespace {

/// Prints each technology of the ruleset that is in force.
constexpr const char* listingScript =
    "lua cmd local i = 1; while find.tech_type(i) do local t = find.tech_type(i); "
    "log.normal('technology <%s> <%s>', t:rule_name(), t:name_translation()); i = i + 1 end\nquit\n";

constexpr const char* tideMills = R"(
name: Tide Mills
description: Grind "grain" twice a day, for as long as the moon goes on pulling the water in and out.
requires: [weirs, knots]
cost: 80
data:
  freeciv:
    flags: [Salty, Bridge]
    root_req: nets
    research_reqs: [[type, name, range, present], [Nation, Pirate, Player, false]]
)";

constexpr const char* isleMod = R"(
mod: {id: isle, name: The "Isle"}
disciplines: [{id: land}]
skills:
  - {id: huts, discipline: land, name: Hütten, data: {freeciv: {flags: [Dry, Bridge], class: Lore}}}
  - {id: more.huts, discipline: land, name: Hütten, requires: huts, cost: 7}
  - {id: long, discipline: land, name: A name that goes on for longer than the game can bear, requires: more.huts}
)";

/// The server falls back on its default ruleset and ends as usual, so only its log tells of a fault.
bool reportsFault(const QByteArray& log)
{
    return log.contains("\n1: ") || log.contains("\n0: ");
}

QByteArray bytesOfFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

/// The game itself judges the exports.
class FreecivServerTest : public QObject {
    Q_OBJECT

    const QString m_server = QStandardPaths::findExecutable("freeciv-server", {"/usr/games", "/usr/bin"});
    const QDir m_data{"/usr/share/games/freeciv"};
    const QByteArray m_classic = bytesOfFile(m_data.filePath("classic/techs.ruleset"));

    /// What the server prints when it loads the installed classic ruleset with these technologies.
    QByteArray logOfLoading(const QByteArray& technologies) const
    {
        const test::Scratch scratch{{"list.serv", listingScript}};
        scratch.copy(m_data.filePath("classic"), "trial");
        scratch.write("trial/techs.ruleset", technologies);
        QStringList command{m_server, "--bind",    "127.0.0.1", "--port", "0",        "--Announce",
                            "none",   "--ruleset", "trial",     "--read", "list.serv"};
        // It refuses to run as root.
        if (QFileInfo(scratch.path()).ownerId() == 0) {
            QProcess::execute("chown", {"-R", "65534", scratch.path()});
            command = QStringList{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"} + command;
        }
        QProcess server;
        server.setEnvironment(
            {"HOME=" + scratch.path(), "FREECIV_DATA_PATH=" + scratch.path() + u':' + m_data.path(), "LANG=C.UTF-8"});
        server.setWorkingDirectory(scratch.path());
        server.setProcessChannelMode(QProcess::MergedChannels);
        server.setStandardInputFile(QProcess::nullDevice());
        server.start(command.front(), command.mid(1));
        server.waitForFinished(120'000);
        return server.readAll();
    }

    /// The game's units and buildings name its own technologies, so those are put after ours.
    QByteArray logOfLoadingBesideClassic(const QByteArray& technologies) const
    {
        return logOfLoading(technologies + m_classic.mid(m_classic.indexOf("\n[advance_")));
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (m_server.isEmpty() || m_classic.isEmpty())
            QSKIP("Debian's freeciv-server and freeciv-data are not installed");
    }

    void anEditedTreeLoads()
    {
        EditedRuleset sea;
        sea.add(tideMills)
            .set("knots", "name", "Ropes")
            .set("nets", "data.freeciv.rule_name", "Seines")
            .remove("rafts");
        const QByteArray log = logOfLoadingBesideClassic(sea.exported());
        QVERIFY2(!reportsFault(log), log);
        for (const char* line : {"<Tide Mills> <Tide Mills>", "<Knots> <Ropes>", "<Seines> <Nets>"})
            QVERIFY2(log.contains(line), line);
        QVERIFY(!log.contains("<Rafts>"));
    }

    void aFaultyRulesetIsSeenToFail()
    {
        const QByteArray log =
            logOfLoadingBesideClassic(test::withChange(test::tidalRuleset(), "= \"Nets\"", "= \"Nuts\""));
        QVERIFY2(reportsFault(log) && log.contains("Nuts"), log);
        QVERIFY(!log.contains("<Knots>"));
    }

    void aModThatNeverCameFromFreecivLoads()
    {
        const auto exported = test::exportRuleset(test::contentOf({isleMod}));
        const QByteArray log = logOfLoadingBesideClassic(QByteArray::fromStdString(exported.value().files.at(0).bytes));
        QVERIFY2(!reportsFault(log) && log.contains("<more.huts> <Hütten>"), log);
    }

    void theGamesOtherFilesStillFindARenamedTechnology()
    {
        const QByteArray log =
            logOfLoading(EditedRuleset(m_classic).set("bronze_working", "name", "Alloys").exported());
        QVERIFY2(!reportsFault(log) && log.contains("<Bronze Working> <Alloys>"), log);
    }

    void eachInstalledRulesetComesBackByteForByte()
    {
        int rulesets = 0;
        for (const QString& folder : m_data.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (const QByteArray ruleset = bytesOfFile(m_data.filePath(folder + "/techs.ruleset"));
                !ruleset.isEmpty()) {
                QVERIFY2(EditedRuleset(ruleset).exported() == ruleset, qPrintable(folder));
                ++rulesets;
            }
        }
        QVERIFY(rulesets > 1);
    }
};

ESPALIER_TEST(FreecivServerTest)
#include "server_test.moc"
