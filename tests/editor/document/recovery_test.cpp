#include "model/edit/patches/patch_review.h"
#include "tests/editor/document/session_fixture.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QStandardPaths>

using namespace espalier;
using namespace espalier::test;

class RecoveryTest : public QObject {
    Q_OBJECT

    static QDir folder()
    {
        return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
    }
    static QStringList kept() { return folder().entryList({"*.unsaved"}, QDir::Files); }

    /// Ends a session as a crash would, once it has kept its edits: that file stays behind.
    static bool crash(std::unique_ptr<editor::Session> session)
    {
        if (!settle(*session) || !QTest::qWaitFor([] { return !kept().isEmpty(); }) || !storage::lostWork().empty())
            return false;
        return QFile::copy(folder().filePath(kept().first()), folder().filePath("crashed.unsaved"));
    }

private Q_SLOTS:
    void cleanup() { folder().removeRecursively(); }

    void editsAndPictureComeBack()
    {
        OpenSample sample;
        const auto before = sample.scratch.files();
        QVERIFY(addChild(sample.document(), "late", "s7"));
        QVERIFY(settle(*sample.session));
        const picture::Tree drawn = treeOf(sample.document());
        QVERIFY(crash(std::move(sample.session)));
        QCOMPARE(storage::lostWork().at(0).modPath, sample.scratch.path("m"));

        sample.session = sample.open();
        QVERIFY(sample.session->isModified());
        QVERIFY(storage::lostWork().empty());
        QCOMPARE(treeOf(sample.document()), drawn);
        QCOMPARE(sample.document().undoStack().undoText(), "Recover unsaved edits");
        QCOMPARE(sample.scratch.files(), before);

        QVERIFY(saves(*sample.session));
        QVERIFY(kept().isEmpty());
        QCOMPARE(treeOf(sample.open()->document()), drawn);
    }

    void aKeptPatchComesBack()
    {
        OpenSample sample;
        sample.scratch.write("more/mod.yaml", "mod: {id: more, depends: m}\npatches: [{skill: s0, set: {cost: 4}}]\n");
        sample.scratch.write("more/mod.baseline", R"({"skill":"m:s0","set":"cost","value":4,"base":9})");
        sample.session = sample.open("more");
        QVERIFY(sample.document().apply(
            "Keep", edit::keepPatches(sample.document().snapshot(), &check::ListedPatch::hasChanged)));
        QVERIFY(crash(std::move(sample.session)));

        sample.session = sample.open("more");
        QVERIFY(sample.session->isModified());
        QVERIFY(saves(*sample.session));
        QVERIFY(sample.scratch.read("more/mod.baseline").contains(R"("base":1)"));
    }

    void aFileChangedSinceTheCrashIsAskedAbout()
    {
        OpenSample sample;
        QVERIFY(setCost(sample.document(), "m:s11", 5));
        QVERIFY(crash(std::move(sample.session)));
        sample.scratch.write("m/skills.yaml", sampleSkills(3));
        sample.session = sample.open();
        QCOMPARE(sample.session->clashingFiles(), QStringList{"skills.yaml"});
        QVERIFY(!saves(*sample.session));
        QCOMPARE(sample.scratch.read("m/skills.yaml"), sampleSkills(3));
        QCOMPARE(costOf(sample.document(), "m:s11"), 5);
    }

    void undoingTheRecoveryKeepsTheCopy_data()
    {
        QTest::addColumn<bool>("editsOn");
        QTest::newRow("and closing") << false;
        QTest::newRow("and saving other edits") << true;
    }

    void undoingTheRecoveryKeepsTheCopy()
    {
        QFETCH(bool, editsOn);
        OpenSample sample;
        QVERIFY(setCost(sample.document(), "m:s0", 5));
        QVERIFY(crash(std::move(sample.session)));
        sample.session = sample.open();
        sample.document().undoStack().undo();
        if (editsOn) {
            QVERIFY(setName(sample.document(), "Mine"));
            QVERIFY(saves(*sample.session));
        }
        sample.session.reset();
        QCOMPARE(costOf(sample.open()->document(), "m:s0"), 5);
    }

    void savedEditsLeaveNoCopyWhateverIsUndone()
    {
        OpenSample sample;
        QVERIFY(setCost(sample.document(), "m:s0", 5));
        QVERIFY(crash(std::move(sample.session)));
        sample.session = sample.open();
        sample.document().undoStack().undo();
        sample.document().undoStack().redo();
        QVERIFY(saves(*sample.session));
        QCOMPARE(kept(), QStringList());
        sample.document().undoStack().undo();
        sample.session.reset();
        QCOMPARE(kept(), QStringList());
    }

    void keepingMineNeverDropsTheCopy()
    {
        OpenSample sample;
        QVERIFY(setCost(sample.document(), "m:s11", 5));
        QVERIFY(crash(std::move(sample.session)));
        sample.scratch.write("m/skills.yaml", sampleSkills(3));
        sample.session = sample.open();
        sample.session->resolveClash(editor::Session::Keep::Mine);
        QVERIFY(settle(*sample.session));
        QCOMPARE(kept(), QStringList{"crashed.unsaved"});
    }

    void whatChangedSinceTheCrashOutlastsUndo()
    {
        OpenSample sample;
        QVERIFY(setCost(sample.document(), "m:s0", 5));
        QVERIFY(crash(std::move(sample.session)));
        sample.scratch.write("m/skills.yaml", sampleSkills(13));
        sample.session = sample.open();
        sample.document().undoStack().undo();
        QVERIFY(saves(*sample.session));
        QCOMPARE(sample.scratch.read("m/skills.yaml"), sampleSkills(13));
    }

    void anArrangementSavedSinceTheCrashStays()
    {
        OpenSample sample;
        const auto other = sample.open();
        sample.document().tidy();
        QVERIFY(crash(std::move(sample.session)));
        QVERIFY(addChild(other->document(), "theirs", "s0"));
        QVERIFY(saves(*other));
        const QByteArray theirs = sample.scratch.read("m/mod.layout") + "\n";
        sample.scratch.write("m/mod.layout", theirs);
        QVERIFY(saves(*sample.open()));
        QCOMPARE(sample.scratch.read("m/mod.layout"), theirs);
    }

    void editsWaitForAModThatIsGone()
    {
        OpenSample sample;
        QVERIFY(setCost(sample.document(), "m:s0", 5));
        QVERIFY(crash(std::move(sample.session)));
        QVERIFY(QDir(sample.scratch.path()).rename("m", "moved"));
        const storage::LostWork work = storage::lostWork().at(0);
        QVERIFY(!editor::openLostWork(work));
        QVERIFY(QDir(sample.scratch.path()).mkdir("m"));
        QVERIFY(!editor::openLostWork(work));
        sample.scratch.write("other/skills.yaml", "mod: {id: other}");
        QVERIFY(!editor::openLostWorkAt(work, sample.scratch.path("other")));
        QCOMPARE(editor::openLostFiles(work).value().snapshot.edited().files.size(), 1U);

        const auto session = sessionOf(editor::openLostWorkAt(work, sample.scratch.path("moved")));
        QVERIFY(saves(*session));
        QVERIFY(kept().isEmpty());
        QCOMPARE(costOf(sample.open("moved")->document(), "m:s0"), 5);
    }

    void editsFollowAOneFileModToItsNewName()
    {
        const Scratch scratch{{"m.yaml", sampleHeader + sampleSkills(3)}};
        auto session = sessionOf(editor::openMod(scratch.path("m.yaml")));
        QVERIFY(addChild(session->document(), "late", "s0"));
        QVERIFY(crash(std::move(session)));
        QVERIFY(QDir(scratch.path()).rename("m.yaml", "moved.yaml"));
        session = sessionOf(editor::openLostWorkAt(storage::lostWork().at(0), scratch.path("moved.yaml")));
        QVERIFY(saves(*session));
        QVERIFY(scratch.read("moved.yaml").contains("late"));
        QCOMPARE(scratch.files().keys(), (QStringList{"moved.layout", "moved.yaml"}));
    }

    void aModThatWasNeverSavedComesBack()
    {
        const OpenSample sample;
        auto session = sessionOf(editor::openNewMod("Extra", {sample.scratch.path("m")}));
        QVERIFY(setCost(session->document(), "m:s0", 5));
        QVERIFY(crash(std::move(session)));
        QCOMPARE(storage::lostWork().at(0).title, "Extra");
        session = sessionOf(editor::openLostWork(storage::lostWork().at(0)));
        QVERIFY(session->isModified());
        QVERIFY(session->path().isEmpty());
        QCOMPARE(costOf(session->document(), "m:s0"), 5);
        session.reset();
        QCOMPARE(kept(), QStringList());
    }

    void steadyTypingDoesNotPutItOff()
    {
        const OpenSample sample;
        for (int cost = 2; kept().isEmpty(); ++cost) {
            QVERIFY(cost < 1000);
            QVERIFY(setCost(sample.document(), "m:s0", cost));
            QVERIFY(settle(sample.document()));
        }
        sample.document().undoStack().setIndex(0);
        QVERIFY(settle(*sample.session));
        QCOMPARE(kept(), QStringList());
    }
};

ESPALIER_TEST(RecoveryTest)
#include "recovery_test.moc"
