#include "tests/support/suite.h"
#include "tests/ui/checks.h"
#include "tests/ui/harbour.h"
#include "tests/ui/user.h"

#include <QDir>
#include <QStandardPaths>

using namespace espalier;

/// The dialogs that stand between the user and lost work.
class SafetyTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::User> m_user;

    bool isOnDisk(const QByteArray& text, const QString& mod = "harbour") const
    {
        return m_user->folder().files(mod).values().join().contains(text);
    }

    void changeOutside(const QByteArray& name) const
    {
        QByteArray skills = m_user->folder().read("harbour/skills.yaml");
        m_user->folder().write("harbour/skills.yaml", skills.replace("name: Bait", "name: " + name));
    }

    void clash() const
    {
        changeOutside("Worms");
        QVERIFY(test::waitUntil([this] { return m_user->dialogName() == "clash"; }));
        m_user->catchUp();
        QVERIFY(test::shownText(*m_user->front()).contains("skills.yaml"));
    }

    /// Ends the editor, and leaves behind what a crash at this moment would.
    void crash() const
    {
        const QDir kept(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
        const auto keptFiles = [&] { return kept.entryList({"*.unsaved"}); };
        QVERIFY(test::waitUntil([&] { return !keptFiles().isEmpty(); }));
        const QString file = kept.filePath(keptFiles().constFirst());
        QVERIFY(QFile::copy(file, m_user->folder().path("kept")));
        m_user->press("Ctrl+Q");
        m_user->click("Discard");
        QVERIFY(QFile::copy(m_user->folder().path("kept"), file));
    }

private Q_SLOTS:
    void init()
    {
        m_user = std::make_unique<test::User>();
        test::writeHarbour(m_user->folder());
        m_user->launch("harbour");
        m_user->addSkill("Tacking");
    }

    void cleanup() { m_user.reset(); }

    void leavingAsksFirst_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("quit") << QStringList{"File", "Quit"};
        QTest::newRow("close") << QStringList{"File", "Close Mod"};
        QTest::newRow("open") << QStringList{"File", "Open Example", "Tide"};
    }

    void leavingAsksFirst()
    {
        QFETCH(QStringList, command);
        const auto stillOpen = [this] {
            const editor::Session* session = m_user->window().session();
            return m_user->window().isVisible() && session && session->title() == "Harbour";
        };
        m_user->pickFromMenu(command);
        QCOMPARE(m_user->dialogName(), "unsavedWork");
        m_user->press("Esc");
        m_user->settle();
        QVERIFY(stillOpen() && m_user->window().isWindowModified());

        m_user->pickFromMenu(command);
        m_user->click("Save");
        QVERIFY(test::waitUntil([&] { return !stillOpen(); }));
        QVERIFY(isOnDisk("Tacking"));
    }

    void discardingLeavesTheFilesAlone()
    {
        m_user->press("Ctrl+W");
        m_user->click("Discard");
        QVERIFY(m_user->find("welcome"));
        QVERIFY(!isOnDisk("Tacking"));
    }

    void nothingIsAskedOnceAllIsSaved()
    {
        m_user->press("Ctrl+S");
        m_user->press("Ctrl+Q");
        QVERIFY(test::waitUntil([this] { return !m_user->window().isVisible(); }));
        QVERIFY(isOnDisk("Tacking"));
    }

    void savingIncludesWhatIsBeingTyped()
    {
        m_user->press("F2");
        m_user->type("Gybing");
        m_user->press("Ctrl+S");
        m_user->settle();
        QVERIFY(isOnDisk("Gybing"));
        QVERIFY(!m_user->window().isWindowModified());
    }

    void aFailedSaveExplainsAndOffersSaveAs()
    {
        m_user->folder().write("blocked", "A file, where a folder would have to be.");
        m_user->press("Ctrl+Shift+S");
        m_user->chooseFile("blocked");
        QCOMPARE(m_user->dialogName(), "saveFailed");
        QVERIFY(test::shownText(*m_user->front()).contains("blocked"));
        QVERIFY(m_user->window().isWindowModified());

        m_user->click("Save As");
        m_user->chooseFile("elsewhere");
        QVERIFY(isOnDisk("Tacking", "elsewhere") && !isOnDisk("Tacking"));
        QVERIFY(!m_user->window().isWindowModified());
    }

    void aFailedSaveStopsTheQuitting()
    {
        m_user->folder().write("blocked", "A file, where a folder would have to be.");
        m_user->launch();
        m_user->addSkill("Tacking");
        m_user->press("Ctrl+Q");
        m_user->click("Save");
        m_user->chooseFile("blocked");
        m_user->click("Cancel");
        QVERIFY(m_user->window().isVisible() && m_user->window().isWindowModified());

        m_user->press("Ctrl+S");
        m_user->chooseFile("elsewhere");
        QVERIFY(m_user->window().isVisible() && isOnDisk("Tacking", "elsewhere"));
    }

    void anOutsideChangeReloadsAndCanBeUndone()
    {
        m_user->press("Ctrl+S");
        m_user->settle();
        changeOutside("Worms");
        QVERIFY(test::waitUntil([this] { return test::skillOf(m_user->content(), "harbour:bait").name == "Worms"; }));
        QVERIFY(m_user->toast().contains("Reloaded"));
        m_user->press("Ctrl+Z");
        QCOMPARE(test::skillOf(m_user->content(), "harbour:bait").name, "Bait");
    }

    void aClashOverwritesNothingUnasked()
    {
        clash();
        m_user->press("Return");
        m_user->press("Ctrl+S");
        m_user->settle();
        QCOMPARE(m_user->dialogName(), "clash");
        QVERIFY(isOnDisk("Worms") && !isOnDisk("Tacking"));

        m_user->click("Keep Mine");
        QVERIFY(isOnDisk("Tacking") && !isOnDisk("Worms"));
    }

    void loadingTheirsCanBeUndone()
    {
        clash();
        m_user->click("Load Theirs");
        QCOMPARE(test::skillOf(m_user->content(), "harbour:bait").name, "Worms");
        m_user->press("Ctrl+Z");
        QVERIFY(test::hasSkill(m_user->content(), "harbour:tacking"));
    }

    void editsComeBackWithTheirMod()
    {
        crash();
        m_user->launch("harbour");
        QVERIFY(test::hasSkill(m_user->content(), "harbour:tacking"));
        QVERIFY(m_user->window().isWindowModified());
        QVERIFY(m_user->toast().contains("recover", Qt::CaseInsensitive));
    }

    void lostWorkIsOfferedUntilItIsTaken()
    {
        crash();
        m_user->launch();
        QCOMPARE(m_user->dialogName(), "recovery");
        m_user->click("Not Now");
        m_user->pickFromMenu({"File", "Recover"});
        m_user->click("Recover");
        QVERIFY(test::hasSkill(m_user->content(), "harbour:tacking"));
    }

    void lostWorkCanBeGivenUp()
    {
        crash();
        m_user->launch();
        m_user->click("Discard");
        m_user->launch("harbour");
        QVERIFY(m_user->dialogName().isEmpty() && !test::hasSkill(m_user->content(), "harbour:tacking"));
    }

    void aModThatCannotBeOpenedLeavesTheOpenOneAsItWas()
    {
        m_user->folder().write("junk.espack", "PK\3\4 and no more");
        m_user->press("Ctrl+O");
        m_user->chooseFile("junk.espack");
        m_user->click("Discard");
        QCOMPARE(m_user->dialogName(), "failure");
        m_user->click("OK");
        QVERIFY(test::hasSkill(m_user->content(), "harbour:tacking"));
        m_user->press("Ctrl+Q");
        QCOMPARE(m_user->dialogName(), "unsavedWork");
    }
};

ESPALIER_TEST(SafetyTest)
#include "safety_test.moc"
