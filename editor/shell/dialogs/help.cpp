#include "editor/shell/dialogs/help.h"

#include "editor/shell/commands/menus.h"
#include "editor/shell/dialogs/dialogs.h"
#include "editor/shell/style/themed_icon.h"

#include <QAction>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMainWindow>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace espalier::editor {
namespace {

class ShortcutList : public QTreeWidget {
    Q_DECLARE_TR_FUNCTIONS(ShortcutList)

public:
    explicit ShortcutList(const QMenuBar& menuBar)
    {
        setAccessibleName(tr("Gestures and shortcuts"));
        setColumnCount(2);
        setHeaderHidden(true);
        setRootIsDecorated(false);
        setItemsExpandable(false);
        header()->setSectionResizeMode(QHeaderView::ResizeToContents);

        addGestures();
        for (const MenuCommand& command : menuCommands(menuBar)) {
            if (!command.action->shortcut().isEmpty())
                addRow(command.menu, command.title, command.action->shortcut().toString(QKeySequence::NativeText));
        }
        expandAll();
    }

private:
    void addGestures()
    {
        const QString tree = tr("On the tree");
        addRow(tree, tr("Add a skill"), tr("Double-click on empty space"));
        addRow(tree, tr("Name a skill"), tr("Double-click it"));
        addRow(tree, tr("Link two skills"), tr("Drag the parent onto the child"));
        addRow(tree, tr("Move a link"), tr("Select it, and drag one of its ends"));
        addRow(tree, tr("Switch the kind of link"), tr("Double-click the link"));
        addRow(tree, tr("Add a linked child"), tr("Drag a skill's + to empty space"));
        addRow(tree, tr("Pin a skill"), tr("Drag it to empty space"));
        addRow(tree, tr("Unpin a skill"), tr("Click its pin"));
        addRow(tree, tr("Set an icon"), tr("Drop an image file on the skill"));
        addRow(tree, tr("Select several"), tr("Drag across empty space"));
        addRow(tree, tr("Follow the links"), tr("Arrow keys"));
        addRow(tree, tr("Pan"), tr("Drag with Space held, or with the middle button"));
        addRow(tree, tr("Zoom"), tr("Wheel, or pinch"));
        const QString preview = tr("In the preview");
        addRow(preview, tr("Unlock a skill"), tr("Click, or Enter"));
        addRow(preview, tr("Refund"), tr("Right-click, or Delete"));
        addRow(preview, tr("Grant for free"), tr("Shift-click, or Shift+Enter"));
        addRow(preview, tr("Add an element"), tr("Its key"));
        addRow(preview, tr("Cast"), tr("Space, or the key on its button"));
        addRow(preview, tr("Clear the bar"), tr("Backspace, or the key on its button"));
    }

    void addRow(const QString& section, const QString& what, const QString& how)
    {
        QTreeWidgetItem* heading = topLevelItem(topLevelItemCount() - 1);
        if (!heading || heading->text(0) != section) {
            heading = new QTreeWidgetItem(this, {section});
            QFont bold = font();
            bold.setBold(true);
            heading->setFont(0, bold);
        }
        new QTreeWidgetItem(heading, {what, how});
    }
};

} // namespace

void showShortcuts(QMainWindow& window)
{
    auto* dialog = new QDialog(&window);
    dialog->setObjectName(QStringLiteral("shortcutsDialog"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(ShortcutList::tr("Gestures and Shortcuts"));
    dialog->resize(620, 620);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(new ShortcutList(*window.menuBar()));
    column->addWidget(buttons);
    dialog->open();
}

void showAbout(QWidget* parent)
{
    QMessageBox* box =
        ask(parent, parent,
            {"about",
             Menus::tr("Espalier %1").arg(QCoreApplication::applicationVersion()),
             Menus::tr("An editor for skill trees and element spell rules.\nMIT licence. Running on Qt %1.")
                 .arg(QLatin1String(qVersion())),
             {{Menus::tr("Close"), QMessageBox::RejectRole}}});
    box->setIconPixmap(applicationIcon().pixmap(QSize(64, 64), box->devicePixelRatio()));
}

} // namespace espalier::editor
