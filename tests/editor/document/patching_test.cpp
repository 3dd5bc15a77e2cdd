#include "model/edit/patches/patch_review.h"
#include "tests/editor/document/session_fixture.h"
#include "tests/support/suite.h"

using namespace espalier;
using namespace espalier::test;

/// An add-on's baseline through saving, undo and changes from outside.
class PatchingTest : public QObject {
    Q_OBJECT

    static QByteArray game(int cost)
    {
        return "mod: {id: base}\ndisciplines: [{id: d}]\nskills: [{id: a, discipline: d, cost: " +
               QByteArray::number(cost) + "}, {id: b, discipline: d, cost: " + QByteArray::number(cost) + "}]\n";
    }

    /// Stored with no baseline, as by the first release.
    struct AddOn : OpenSample {
        AddOn()
        {
            scratch.write("base/mod.yaml", game(2));
            scratch.write("more/mod.yaml", "mod: {id: more, depends: base}\npatches: [{skill: a, set: {cost: 4}}]\n");
            session = open("more");
        }

        qsizetype warnings() const
        {
            return std::ranges::count(document().problems(), content::Code::BaseChanged, &content::Diagnostic::code);
        }

        [[nodiscard]] bool keep(const std::string& id) const
        {
            const auto isIt = [&id](const check::ListedPatch& patch) { return patch.target.id == id; };
            return document().apply("Keep", edit::keepPatches(document().snapshot(), isIt)) && settle(*session);
        }

        [[nodiscard]] bool undo() const
        {
            document().undoStack().undo();
            return settle(*session);
        }
    };

private Q_SLOTS:
    void savingRecordsAndNeverAccepts()
    {
        AddOn addOn;
        QVERIFY(!addOn.session->isModified());
        QVERIFY(saves(*addOn.session));
        QVERIFY(!addOn.session->isModified());
        const QByteArray recorded = addOn.scratch.read("more/mod.baseline");
        QVERIFY(recorded.contains(R"("value":4,"base":2)"));

        QVERIFY(addOn.writeOutside("base/mod.yaml", game(6)));
        QVERIFY(!addOn.session->isModified());
        QVERIFY(saves(*addOn.session));
        QCOMPARE(addOn.scratch.read("more/mod.baseline"), recorded);
        QVERIFY(saves(*addOn.session, addOn.scratch.path("copy")));
        QCOMPARE(addOn.scratch.read("copy/mod.baseline"), recorded);
        addOn.session = addOn.open("more");
        QCOMPARE(addOn.warnings(), 1);
    }

    void keepingIsAnUndoStep()
    {
        const AddOn addOn;
        QVERIFY(saves(*addOn.session));
        QVERIFY(addOn.writeOutside("base/mod.yaml", game(6)));
        QVERIFY(addOn.keep("base:a"));
        QCOMPARE(addOn.warnings(), 0);
        QVERIFY(addOn.session->isModified());
        QVERIFY(saves(*addOn.session));
        QVERIFY(addOn.scratch.read("more/mod.baseline").contains(R"("base":6)"));
        QVERIFY(addOn.undo());
        QCOMPARE(addOn.warnings(), 1);
        QVERIFY(addOn.session->isModified());
    }

    void unrecordedPatchesAreWatchedWhileTheModIsOpen()
    {
        const AddOn addOn;
        QVERIFY(addOn.writeOutside("base/mod.yaml", game(2) + "# nothing that is patched\n"));
        QVERIFY(!addOn.session->isModified());
        QVERIFY(setCost(addOn.document(), "base:b", 5));
        QVERIFY(addOn.writeOutside("base/mod.yaml", "mod: {id: base}\nskills: ["));
        QVERIFY(addOn.writeOutside("base/mod.yaml", game(6)));
        QCOMPARE(addOn.warnings(), 2);
        QVERIFY(addOn.undo());
        QCOMPARE(addOn.warnings(), 1);
        QVERIFY(addOn.session->isModified());
    }

    void undoLeavesWhatASaveRecorded()
    {
        const AddOn addOn;
        QVERIFY(setCost(addOn.document(), "base:b", 5));
        QVERIFY(saves(*addOn.session));
        QVERIFY(addOn.writeOutside("base/mod.yaml", game(6)));
        QVERIFY(addOn.undo());
        QCOMPARE(costOf(addOn.document(), "base:b"), 6);
        QCOMPARE(addOn.warnings(), 1);
    }

    void answersFromOutsideMergeWithOwnOnes()
    {
        const AddOn addOn;
        QVERIFY(setCost(addOn.document(), "base:b", 5));
        QVERIFY(saves(*addOn.session));
        QVERIFY(addOn.writeOutside("base/mod.yaml", game(6)));
        QVERIFY(addOn.keep("base:a"));
        QByteArray theirs = addOn.scratch.read("more/mod.baseline");
        QVERIFY(addOn.writeOutside("more/mod.baseline", theirs.replace(R"(5,"base":2)", R"(5,"base":6)")));
        QCOMPARE(addOn.session->clashingFiles(), QStringList());
        QCOMPARE(addOn.warnings(), 0);
        QVERIFY(saves(*addOn.session));
        QCOMPARE(addOn.scratch.read("more/mod.baseline").count(R"("base":6)"), 2);
    }

    void theBaselineGoesWithTheLastPatch()
    {
        const AddOn addOn;
        QVERIFY(saves(*addOn.session));
        const Scratch::Files before = addOn.scratch.files("more");
        QVERIFY(addOn.document().apply(
            "Drop", edit::dropPatches(addOn.document().snapshot(), [](const auto&) { return true; })));
        QVERIFY(saves(*addOn.session));
        QVERIFY(!addOn.scratch.files("more").contains("mod.baseline"));
        QVERIFY(!addOn.session->isModified());
        QVERIFY(addOn.writeOutside("base/mod.yaml", game(6)));
        QVERIFY(addOn.undo());
        QCOMPARE(addOn.warnings(), 1);
        QVERIFY(saves(*addOn.session));
        QCOMPARE(addOn.scratch.read("more/mod.baseline"), before["mod.baseline"]);
    }

    void aOneFileModNamesItsBaselineAfterItself()
    {
        AddOn addOn;
        addOn.scratch.write("one.yaml", addOn.scratch.read("more/mod.yaml").replace("more", "one"));
        addOn.session = addOn.open("one.yaml");
        QVERIFY(saves(*addOn.session, addOn.scratch.path("two.yaml")));
        QVERIFY(!addOn.session->isModified());
        QVERIFY(addOn.scratch.read("one.baseline").isNull());
        QVERIFY(addOn.scratch.read("two.baseline").contains(R"("base":2)"));
    }
};

ESPALIER_TEST(PatchingTest)
#include "patching_test.moc"
