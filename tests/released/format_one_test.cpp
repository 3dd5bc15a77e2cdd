#include "tests/support/command_line.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace espalier::test {
namespace {

/// The path of the first value that the release printed and that is now missing or different. Keys may be added.
QString firstLoss(const QJsonValue& released, const QJsonValue& now, const QString& path = "/")
{
    QString loss;
    if (released.isObject()) {
        const QJsonObject members = released.toObject();
        for (auto member = members.begin(); member != members.end() && loss.isEmpty(); ++member)
            loss = firstLoss(member.value(), now[member.key()], path + member.key() + u'/');
        return loss;
    }
    const QJsonArray items = released.toArray();
    if (items.isEmpty() || items.size() != now.toArray().size())
        return released == now ? QString() : path;
    for (qsizetype index = 0; index < items.size() && loss.isEmpty(); ++index)
        loss = firstLoss(items[index], now[index], path + QString::number(index) + u'/');
    return loss;
}

} // namespace

class FormatOneTest : public QObject {
    Q_OBJECT

    Scratch m_stored;

    QJsonObject printed(const QString& name) const
    {
        return QJsonDocument::fromJson(m_stored.read("printed/" + name)).object();
    }

    QByteArray play(const QStringList& packs) const
    {
        QProcess game;
        game.setWorkingDirectory(m_stored.path());
        game.setProcessChannelMode(QProcess::MergedChannels);
        game.start(inBuildTree("tests/bin/released_game"), QStringList{"saved-game.json"} + packs);
        game.setTextModeEnabled(true);
        return game.waitForFinished() ? game.readAll() : QByteArray();
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_stored.copy(inSourceTree("tests/released/format-1"));
        // A mod's own keys that have since gained a meaning must be renamed or moved. Its pack needs no such step.
        const QString file = "orchard/skills/growing.yaml";
        QVERIFY(runEspalier(m_stored.path(), {"check", "orchard"}).status != 0);
        m_stored.write(file, m_stored.read(file).replace(" tags:", " own_tags:").replace(" start:", " own_start:"));
    }

    void opensWholeWithTheSamePicture_data()
    {
        QTest::addColumn<QStringList>("mods");
        QTest::addColumn<QString>("name");
        QTest::newRow("mod") << QStringList{"orchard"} << "orchard";
        QTest::newRow("pack") << QStringList{"packs/orchard.espack"} << "orchard";
        QTest::newRow("add-on") << QStringList{"cider"} << "cider";
        QTest::newRow("add-on's pack") << QStringList{"packs/orchard.espack", "packs/cider.espack"} << "cider";
    }

    void opensWholeWithTheSamePicture()
    {
        QFETCH(QStringList, mods);
        QFETCH(QString, name);
        QCOMPARE(runEspalier(m_stored.path(), QStringList{"check"} + mods).status, 0);
        for (const QString& command : QStringList{"show", "layout"}) {
            const QJsonObject released = printed(name + u'-' + command + ".json");
            QVERIFY(!released["disciplines"].toArray().isEmpty());
            const Run now = runEspalier(m_stored.path(), QStringList{command, "--json"} + mods);
            QCOMPARE(firstLoss(released, now.json()), QString());
        }
    }

    void aGameBuiltOnTheReleasedHeaderPlaysTheSame_data()
    {
        QTest::addColumn<QStringList>("packs");
        QTest::newRow("orchard") << QStringList{"packs/orchard.espack"};
        QTest::newRow("cider") << QStringList{"packs/orchard.espack", "packs/cider.espack"};
        QTest::newRow("slips") << QStringList{"packs/slips.espack"};
    }

    void aGameBuiltOnTheReleasedHeaderPlaysTheSame()
    {
        QFETCH(QStringList, packs);
        const QByteArray released =
            m_stored.read("printed/" + QString::fromLatin1(QTest::currentDataTag()) + "-game.txt");
        QVERIFY(released.startsWith("skill "));
        QCOMPARE(play(packs).split('\n'), released.split('\n'));
    }

    void theModsExportAsTheyDid()
    {
        QCOMPARE(runEspalier(m_stored.path(), {"export", "orchard", "-o", "new-orchard.espack"}).status, 0);
        QCOMPARE(runEspalier(m_stored.path(), {"export", "cider", "--alone", "-o", "new-cider.espack"}).status, 0);
        const QByteArrayList released = m_stored.read("printed/cider-game.txt").split('\n');
        QCOMPARE(play({"new-orchard.espack", "packs/cider.espack"}).split('\n'), released);
        QCOMPARE(play({"packs/orchard.espack", "new-cider.espack"}).split('\n'), released);
    }
};

ESPALIER_TEST(FormatOneTest)

} // namespace espalier::test

#include "format_one_test.moc"
