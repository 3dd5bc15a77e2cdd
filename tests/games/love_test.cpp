#include "tests/support/command_line.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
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
    test::Scratch m_scratch{
        {"data/love/espalier-flotsam/saved.txt", "300\n"},
        {"old/love/espalier-flotsam/saved.txt", "9\n{\"format\":1,\"skills\":{\"tidewater:knots\":[\"bought\"]}}"},
        {"choice.yaml", "mod: {id: m}\ndisciplines: [{id: d}]\nelements: [{id: air, key: Space}]\n"
                        "spells: [{id: gust, recipe: [air]}]\nskills: [{id: root, discipline: d},\n"
                        "  {id: a, discipline: d, requires: root},\n"
                        "  {id: b, discipline: d, requires: root, excludes: a}]\n"},
        {"web.yaml",
         "mod: {id: w}\ndisciplines: [{id: web, shape: web}, {id: grid, direction: left, lines: straight}]\n"
         "skills: [{id: hub, name: Hub, discipline: web, start: true, neighbours: [a, b]},\n"
         "  {id: a, name: Arm, discipline: web, frame: hexagon, size: large, color: '#ff0000'},\n"
         "  {id: b, name: Leg, discipline: web, neighbours: tip},\n"
         "  {id: tip, name: Toe, discipline: web, cost: {points: 1, gold_coins: 20}},\n"
         "  {id: root, discipline: grid}, {id: leaf, discipline: grid, requires: root}]\n"},
        {"mine.yaml", "mod: {id: mine}\ndisciplines: [{id: d}]\nskills: [{id: own, discipline: d}]\n"}};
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

    /// One run of the game, whose saves are in the folder `home`. Empty if it failed.
    QJsonObject play(const QString& home, const QStringList& packs, const QStringList& clicks = {},
                     const QString& locale = "C", const QString& keys = "qe", const QString& castKey = {},
                     const QStringList& swaps = {}) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", m_scratch.path(home));
        environment.insert("SDL_VIDEODRIVER", "x11");
        environment.insert("LANGUAGE", locale);
        environment.insert("PLAY_SKILLS", clicks.join(u','));
        environment.insert("PLAY_KEYS", keys);
        environment.insert("PLAY_SWAPS", swaps.join(u','));
        if (!castKey.isEmpty())
            environment.insert("PLAY_CAST", castKey);
        QProcess love;
        love.setProcessEnvironment(environment);
        love.setWorkingDirectory(m_scratch.path());
        love.start("xvfb-run",
                   QStringList{"--auto-servernum", "--server-args=-screen 0 1280x800x24", "love", "game"} + packs);
        if (!love.waitForFinished(120'000) || love.exitCode() != 0) {
            qWarning() << love.errorString() << love.readAllStandardError();
            return {};
        }
        const QByteArray output = love.readAllStandardOutput();
        return QJsonDocument::fromJson(output.mid(output.indexOf("{\"disciplines\""))).object();
    }

    static QStringList ownedIn(const QJsonObject& played) { return played["saved"]["skills"].toObject().keys(); }

    static QString tipsIn(const QJsonObject& played) { return played["tips"].toVariant().toStringList().join(u'\n'); }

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
        m_played = play("data", {}, m_clicks);
        QVERIFY(!m_played.isEmpty());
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
            const QStringList route{"from", "to", "points"};
            QCOMPARE(narrowed(shown[index]["links"], route), narrowed(expected[index]["links"], route));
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
        QVERIFY(!ranks.keys().filter("whaling:").isEmpty());
        QVERIFY(!expected["refused"].toArray().isEmpty());
    }

    void castsTheSameSpell()
    {
        const QJsonObject expected = ask("cast", {"--keys", "QE"});
        QCOMPARE(m_played["bar"].toArray(), QJsonArray{"arcana:steam"});
        QCOMPARE(m_played["bar"].toArray(), expected["bar"].toArray());
        QCOMPARE(m_played["spell"].toString(), expected["spell"].toString());
        QCOMPARE(m_played["crates"].toInt(), 301);
    }

    void hasTheSameStats()
    {
        QJsonObject stats;
        for (const QJsonValue stat : m_played["stats"].toArray())
            stats[stat[0].toString()] = stat[1];
        QCOMPARE(stats, unlocked()["stats"].toObject());
        QVERIFY(stats["tidewater:speed"].toDouble() > 4);
    }

    void tellsWhatAPressDidAndShowsNoIds()
    {
        QCOMPARE(m_played["news"].toString(), "Fire and Water into Steam");
        QVERIFY(tipsIn(m_played).contains("Not together with "));
        QVERIFY(!tipsIn(m_played).contains(QRegularExpression(R"(\w:\w|\w_\w|\{)")));
    }

    void swapsAnOptionAndCastsInASecondMode()
    {
        const QJsonObject played = play("data", {}, {"shanties/1"}, "C", "ee", "x");
        QCOMPARE(played["saved"]["options"].toObject(), (QJsonObject{{"tidewater:shanties", "battle"}}));
        QCOMPARE(played["spell"].toString(), "arcana:mend");
    }

    void playsWebsAndSidewaysTrees()
    {
        test::runEspalier(m_scratch.path(), {"export", "web.yaml", "-o", "web.espack"});
        const QJsonObject played = play("web", {"web.espack"}, {"tip", "hub", "a", "root", "leaf"});
        QCOMPARE(ownedIn(played), (QStringList{"w:a", "w:hub", "w:leaf", "w:root"}));
        QCOMPARE(played["tips"][3].toString(), "Toe|Costs 1 point and 20 gold coins|Needs Leg|"
                                               "Shift-click to learn the way here, for 2 points and 20 gold coins");
    }

    void eachSetOfPacksHasItsSave()
    {
        test::runEspalier(m_scratch.path(), {"export", "mine.yaml", "-o", "mine.espack"});
        QCOMPARE(ownedIn(play("old", {"mine.espack"}, {"own"})), QStringList{"mine:own"});
        QCOMPARE(ownedIn(play("old", {})), QStringList{"tidewater:knots"});
        QCOMPARE(ownedIn(play("old", {"mine.espack"})), QStringList{"mine:own"});
    }

    void keysGiveWayAndOnlyOpenArrowsAreLit()
    {
        test::runEspalier(m_scratch.path(), {"export", "choice.yaml", "-o", "choice.espack"});
        const QJsonObject played = play("choice", {"choice.espack"}, {"root", "a"}, "C", " ");
        QCOMPARE(played["bar"].toArray(), QJsonArray{"m:air"});
        QCOMPARE(played["spell"].toString(), "m:gust");
        QCOMPARE(narrowed(played["disciplines"][0]["links"], {"to", "lit"}),
                 (QJsonArray{QJsonObject{{"to", "m:a"}, {"lit", true}}, QJsonObject{{"to", "m:b"}, {"lit", false}}}));
    }

    void anAddOnCanBeSwitchedOffAndOn()
    {
        const QStringList without = ownedIn(play("data", {"game/packs/tidewater.espack"}));
        QVERIFY(without.contains("tidewater:knots"));
        QCOMPARE(without.filter("whaling:"), QStringList());
        QCOMPARE(ownedIn(play("data", {})), ownedIn(m_played));
    }

    void swapsInAChangedPackAndKeepsThePlayer()
    {
        const QByteArray start = "mod: {id: live}\ndisciplines: [{id: d}]\nskills: [{id: gone, discipline: d}, ";
        m_scratch.write("first.yaml", start + "{id: oars, discipline: d}]");
        m_scratch.write("second.yaml", "mod: {id: live}\ndisciplines: [{id: d}]\n"
                                       "skills: [{id: sculls, name: Sculls, aliases: oars, discipline: d}]");
        m_scratch.write("torn.espack", "PK");
        for (const QString& name : QStringList{"first", "second"})
            QCOMPARE(test::runEspalier(m_scratch.path(), {"export", name + ".yaml", "-o", name + ".espack"}).status, 0);

        const QJsonObject played =
            play("live", {"first.espack"}, {"gone", "oars"}, "C", "", {}, {"torn.espack", "second.espack"});
        QCOMPARE(ownedIn(played), QStringList{"live:sculls"});
        QVERIFY(tipsIn(played).contains("Sculls"));
        QCOMPARE(played["news"].toString(), "Reloaded. Skills refunded: 1");
    }

    void anUnreadableSaveIsKept()
    {
        play("torn", {}, {"knots"});
        const test::Scratch::Files saves = m_scratch.files("torn/love");
        QCOMPARE(saves.size(), 1);
        const QByteArray torn = saves.first().chopped(3);
        m_scratch.write("torn/love/" + saves.firstKey(), torn);
        QVERIFY(!play("torn", {}).isEmpty());
        QVERIFY(m_scratch.files("torn/love").values().contains(torn));
    }

    void speaksThePlayersLanguage()
    {
        const QJsonObject played = play("german", {}, {}, "de_AT.UTF-8");
        QCOMPARE(played["bands"].toArray(), (QJsonArray{"Matrose", "Maat", "Kapitän"}));
        QVERIFY(tipsIn(played).contains("Needs Knoten"));
        QVERIFY(tipsIn(played).contains("Kapitän needs level 10"));
    }
};

ESPALIER_TEST(LoveTest)
#include "love_test.moc"
