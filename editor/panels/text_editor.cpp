#include "editor/panels/text_editor.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QProcess>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>
#include <QUrl>
#include <QVBoxLayout>

namespace espalier::editor {
namespace {

struct TextEditor {
    Q_DECLARE_TR_FUNCTIONS(TextEditor)

public:
    static constexpr QLatin1String setting{"textEditor/command"};
};

QString findProgram(const QString& command)
{
    return QStandardPaths::findExecutable(QProcess::splitCommand(command).value(0));
}

QStringList installedEditors()
{
    QStringList commands;
    for (const char* known :
         {"code --goto %f:%l:%c", "codium --goto %f:%l:%c", "subl %f:%l:%c", "zed %f:%l:%c",
          "kate --line %l --column %c %f", "notepad++ -n%l -c%c %f", "bbedit +%l %f", "gnome-text-editor +%l:%c %f",
          "gedit +%l:%c %f", "geany --line %l %f", "mousepad --line %l %f", "gvim +%l %f", "emacs +%l:%c %f"}) {
        if (const QString command = QString::fromLatin1(known); !findProgram(command).isEmpty())
            commands << command;
    }
    return commands;
}

/// Windows hands a batch file's arguments to its shell, whatever the caller does.
bool wouldReachShell(const QString& program, const QString& file)
{
    static const QRegularExpression batch(QStringLiteral("\\.(bat|cmd)$"), QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression special(QStringLiteral("[&|<>^%!\"\\r\\n]"));
    return program.contains(batch) && file.contains(special);
}

tl::unexpected<Failure> cannotOpen(const QString& reason)
{
    return fail(reason.toStdString());
}

} // namespace

QString textEditorCommand()
{
    const QString chosen = QSettings().value(TextEditor::setting).toString();
    return chosen.isEmpty() ? installedEditors().value(0) : chosen;
}

void setTextEditorCommand(const QString& command)
{
    QSettings().setValue(TextEditor::setting, command.trimmed());
}

QStringList textEditorArguments(const QString& command, const SourceLocation& location)
{
    // Being absolute, it cannot be taken for an option.
    const QString file = QDir::toNativeSeparators(QFileInfo(location.file).absoluteFilePath());
    QStringList arguments = QProcess::splitCommand(command);
    if (!command.contains(u"%f"))
        arguments << QStringLiteral("%f");
    // The file goes in last, so that nothing in its name is replaced.
    arguments.replaceInStrings(u"%l", QString::number(std::max(1, location.line)));
    arguments.replaceInStrings(u"%c", QString::number(std::max(1, location.column)));
    return arguments.replaceInStrings(u"%f", file);
}

Result<void> openInTextEditor(const SourceLocation& location)
{
    const QFileInfo file(location.file);
    if (!file.isNativePath() || !file.isFile()) {
        return cannotOpen(TextEditor::tr("%1 is not on the disk: it is in a pack, or the mod has yet to be saved.")
                              .arg(file.fileName()));
    }
    const QString command = textEditorCommand();
    if (command.isEmpty()) {
        // The desktop would run a file that it takes for a program.
        const bool isYaml =
            QFileInfo(file.canonicalFilePath()).suffix().contains(QRegularExpression(QStringLiteral("^(?i)ya?ml$")));
        if (isYaml && QDesktopServices::openUrl(QUrl::fromLocalFile(file.absoluteFilePath())))
            return {};
        return cannotOpen(TextEditor::tr("No text editor was found. Choose one first."));
    }

    QStringList arguments = textEditorArguments(command, location);
    const QString name = arguments.takeFirst();
    const QString program = findProgram(command);
    if (wouldReachShell(program, file.absoluteFilePath()))
        return cannotOpen(
            TextEditor::tr("%1 is a batch file, which cannot be given this file's name safely.").arg(name));
    if (program.isEmpty() || !QProcess::startDetached(program, arguments))
        return cannotOpen(TextEditor::tr("The text editor %1 could not be started.").arg(name));
    return {};
}

QDialog* makeTextEditorDialog(QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(TextEditor::tr("Text Editor"));

    auto* command = new QComboBox(dialog);
    command->setEditable(true);
    command->setAccessibleName(TextEditor::tr("Command"));
    command->addItems(installedEditors());
    command->setCurrentText(textEditorCommand());
    auto* label = new QLabel(TextEditor::tr("The &command that opens a mod's file:"), dialog);
    label->setBuddy(command);
    auto* help = new QLabel(TextEditor::tr("%f stands for the file, %l for the line and %c for the column.\n"
                                           "Put quotes around a program whose path has spaces."),
                            dialog);
    help->setForegroundRole(QPalette::PlaceholderText);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, dialog);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, command, [command] { setTextEditorCommand(command->currentText()); });

    auto* column = new QVBoxLayout(dialog);
    for (QWidget* widget : std::initializer_list<QWidget*>{label, command, help, buttons})
        column->addWidget(widget);
    return dialog;
}

} // namespace espalier::editor
