#include "editor/preview/saved_builds.h"
#include "model/edit/entry_edits.h"
#include "tests/qml/skilltree/shown_menu.h"
#include "tests/support/documents.h"
#include "tests/support/mods.h"
#include "tests/support/skill_rules.h"
#include "tests/support/suite.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QUndoStack>

namespace espalier::test {

class BuildsTest : public QObject {
    Q_OBJECT

    /// A preview that follows a document, with the panel of builds open.
    struct Bench {
        explicit Bench(const std::string& builds = {})
            : document(documentOf(
                  {skillMod(
                       {"id: a, name: Aim, ranks: 2, effects: {damage: 2}", "id: b, name: Bow, requires: a",
                        "id: s, name: Stance, options: [{id: fury, effects: {damage: 10}}, {id: calm, name: Calm}]"}) +
                   "stats: [{id: damage, name: Damage, base: 10}]\n" + builds})),
              menu(document->content(), {900, 600})
        {
            QObject::connect(document.get(), &editor::Document::drawnChanged, menu.preview, [this] {
                menu.preview->setContent(document->drawn().content, document->drawn().picture);
            });
            editor::linkSavedBuilds(*document, menu.preview->preview());
            menu.click("showBuilds");
        }

        std::string takesOfBuild() const
        {
            std::string takes;
            for (const content::Take& take : document->content().builds.at(0).take)
                takes += stats::textOf(document->content(), take) + ' ';
            return takes;
        }

        std::unique_ptr<editor::Document> document;
        ShownMenu menu;
    };

private Q_SLOTS:
    void savingIsOneUndoStepAndANameIsSavedOver()
    {
        Bench bench;
        ShownMenu& menu = bench.menu;
        QVERIFY(menu.preview->loadBuild(std::vector<std::string>{"s/calm", "a"},
                                        std::vector<content::Supply>{{"points", 5}}));
        menu.click("saveBuild");
        QCOMPARE(menu.textOf("buildMessage"), "Give the build a name first.");
        menu.click("expectStats");
        menu.click("buildName");
        menu.type("<b>Archer");
        menu.press(Qt::Key_Return);
        QCOMPARE(bench.document->undoStack().count(), 1);
        QCOMPARE(bench.takesOfBuild(), "m:a m:s/calm ");
        const content::Build build = bench.document->content().builds.at(0);
        QCOMPARE(build.name, "<b>Archer");
        QCOMPARE(build.have.at(0).amount, 5);
        QCOMPARE(build.expect.at(0).value, 12.0);

        QVERIFY(menu.preview->loadBuild(std::vector<std::string>{"a", "a"}, {}));
        menu.click("saveBuild");
        QCOMPARE(bench.document->content().builds.size(), 1U);
        QCOMPARE(bench.takesOfBuild(), "m:a m:a ");
        QVERIFY(bench.document->content().builds[0].have.empty());
        QCOMPARE(bench.document->content().builds[0].expect.at(0).value, 14.0);
        QVERIFY(settle(*bench.document));
        QCOMPARE(menu.menu().shelf()->brokenCount(), 0);
        bench.document->undoStack().setIndex(0);
        QVERIFY(bench.document->content().builds.empty());
    }

    void aGrantThatCannotBeBoughtIsLeftOutAndToldOf()
    {
        Bench bench;
        bench.menu.click("skill m:b", Qt::LeftButton, Qt::ShiftModifier);
        bench.menu.menu().shelf()->save("Gift", false);
        QCOMPARE(bench.takesOfBuild(), "");
        QCOMPARE(bench.menu.textOf("buildMessage"),
                 "Saved Gift without 1 of its ranks, which a build of this mod cannot buy.");
    }

    void anEditThatBreaksABuildIsToldOf()
    {
        Bench bench("builds: [{id: x, name: Archer, take: [a, b], have: {points: 2}}]\n");
        QVERIFY(!bench.menu.item("brokenBuilds"));
        QVERIFY(bench.document->apply("Edit", edit::setField(bench.document->snapshot(), {content::Kind::Skill, "m:b"},
                                                             "cost", content::Value::ofInteger(2))));
        QVERIFY(settle(*bench.document));
        QCOMPARE(bench.menu.textOf("brokenBuilds"), "1 broken");
        QVERIFY(bench.menu.textOf("build m:x").contains(u"Broken: the build Archer cannot take Bow"));
        bench.menu.click("load m:x");
        QCOMPARE(bench.menu.textOf("buildMessage"), "Loaded Archer without 1 of its ranks, the first being Bow.");
        bench.document->undoStack().undo();
        QVERIFY(settle(*bench.document));
        QVERIFY(!bench.menu.item("brokenBuilds"));
    }

    void buildsAreComparedWithThePlayer()
    {
        Bench bench("builds: [{id: x, take: [a, a, b]}, {id: y, take: [a, s/fury]}]\n");
        ShownMenu& menu = bench.menu;
        menu.click("load m:x");
        menu.click("compare m:x");
        menu.click("compare m:y");
        menu.middleOf("comparison");
        QCOMPARE(menu.textOf("compared points"), "points | 3 | 3 | 2 | -1");
        QCOMPARE(menu.textOf("compared Damage"), "Damage | 14 | 14 | 22 | +8");
        QCOMPARE(menu.textOf("compared Aim"), "Aim | 2/2 | 2/2 | 1/2");
        QCOMPARE(menu.textOf("compared Stance"), u"Stance | – | – | fury");
        menu.click("stopComparing");
        QVERIFY(menu.item("skillTree"));
    }

    void aCodeIsCopiedAndPasted()
    {
        Bench bench("builds: [{id: x, take: [a, s/calm]}]\n");
        ShownMenu& menu = bench.menu;
        menu.click("load m:x");
        menu.click("copyCode");
        menu.menu().respec("reset");
        menu.click("pasteCode");
        QCOMPARE(menu.progress().owned()[2], (progress::Owned{1, 1}));
        QGuiApplication::clipboard()->setText("no code!");
        menu.click("pasteCode");
        QVERIFY(menu.textOf("buildMessage").startsWith(u"Nothing was pasted: this is not a build code"));
        QCOMPARE(menu.progress().spent(), 2);
    }
};

ESPALIER_TEST(BuildsTest)

} // namespace espalier::test

#include "builds_test.moc"
