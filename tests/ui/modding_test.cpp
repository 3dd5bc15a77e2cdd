#include "tests/support/suite.h"
#include "tests/ui/checks.h"
#include "tests/ui/harbour.h"
#include "tests/ui/user.h"

#include <QTreeView>

using namespace espalier;

class ModdingTest : public QObject {
    Q_OBJECT

    static void extend(const test::User& user, const QString& base)
    {
        user.press("Ctrl+N");
        user.type("Storms");
        user.click("Browse");
        user.chooseFile(base);
        user.click("Create");
    }

private Q_SLOTS:
    void anAddOnExtendsAndPatchesAGameWithoutTouchingIt()
    {
        test::User user;
        test::writeHarbour(user.folder());
        const test::Scratch::Files game = user.folder().files("harbour");
        user.launch();
        extend(user, "harbour/mod.yaml");

        user.clickSkill("harbour:reefing");
        user.press("Tab");
        user.settle();
        user.enter("Storm Sail");
        user.clickSkill("harbour:rigging");
        user.setField("Cost", "4");
        user.dragSkillOnto("harbour:splicing", "harbour:rigging");
        QCOMPARE(test::parentsOf(user.content(), "storms:storm_sail"), {"harbour:reefing"});
        QCOMPARE(test::skillOf(user.content(), "harbour:rigging").costOf(1), 4);

        user.press("Ctrl+S");
        user.chooseFile("storms");
        QVERIFY(user.folder().files("storms").values().join().contains("patches:"));
        QCOMPARE(user.folder().files("harbour"), game);

        user.pickFromMenu({"File", "Export", "Add-on Alone"});
        user.chooseFile("storms.espack");
        QVERIFY(test::shownText(*user.front()).contains("harbour is not in this pack"));
        user.press("Return");
        const content::Content alone = test::contentOfPack(user.folder().read("storms.espack"));
        QCOMPARE(alone.mods.size(), 1U);
        QCOMPARE(alone.mods.front().id, "storms");

        const QStringList parents{"harbour:knots", "harbour:splicing"};
        const auto tree = user.document().drawn().picture.tree(0);
        user.launch("storms");
        QCOMPARE(test::parentsOf(user.content(), "harbour:rigging"), parents);
        QVERIFY(*user.document().drawn().picture.tree(0) == *tree);
        QVERIFY(!content::hasErrors(user.document().problems()));
    }

    void aChangeInTheBaseGameIsToldAndThePatchKeptOrDropped()
    {
        test::User user;
        test::writeHarbour(user.folder());
        user.folder().write("storms/mod.yaml", "mod: {id: storms, depends: harbour}\n");
        user.launch("storms");
        QVERIFY(user.window().findChild<QWidget*>("patchesDock")->isHidden());
        for (const char* skill : {"harbour:knots", "harbour:splicing"}) {
            user.clickSkill(skill);
            user.setField("Cost", "4");
        }
        QVERIFY(!user.window().findChild<QWidget*>("patchesDock")->isHidden());
        user.press("Ctrl+S");

        user.folder().write("harbour/skills.yaml",
                            user.folder().read("harbour/skills.yaml").replace("&cheap 1", "&cheap 6"));
        QVERIFY(test::waitUntil([&] { return user.find("baseChanged") != nullptr; }));
        user.click("Review Patches");
        QVERIFY(!user.find("baseChanged"));
        const auto& list = *user.window().findChild<QWidget*>("patchesDock")->findChild<QTreeView*>();
        const auto firstRow = [&] {
            QStringList cells;
            for (int column = 0; column < list.model()->columnCount(); ++column)
                cells << list.model()->index(0, column).data().toString();
            return cells.join('|');
        };
        QTRY_COMPARE(firstRow(), "Knots|Cost|1|6|4|Base changed");
        user.click(*list.viewport(), list.visualRect(list.model()->index(0, 1)).center());
        user.click("keepPatch");
        QTRY_COMPARE(firstRow(), "Splicing|Cost|1|6|4|Base changed");
        user.click(*list.viewport(), list.visualRect(list.model()->index(0, 1)).center());
        user.press("Del");
        QCOMPARE(test::skillOf(user.content(), "harbour:splicing").costOf(1), 6);
        QCOMPARE(test::skillOf(user.content(), "harbour:knots").costOf(1), 4);
        user.press("Ctrl+Z");
        QVERIFY(!user.find("baseChanged"));
        user.press("Ctrl+S");

        user.launch("storms");
        QVERIFY(test::shownText(user.get<QWidget>("baseChanged")).contains("from 1 to 6"));
        const auto& problems = *user.window().findChild<QWidget*>("problemsDock")->findChild<QTreeView*>();
        QCOMPARE(problems.model()->index(0, 1).data(), "Keep the patch");
        user.click(*problems.viewport(), problems.visualRect(problems.model()->index(0, 2)).center());
        user.settle();
        QCOMPARE(test::skillOf(user.content(), "harbour:splicing").costOf(1), 6);
        QVERIFY(!user.find("baseChanged"));
    }

    void aPackIsEnoughToBuildOn()
    {
        test::User user;
        test::writeHarbour(user.folder(), ".private/harbour");
        user.launch(".private/harbour");
        user.press("Ctrl+E");
        user.chooseFile("harbour.espack");

        extend(user, "harbour.espack");
        user.addSkill("Storm Sail");
        user.dragSkillOnto("harbour:knots", "storms:storm_sail");
        user.press("Ctrl+S");
        user.chooseFile("storms");

        user.launch("storms");
        QCOMPARE(test::parentsOf(user.content(), "storms:storm_sail"), {"harbour:knots"});
        QVERIFY(user.document().problems().empty());
    }

    void anExampleCanBeExtended()
    {
        test::User user;
        user.launch();
        const std::size_t skills = user.content().skills.size();
        user.press("Ctrl+N");
        user.type("Storms");
        user.press("Tab");
        user.type("Tide");
        user.click("Create");
        QCOMPARE(user.window().session()->title(), "Storms");
        QCOMPARE(user.content().skills.size(), skills);

        user.press("Ctrl+S");
        user.chooseFile("storms");
        user.launch("storms");
        QCOMPARE(user.content().skills.size(), skills);
    }
};

ESPALIER_TEST(ModdingTest)
#include "modding_test.moc"
