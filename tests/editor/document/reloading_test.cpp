#include "tests/editor/document/session_fixture.h"
#include "tests/editor/storage/stored_mods.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace espalier;
using namespace espalier::test;

class ReloadingTest : public QObject {
    Q_OBJECT

    using Keep = editor::Session::Keep;
    using State = editor::ModChoice::State;

    static QList<State> states(const editor::Session& session)
    {
        QList<State> states;
        for (const editor::ModChoice& mod : session.mods())
            states.append(mod.state);
        return states;
    }

private Q_SLOTS:
    void noticesEveryWayOfWriting()
    {
        const OpenSample sample;
        const auto skills = [&] { return static_cast<int>(sample.document().content().skills.size()); };
        sample.scratch.write("m/skills.yaml", sampleSkills(13));
        QTRY_COMPARE(skills(), 13);
        for (const int count : {14, 15}) {
            QVERIFY(storage::writeOutput(sample.scratch.path("m/skills.yaml"), sampleSkills(count).toStdString()));
            QTRY_COMPARE(skills(), count);
        }
        sample.scratch.write("m/more/new.yaml", "skills: [{id: x, discipline: d}]");
        QTRY_COMPARE(skills(), 16);
        QVERIFY(QFile::remove(sample.scratch.path("m/more/new.yaml")));
        QTRY_COMPARE(skills(), 15);
        QVERIFY(!sample.session->isModified());
    }

    void aReloadKeepsOtherEditsAndIsNoUndoStep()
    {
        const OpenSample sample;
        QVERIFY(setCost(sample.document(), "m:s0", 5));
        QVERIFY(sample.writeOutside("m/mod.yaml", QByteArray(sampleHeader).replace("Sample", "Theirs")));
        QCOMPARE(sample.session->title(), "Theirs");
        QCOMPARE(costOf(sample.document(), "m:s0"), 5);
        QCOMPARE(sample.document().undoStack().count(), 1);
    }

    void undoToAnUnreadableFileDoesNotEmptyIt()
    {
        const OpenSample sample;
        QVERIFY(sample.writeOutside("m/skills.yaml", QByteArray("\xff\xfe#\0x", 5)));
        QVERIFY(setName(sample.document(), "Mine"));
        QVERIFY(sample.writeOutside("m/skills.yaml", sampleSkills(3)));
        QCOMPARE(sample.document().content().skills.size(), 3U);
        sample.document().undoStack().undo();
        QVERIFY(saves(*sample.session));
        QCOMPARE(sample.scratch.read("m/skills.yaml"), sampleSkills(3));
    }

    void itsOwnSaveIsNoReload()
    {
        const OpenSample sample;
        QVERIFY(addChild(sample.document(), "late", "s1"));
        QVERIFY(saves(*sample.session));
        const QSignalSpy changed(&sample.document(), &editor::Document::contentChanged);
        sample.session->checkDisk();
        QVERIFY(settle(*sample.session));
        QCOMPARE(changed.size(), 0);
    }

    void twoEditorsCannotOverwriteEachOtherUnseen_data()
    {
        QTest::addColumn<Keep>("keep");
        QTest::newRow("mine") << Keep::Mine;
        QTest::newRow("disk") << Keep::Disk;
    }

    void twoEditorsCannotOverwriteEachOtherUnseen()
    {
        QFETCH(Keep, keep);
        const OpenSample sample;
        const auto second = sample.open();
        const QSignalSpy blocked(second.get(), &editor::Session::saveBlocked);
        const QSignalSpy saved(second.get(), &editor::Session::saved);
        QVERIFY(setCost(sample.document(), "m:s0", 5));
        QVERIFY(setCost(second->document(), "m:s0", 7));
        QVERIFY(saves(*sample.session));
        QVERIFY(!saves(*second));
        QCOMPARE(blocked.size(), 1);
        QCOMPARE(second->clashingFiles(), QStringList{"skills.yaml"});
        QCOMPARE(costOf(sample.open()->document(), "m:s0"), 5);
        QCOMPARE(costOf(second->document(), "m:s0"), 7);

        second->resolveClash(keep);
        QVERIFY(settle(*second));
        QCOMPARE(saved.size(), 1);
        QCOMPARE(costOf(sample.open()->document(), "m:s0"), keep == Keep::Mine ? 7 : 5);
        second->document().undoStack().undo();
        QCOMPARE(costOf(second->document(), "m:s0"), keep == Keep::Mine ? 5 : 7);
    }

    void editsFollowAFileThatWasMoved()
    {
        const OpenSample sample;
        QVERIFY(setCost(sample.document(), "m:s0", 5));
        QVERIFY(QFile::remove(sample.scratch.path("m/skills.yaml")));
        QVERIFY(sample.writeOutside("m/tree.yaml", sampleSkills(12)));
        QVERIFY(saves(*sample.session));
        QVERIFY(sample.scratch.read("m/tree.yaml").contains("cost: 5"));
        QVERIFY(!QFile::exists(sample.scratch.path("m/skills.yaml")));
    }

    void loadingTheirsGivesUpARenameWhole()
    {
        const OpenSample sample;
        QVERIFY(sample.writeOutside("m/more.yaml", "skills: [{id: x, discipline: d, requires: s0}]"));
        editor::Document& document = sample.document();
        QVERIFY(document.apply("Id", edit::renameEntry(document.snapshot(), {edit::Kind::Skill, "m:s0"}, "bolt")));
        QVERIFY(sample.writeOutside("m/skills.yaml", sampleSkills(12).replace("id: s0,", "id: s0, cost: 3,")));
        sample.session->resolveClash(Keep::Disk);
        QVERIFY(settle(*sample.session));
        QVERIFY(!sample.session->isModified());
        QCOMPARE(costOf(document, "m:s0"), 3);
    }

    void aMergedSaveArrangesTheSkillsOfBoth()
    {
        const OpenSample sample;
        const auto second = sample.open();
        QVERIFY(addChild(sample.document(), "mine", "s1"));
        QVERIFY(addChild(second->document(), "theirs", "s1"));
        QVERIFY(saves(*second));
        sample.session->checkDisk();
        QVERIFY(settle(*sample.session));
        QVERIFY(saves(*sample.session));
        QVERIFY(sample.scratch.read("m/mod.layout").contains("mine"));
        QVERIFY(sample.scratch.read("m/mod.layout").contains("theirs"));
    }

    void aSaveThatWasPutOffWritesNothing()
    {
        const OpenSample sample;
        const QSignalSpy blocked(sample.session.get(), &editor::Session::saveBlocked);
        QVERIFY(setCost(sample.document(), "m:s11", 5));
        QVERIFY(sample.writeOutside("m/skills.yaml", sampleSkills(3)));
        QCOMPARE(blocked.size(), 0);
        QVERIFY(!saves(*sample.session));
        QVERIFY(sample.session->isSaving());
        QCOMPARE(blocked.size(), 1);
        sample.session->cancelSave();
        sample.session->resolveClash(Keep::Mine);
        QVERIFY(settle(*sample.session));
        QVERIFY(sample.session->isModified());
        QCOMPARE(sample.scratch.read("m/skills.yaml"), sampleSkills(3));
    }

    void asksAboutAnInterruptedSave()
    {
        const OpenSample sample;
        interruptSave(sample.scratch, {{"skills.yaml", sampleSkills(2)}});
        QVERIFY(sample.writeOutside("m/skills.yaml", sampleSkills(3)));
        const auto session = sample.open();
        QCOMPARE(session->clashingFiles(), QStringList{"skills.yaml"});
        session->resolveClash(Keep::Mine);
        QVERIFY(settle(*session));
        QCOMPARE(session->document().content().skills.size(), 2U);
        QVERIFY(session->document().problems().empty());
    }

    void takesANewArrangementFromDisk()
    {
        const OpenSample sample;
        const auto other = sample.open();
        QVERIFY(addChild(other->document(), "a", "s11"));
        QVERIFY(addChild(other->document(), "b", "s0"));
        other->document().tidy();
        QVERIFY(saves(*other));
        sample.session->checkDisk();
        QVERIFY(settle(*sample.session));
        QVERIFY(!sample.session->isModified());
        QCOMPARE(treeOf(sample.document()), treeOf(other->document()));
    }

    void aDeletedModCanBeSavedAgain_data()
    {
        QTest::addColumn<bool>("folderStays");
        QTest::newRow("with its folder") << false;
        QTest::newRow("but for its folder") << true;
    }

    void aDeletedModCanBeSavedAgain()
    {
        QFETCH(bool, folderStays);
        const OpenSample sample;
        const auto before = sample.scratch.files();
        for (const QString& name : sample.scratch.files("m").keys())
            QVERIFY(QFile::remove(sample.scratch.path("m/" + name)));
        QVERIFY(folderStays || QDir(sample.scratch.path("m")).removeRecursively());
        QTRY_VERIFY(sample.session->isModified());
        QVERIFY(saves(*sample.session));
        QCOMPARE(sample.scratch.files(), before);
    }

    void loadsWhatAnEditNames()
    {
        const OpenSample sample;
        sample.scratch.write("base.yaml", "mod: {id: base}");
        sample.scratch.write("m/art/oar.svg", "<svg/>");
        const auto set = [&](const char* field, const char* text) {
            const auto value = content::Value::ofText(text);
            return sample.document().apply(
                "Set", edit::setField(sample.document().snapshot(), {edit::Kind::Mod, "m"}, field, value));
        };
        QVERIFY(set("depends", "base"));
        QVERIFY(set("icon", "art/oar.svg"));
        QVERIFY(sample.document().content().problems.empty());
        QCOMPARE(states(*sample.session), QList({State::Required, State::Edited}));
        sample.document().undoStack().setIndex(0);
        QVERIFY(settle(*sample.session));
        QVERIFY(!sample.session->isModified());
        QCOMPARE(states(*sample.session), QList({State::Edited, State::Off}));
    }

    void followsItsDependencies()
    {
        const Scratch scratch{{"addon.yaml", "mod: {id: addon, depends: m}"}};
        const auto session = sessionOf(editor::openMod(scratch.path("addon.yaml")));
        for (const std::size_t count : {3, 4}) {
            scratch.write("m.yaml", sampleHeader + sampleSkills(static_cast<int>(count)));
            QTRY_COMPARE(session->document().content().skills.size(), count);
        }
        QCOMPARE(session->document().undoStack().count(), 0);
    }

    void switchesModsOnAndOff()
    {
        const Scratch scratch{{"m.yaml", "mod: {id: m, optional_depends: opt}"},
                              {"opt.yaml", "mod: {id: opt}"},
                              {"top.yaml", "mod: {id: top, name: Top, version: 1.10, depends: m}"},
                              {"a/b/far.yaml", "mod: {id: far}"}};
        const auto session = sessionOf(editor::openMod(scratch.path("m.yaml")));
        QCOMPARE(states(*session), QList({State::On, State::Edited, State::Off}));
        QCOMPARE(session->mods().back(), editor::ModChoice({"top", "Top", "1.10", scratch.path("top.yaml")}));

        session->setModOn(scratch.path("opt.yaml"), false);
        session->setModOn(scratch.path("top.yaml"), true);
        session->setModOn(scratch.path("a/b/far.yaml"), true);
        QVERIFY(settle(*session));
        QCOMPARE(states(*session), QList({State::Edited, State::On, State::On, State::Off}));
        QCOMPARE(session->mods().back().id, "opt");

        session->setModOn(scratch.path("opt.yaml"), true);
        session->setModOn(scratch.path("a/b/far.yaml"), false);
        QVERIFY(settle(*session));
        QVERIFY(!session->isModified());
        QCOMPARE(states(*session), QList({State::On, State::Edited, State::On, State::Off}));
        QCOMPARE(session->mods().back().id, "far");
    }
};

ESPALIER_TEST(ReloadingTest)
#include "reloading_test.moc"
