#include "tests/support/suite.h"
#include "tests/ui/checks.h"
#include "tests/ui/user.h"

#include <QFile>

using namespace espalier;

/// A pack of Pufferfish's Skills, from its folder to the editor and back.
class PuffishUiTest : public QObject {
    Q_OBJECT

    const QString m_war = "modpack/config/puffish_skills/categories/war/";

    void writeModpack(const test::User& user) const
    {
        user.folder().write("modpack/config/other.yaml", "volume: 3");
        user.folder().write(m_war + "definitions.json", "{d: {cost: 2}, e: {}}");
        user.folder().write(m_war + "skills.json", "{a: {definition: d, root: true}, lost: {x: 64, definition: e}}");
        user.folder().write(m_war + "connections.json", "[]");
    }

private Q_SLOTS:
    void aFolderIsOpenedChangedAndExportedInPlace()
    {
        test::User user;
        writeModpack(user);
        user.launch();
        user.press("Ctrl+Shift+O");
        user.chooseFile("modpack");
        QCOMPARE(user.dialogName(), "report");
        user.press("Return");
        user.clickSkill("puffish_skills:a");
        user.setField("Cost", "5");
        user.pickFromMenu({"File", "Export", "Pufferfish's Skills pack to a Folder"});
        user.chooseFile("modpack");
        QVERIFY(test::shownText(*user.front()).contains("lost can never be unlocked"));
        user.press("Return");
        QCOMPARE(user.folder().read(m_war + "definitions.json"), "{d: {cost: 5}, e: {}}");

        QFile edited(user.folder().path(m_war + "connections.json"));
        QVERIFY(edited.open(QIODevice::Append));
        edited.write(" // mine");
        QVERIFY(edited.flush());
        QVERIFY(edited.setFileTime(QDateTime::currentDateTime().addSecs(60), QFileDevice::FileModificationTime));
        edited.close();
        user.press("Ctrl+E");
        QVERIFY(user.find("Replace It"));
        QCOMPARE(user.folder().read(m_war + "connections.json"), "[] // mine");
    }

    void aModThatHoldsAnExportOpensAsAMod()
    {
        test::User user;
        writeModpack(user);
        user.folder().write("modpack/config/other.yaml", "mod: {id: mine}");
        user.launch("modpack");
        QCOMPARE(user.content().mods.at(0).id, "mine");
    }
};

ESPALIER_TEST(PuffishUiTest)
#include "puffish_test.moc"
