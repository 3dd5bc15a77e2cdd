#include "editor/panels/translations_panel.h"
#include "tests/editor/panels/driver.h"

#include <QCheckBox>
#include <QClipboard>
#include <QToolButton>

namespace espalier::test {

class TranslationsTest : public QObject {
    Q_OBJECT

    using TextsBench = Bench<editor::TranslationsPanel>;

    static void addGerman(TextsBench& bench)
    {
        click(*bench.panel.findChild<QToolButton*>("addLanguage"));
        enter("DE");
    }

private Q_SLOTS:
    void translatesIntoANewLanguage()
    {
        TextsBench bench;
        addGerman(bench);
        QCOMPARE(bench.view.model()->headerData(2, Qt::Horizontal).toString(), "German (de)");
        enter("Segeln");
        click(bench.view, cellShowing(bench.view, "Keep it dry.", 1).siblingAtColumn(2));
        enter("Trocken halten.");
        QCOMPARE(bench.document.content().disciplines[0].nameIn("de"), "Segeln");
        QCOMPARE(bench.document.content().skills[4].descriptionIn("de"), "Trocken halten.");

        click(bench.view, cellShowing(bench.view, "Trocken halten.", 2));
        press(Qt::Key_Delete);
        QVERIFY(!textOf(bench.document).contains("Trocken"));
    }

    void pastesAColumnAsOneStepAndHidesWhatIsDone()
    {
        TextsBench bench({harbourMod, whalingMod});
        addGerman(bench);
        QGuiApplication::clipboard()->setText("Segeln\r\nGeschütze\r\nKnoten\r\n");
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(bench.document.content().disciplines[1].nameIn("de"), "Geschütze");
        QCOMPARE(bench.document.undoStack().count(), 1);

        click(*bench.panel.findChild<QCheckBox*>());
        QCOMPARE(columnTexts(bench.view, 1).first(), "Rigging");
        bench.document.undoStack().undo();
        QCOMPARE(columnTexts(bench.view, 1).first(), "Sailing");
    }

    void refusesWhatIsNoLanguageCode()
    {
        TextsBench bench;
        click(*bench.panel.findChild<QToolButton*>("addLanguage"));
        enter("low german");
        QCOMPARE(bench.refusals.size(), 1);
        QCOMPARE(bench.view.model()->columnCount(), 2);
    }
};

ESPALIER_TEST(TranslationsTest)

} // namespace espalier::test

#include "translations_test.moc"
