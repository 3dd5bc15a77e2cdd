#include "tests/support/command_line.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

using namespace espalier;

namespace {

/// The objects with only those keys.
QJsonArray narrowed(const QJsonValue& objects, const QStringList& keys)
{
    QJsonArray result;
    for (const QJsonValue object : objects.toArray()) {
        QJsonObject kept;
        for (const QString& key : keys)
            kept[key] = object[key];
        result.append(kept);
    }
    return result;
}

} // namespace

class LoveTest : public QObject {
    Q_OBJECT

    // What 300 crates are worth in the game.
    const QString m_have = "points=306,level=101";
    test::Scratch m_scratch{{"data/love/espalier-flotsam/saved.txt", "300\n"}};
    QStringList m_clicks;
    QJsonObject m_played;

    /// On the mods' sources, where the game has a base pack and an add-on pack.
    QJsonObject ask(const QString& command, const QStringList& options = {}) const
    {
        return test::runEspalier(test::inSourceTree("app/examples"),
                                 QStringList{command, "tidewater-whaling", "--json"} + options)
            .json();
    }

    QJsonObject unlocked() const { return ask("unlock", {"--take", m_clicks.join(u','), "--have", m_have}); }

private Q_SLOTS:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("love").isEmpty())
            QSKIP("LOVE is not installed, so the example game was not run");
        // First every skill of the add-on, too early; then, round by round, all that has become available.
        for (const QJsonValue skill : ask("show")["skills"].toArray()) {
            if (skill["id"].toString().contains("whaling:"))
                m_clicks += skill["id"].toString();
        }
        for (int round = 0; round < 6; ++round)
            m_clicks += unlocked()["available"].toVariant().toStringList();

        m_scratch.copy(test::inBuildTree("love"), "game");
        QVERIFY(QFile::rename(m_scratch.path("game/main.lua"), m_scratch.path("game/game.lua")));
        QVERIFY(QFile::copy(test::inSourceTree("tests/games/love_driver.lua"), m_scratch.path("game/main.lua")));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", m_scratch.path("data"));
        environment.insert("SDL_VIDEODRIVER", "x11");
        environment.insert("PLAY_SKILLS", m_clicks.join(u','));
        environment.insert("PLAY_KEYS", "qe");
        QProcess love;
        love.setProcessEnvironment(environment);
        love.start("xvfb-run",
                   {"--auto-servernum", "--server-args=-screen 0 1280x800x24", "love", m_scratch.path("game")});
        QVERIFY2(love.waitForFinished(120'000), qPrintable(love.errorString()));
        const QByteArray output = love.readAllStandardOutput();
        QVERIFY2(love.exitCode() == 0, (output + love.readAllStandardError()).constData());
        m_played = QJsonDocument::fromJson(output.mid(output.indexOf("{\"disciplines\""))).object();
    }

    void showsTheSameLayout()
    {
        const QJsonArray expected = ask("layout")["disciplines"].toArray();
        const QJsonArray shown = m_played["disciplines"].toArray();
        QVERIFY(expected.size() >= 5);
        QCOMPARE(shown.size(), expected.size());
        for (int index = 0; index < expected.size(); ++index) {
            QCOMPARE(shown[index]["skills"].toArray(),
                     narrowed(expected[index]["skills"], {"id", "depth", "row", "slot", "rect"}));
            QCOMPARE(shown[index]["links"].toArray(), narrowed(expected[index]["links"], {"from", "to", "points"}));
        }
    }

    void unlocksTheSameSkills()
    {
        const QJsonObject owned = m_played["saved"].toObject()["skills"].toObject();
        QJsonObject ranks;
        for (const QString& id : owned.keys())
            ranks[id] = owned[id].toArray().size();
        const QJsonObject expected = unlocked();
        QCOMPARE(ranks, expected["taken"].toObject());
        QVERIFY(!ranks.keys().filter("whaling:").isEmpty() && !expected["refused"].toArray().isEmpty());
    }

    void castsTheSameSpell()
    {
        const QJsonObject expected = ask("cast", {"--keys", "QE"});
        QCOMPARE(m_played["bar"].toArray(), QJsonArray{"arcana:steam"});
        QCOMPARE(m_played["bar"].toArray(), expected["bar"].toArray());
        QCOMPARE(m_played["spell"].toString(), expected["spell"].toString());
        QCOMPARE(m_played["crates"].toInt(), 301);
    }
};

ESPALIER_TEST(LoveTest)
#include "love_test.moc"
