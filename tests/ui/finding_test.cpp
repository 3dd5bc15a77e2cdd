#include "tests/editor/models/sample_mods.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"

#include <QAbstractItemView>

namespace espalier::test {

/// What a mod does not use yet is out of sight, and must still be found.
class FindingTest : public QObject {
    Q_OBJECT

    static void run(const User& user, const QString& command)
    {
        user.press("Ctrl+Shift+P");
        user.enter(command);
    }

private Q_SLOTS:
    void thePaletteStartsStatsAndOpensAnUnusedField()
    {
        User user;
        user.folder().write("plain.yaml", "mod: {id: m}\ndisciplines: [{id: d}]\nskills: [{id: a, discipline: d}]\n");
        user.launch("plain.yaml");
        run(user, "add stat");
        user.enter("Reach");
        QCOMPARE(user.content().stats.at(0).id, "m:reach");

        user.clickSkill("m:a");
        run(user, "edit field tags");
        user.enter("Keystone");
        QCOMPARE(user.content().tags.at(user.content().skills[0].tags.at(0)).name, "Keystone");
    }

    void goingToAStatShowsItsTable()
    {
        User user;
        user.folder().write("talents.yaml", talentsMod);
        user.launch("talents.yaml");
        user.press("Ctrl+P");
        user.enter("critical");
        QCOMPARE(user.get<QAbstractItemView>("Stats").currentIndex().row(), 1);
    }
};

ESPALIER_TEST(FindingTest)

} // namespace espalier::test

#include "finding_test.moc"
