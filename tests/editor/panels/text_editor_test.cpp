#include "editor/panels/text_editor.h"
#include "tests/editor/panels/driver.h"
#include "tests/support/scratch.h"

#include <QDialog>
#include <QDir>

namespace espalier::test {

class TextEditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fillsInTheLocationAfterSplitting()
    {
        const QString file = QDir::toNativeSeparators(QDir::current().filePath("-a \"b\" %l $(c); d.yaml"));
        QCOMPARE(editor::textEditorArguments("\"my editor\" --goto %f:%l:%c", {"-a \"b\" %l $(c); d.yaml", 12, 3}),
                 (QStringList{"my editor", "--goto", file + ":12:3"}));
        QCOMPARE(editor::textEditorArguments("edit", {file}), (QStringList{"edit", file}));
    }

    void runsTheCommandChosenInTheDialog()
    {
        const Scratch folder{{"a b; $c.yaml", "mod: {id: m}"}};
        QWidget window;
        showPanel(window);
        editor::makeTextEditorDialog(&window)->open();
        press(Qt::Key_A, Qt::ControlModifier);
#ifdef Q_OS_WIN
        enter("cmd /c copy %f %f.%l");
#else
        enter("cmake -E copy %f %f.%l");
#endif

        QVERIFY(editor::openInTextEditor({folder.path("a b; $c.yaml"), 7, 1}));
        QTRY_COMPARE(folder.read("a b; $c.yaml.7"), "mod: {id: m}");
    }

    void saysWhyItCannot()
    {
        const Scratch folder{{"mod.yaml", ""}};
        editor::setTextEditorCommand("no-such-editor %f");
        QVERIFY(QString::fromStdString(editor::openInTextEditor({folder.path("mod.yaml")}).error().message)
                    .contains("no-such-editor"));
        QVERIFY(QString::fromStdString(editor::openInTextEditor({folder.path("gone.yaml")}).error().message)
                    .contains("gone.yaml"));
    }
};

ESPALIER_TEST(TextEditorTest)

} // namespace espalier::test

#include "text_editor_test.moc"
