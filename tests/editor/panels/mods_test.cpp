#include "editor/panels/mods_panel.h"
#include "tests/editor/panels/driver.h"
#include "tests/support/scratch.h"

#include <QAbstractItemModelTester>

namespace espalier::test {

class ModsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void switchesAModOnAndOff()
    {
        const Scratch folder{{"harbour/mod.yaml", harbourMod}, {"whaling/mod.yaml", whalingMod}};
        const auto session = sessionOf(editor::openMod(folder.path("harbour")));
        editor::ModsPanel panel(*session);
        showPanel(panel);
        auto& view = *panel.findChild<QAbstractItemView*>();
        const QAbstractItemModelTester tester(view.model());
        QTRY_COMPARE(columnTexts(view, 0), (QStringList{"Harbour 1.0.0", "Whaling"}));
        QVERIFY(!(cellShowing(view, "Harbour 1.0.0").flags() & Qt::ItemIsUserCheckable));

        const QRect row = view.visualRect(cellShowing(view, "Whaling"));
        click(*view.viewport(), {row.left() + 10, row.center().y()});
        QTRY_COMPARE(skillField(session->document(), "harpoon", "name"), "Harpoon");
        QCOMPARE(cellShowing(view, "Whaling").data(Qt::CheckStateRole).toInt(), Qt::Checked);

        click(view, cellShowing(view, "Whaling"));
        QCOMPARE(selectedIds(session->document()), QStringList{"whaling"});
        press(Qt::Key_Space);
        QTRY_COMPARE(session->document().content().mods.size(), 1U);
        QVERIFY(!session->isModified());
    }
};

ESPALIER_TEST(ModsTest)

} // namespace espalier::test

#include "mods_test.moc"
