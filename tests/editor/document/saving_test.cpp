#include "model/pack/writing/write.h"
#include "tests/editor/document/session_fixture.h"
#include "tests/support/disk_faults.h"
#include "tests/support/suite.h"

using namespace espalier;
using namespace espalier::test;

class SavingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void openingAndSavingChangesNothing()
    {
        const OpenSample sample;
        const auto before = sample.scratch.files();
        QVERIFY(!sample.session->isModified());
        QCOMPARE(sample.session->title(), "Sample");
        QVERIFY(saves(*sample.session));
        QCOMPARE(sample.scratch.files(), before);
    }

    void modifiedFollowsTheText()
    {
        const OpenSample sample;
        const QSignalSpy changes(sample.session.get(), &editor::Session::modifiedChanged);
        QVERIFY(setCost(sample.document(), "m:s0", 5));
        QVERIFY(sample.session->isModified());
        sample.document().undoStack().undo();
        QVERIFY(!sample.session->isModified());
        sample.document().undoStack().redo();
        QVERIFY(saves(*sample.session));
        QVERIFY(!sample.session->isModified());
        sample.document().undoStack().undo();
        QVERIFY(sample.session->isModified());
        QCOMPARE(changes.size(), 5);
        QVERIFY(saves(*sample.session));
        QCOMPARE(sample.scratch.read("m/skills.yaml"), sampleSkills(12));
    }

    void writesTheArrangementOnlyWhenThePictureChanged()
    {
        const OpenSample sample;
        QVERIFY(setCost(sample.document(), "m:s0", 5));
        QVERIFY(saves(*sample.session));
        QVERIFY(sample.scratch.read("m/mod.layout").isNull());

        QVERIFY(addChild(sample.document(), "late", "s7"));
        QVERIFY(saves(*sample.session));
        QVERIFY(sample.scratch.read("m/mod.layout").contains("late"));
        QCOMPARE(treeOf(sample.open()->document()), treeOf(sample.document()));

        sample.document().undoStack().undo();
        QVERIFY(saves(*sample.session));
        QCOMPARE(treeOf(sample.open()->document()), treeOf(sample.document()));
    }

    void aPinThatMovesNothingStillSavesTheArrangement()
    {
        const OpenSample sample;
        const auto slot = content::Value::ofInteger(treeOf(sample.document()).placeOf(0).slot);
        QVERIFY(sample.document().apply("Pin", edit::setField(sample.document().snapshot(), {edit::Kind::Skill, "m:s0"},
                                                              "pin", content::Value::ofMap({{"slot", slot}}))));
        QVERIFY(saves(*sample.session));
        QVERIFY(!sample.scratch.read("m/mod.layout").isEmpty());
        QCOMPARE(treeOf(sample.open()->document()), treeOf(sample.document()));
    }

    void aSaveWaitsForTheSearch()
    {
        const OpenSample sample;
        sample.document().tidy();
        QVERIFY(saves(*sample.session));
        QVERIFY(!sample.scratch.read("m/mod.layout").isEmpty());
        QVERIFY(!sample.session->isModified());

        const Scratch scratch{{"m.yaml", sampleHeader + sampleSkills(40)}};
        editor::Session early(editor::openMod(scratch.path("m.yaml")).value());
        QVERIFY(addChild(early.document(), "late", "s7"));
        QVERIFY(saves(early));
        QVERIFY(!early.document().drawn().picture.isProvisional());
        QCOMPARE(treeOf(sessionOf(editor::openMod(scratch.path("m.yaml")))->document()), treeOf(early.document()));
    }

    void aBrokenFileIsLeftAloneAndKeepsItsPlaces()
    {
        const OpenSample sample;
        QVERIFY(addChild(sample.document(), "late", "s7"));
        QVERIFY(saves(*sample.session));
        const picture::Tree whole = treeOf(sample.document());
        const QByteArray skills = sample.scratch.read("m/skills.yaml");
        const QByteArray places = sample.scratch.read("m/mod.layout");

        QVERIFY(sample.writeOutside("m/skills.yaml", sampleSkills(2) + "  - {id: [\n"));
        QVERIFY(setName(sample.document(), "Renamed"));
        QVERIFY(saves(*sample.session));
        QCOMPARE(sample.scratch.read("m/skills.yaml"), sampleSkills(2) + "  - {id: [\n");
        QCOMPARE(sample.scratch.read("m/mod.layout"), places);
        QVERIFY(sample.writeOutside("m/skills.yaml", skills));
        QCOMPARE(treeOf(sample.document()), whole);
    }

    void aFailedSaveKeepsTheEditsForSaveAs()
    {
#ifdef Q_OS_LINUX
        const OpenSample sample;
        const auto before = sample.scratch.files();
        const QSignalSpy failed(sample.session.get(), &editor::Session::saveFailed);
        QVERIFY(setCost(sample.document(), "m:s0", 5));
        const bool saved = [&] {
            const FullDisk full(300);
            return saves(*sample.session);
        }();
        QVERIFY(!saved);
        QVERIFY(sample.session->isModified());
        QVERIFY(!sample.session->isSaving());
        QVERIFY(failed.at(0).at(0).toString().contains("skills.yaml"));
        QCOMPARE(sample.scratch.files(), before);

        QVERIFY(!saves(*sample.session, sample.scratch.path("m/inside")));
        QVERIFY(saves(*sample.session, sample.scratch.path("copy")));
        QCOMPARE(sample.session->path(), sample.scratch.path("copy"));
        QCOMPARE(costOf(sample.open("copy")->document(), "m:s0"), 5);
        QCOMPARE(costOf(sample.open("m")->document(), "m:s0"), 1);
#else
        QSKIP("Needs a limit on file sizes");
#endif
    }

    void aOneFileModKeepsItsNewNameThroughUndo()
    {
        const Scratch scratch{{"a.yaml", sampleHeader + sampleSkills(3)}};
        const auto session = sessionOf(editor::openMod(scratch.path("a.yaml")));
        QVERIFY(setCost(session->document(), "m:s0", 5));
        QVERIFY(saves(*session, scratch.path("b.yaml")));
        session->document().undoStack().undo();
        QVERIFY(saves(*session));
        QCOMPARE(scratch.files().keys(), QStringList({"a.yaml", "b.yaml"}));
        QCOMPARE(scratch.read("b.yaml"), scratch.read("a.yaml"));
    }

    void anExampleTakesItsDependenciesAlong()
    {
        const Scratch scratch;
        const auto session = sessionOf(editor::openExample("tidewater-whaling"));
        QVERIFY(session->path().isEmpty());
        QVERIFY(!session->isModified());
        QVERIFY(!saves(*session));
        QVERIFY(saves(*session, scratch.path("mine")));
        const auto reopened = sessionOf(editor::openMod(scratch.path("mine/mod.yaml")));
        QCOMPARE(reopened->path(), scratch.path("mine"));
        QVERIFY(reopened->document().problems().empty());
        QCOMPARE(treeOf(reopened->document()), treeOf(session->document()));
        // The other examples stay on offer.
        std::vector<editor::ModChoice> loaded = session->mods();
        std::erase_if(loaded, [](const auto& mod) { return mod.state == editor::ModChoice::State::Off; });
        QCOMPARE(loaded, reopened->mods());
        QCOMPARE(session->document().undoStack().count(), 0);
    }

    void problemsInAnExampleCitePlainPaths()
    {
        const auto session = sessionOf(editor::openExample("tidewater"));
        editor::Document& document = session->document();
        const auto icon = content::Value::ofText("icons/nothing.svg");
        QVERIFY(
            document.apply("Icon", edit::setField(document.snapshot(), {edit::Kind::Mod, "tidewater"}, "icon", icon)));
        QVERIFY(settle(*session));
        QCOMPARE(document.problems().at(0).file, "tidewater/mod.yaml");
    }

    void aNewModExtendsAnother()
    {
        const OpenSample sample;
        const auto session = sessionOf(editor::openNewMod("Extra", {sample.scratch.path("m")}));
        QVERIFY(setCost(session->document(), "m:s0", 5));
        QVERIFY(saves(*session, sample.scratch.path("extra")));
        QCOMPARE(costOf(sample.open("extra")->document(), "m:s0"), 5);
        QCOMPARE(sample.scratch.read("m/skills.yaml"), sampleSkills(12));

        const QSignalSpy saved(session.get(), &editor::Session::saved);
        QVERIFY(saves(*session, sample.scratch.path("far/extra")));
        QVERIFY(saved.at(0).at(0).toStringList().at(0).contains("builds on m"));
        QVERIFY(!content::hasErrors(session->document().problems()));
    }

    void aPackOpensAsAnUnsavedCopy()
    {
        const OpenSample sample;
        const editor::DrawnContent& drawn = sample.document().drawn();
        sample.scratch.write("m.espack",
                             QByteArray::fromStdString(pack::write({*drawn.content, drawn.picture}).value()));
        const auto copy = sample.open("m.espack");
        QVERIFY(copy->path().isEmpty());
        QCOMPARE(treeOf(copy->document()), treeOf(sample.document()));
        QVERIFY(setCost(copy->document(), "m:s0", 5));
    }

    void aNewIconTakesNoOtherFilesName()
    {
        const OpenSample sample;
        QVERIFY(sample.writeOutside("m/icons/oar.svg", "<svg id='theirs'/>"));
        QCOMPARE(sample.document().undoStack().count(), 0);
        const content::Target skill{edit::Kind::Skill, "m:s0"};
        for (const char* bytes : {"<svg id='first'/>", "<svg id='second'/>"}) {
            QVERIFY(sample.document().apply(
                "Icon", edit::setIcon(sample.document().snapshot(), {&skill, 1}, "oar.svg", bytes)));
            QVERIFY(saves(*sample.session));
            sample.document().undoStack().undo();
        }
        QCOMPARE(sample.scratch.read("m/icons/oar.svg"), "<svg id='theirs'/>");
        QCOMPARE(sample.scratch.files("m/icons").size(), 3);
    }

    void aNewIconIsCheckedBeforeItIsSaved()
    {
        const OpenSample sample;
        const content::Target skill{edit::Kind::Skill, "m:s0"};
        QVERIFY(sample.document().apply("Icon", edit::setIcon(sample.document().snapshot(), {&skill, 1}, "new.svg",
                                                              "<svg><foreignObject/></svg>")));
        QCOMPARE(sample.document().snapshot().edited().assets->at("icons/new.svg").flaw, "it uses foreignObject");
    }

    void openingFailsWithAReason()
    {
        const Scratch scratch{{"empty/notes.txt", ""}, {"m.yaml", sampleHeader}, {"bad.espack", "PK\x03\x04"}};
        for (const char* name : {"empty", "absent", "bad.espack"})
            QVERIFY(QString::fromStdString(editor::openMod(scratch.path(QString::fromUtf8(name))).error().message)
                        .contains(QLatin1String(name)));
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!editor::openMod(scratch.path("m.yaml"), stop.get_token()));
    }
};

ESPALIER_TEST(SavingTest)
#include "saving_test.moc"
