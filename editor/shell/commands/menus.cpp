#include "editor/shell/commands/menus.h"

#include "editor/models/plain_text.h"
#include "editor/panels/text_editor.h"
#include "editor/shell/commands/actions.h"
#include "editor/shell/commands/open_commands.h"
#include "editor/shell/dialogs/help.h"
#include "editor/shell/dialogs/pick_lists.h"
#include "editor/shell/style/appearance.h"
#include "editor/shell/welcome/known_mods.h"
#include "editor/shell/workbench.h"

#include <QActionGroup>
#include <QDialog>
#include <QDir>
#include <QMenuBar>

namespace espalier::editor {
namespace {

/// Separators stand between the groups. A menu hides those that end up side by side.
void refillMenu(QMenu& menu, const QList<QList<QAction*>>& groups)
{
    menu.clear();
    for (const QList<QAction*>& group : groups)
        addWithSeparators(menu, group + QList<QAction*>{nullptr});
    menu.menuAction()->setVisible(!menu.isEmpty());
}

void collectCommands(QMenu& menu, const MenuCommand& place, std::vector<MenuCommand>& commands)
{
    // Some menus are filled only when they are wanted.
    Q_EMIT menu.aboutToShow();
    for (QAction* action : menu.actions()) {
        if (action->isSeparator() || !action->isVisible())
            continue;
        const QString text = withoutMenuMarks(action->text());
        const MenuCommand command{place.menu, place.title.isEmpty() ? text : Menus::tr("%1: %2").arg(place.title, text),
                                  action};
        if (QMenu* submenu = QMenu::menuInAction(action))
            collectCommands(*submenu, command, commands);
        else
            commands.push_back(command);
    }
}

} // namespace

Menus::Menus(QMainWindow& window, OpenCommands& opening)
    : m_opening(opening), m_file(window.menuBar()->addMenu(tr("&File"))),
      m_edit(window.menuBar()->addMenu(tr("&Edit"))), m_tree(window.menuBar()->addMenu(tr("&Tree"))),
      m_view(window.menuBar()->addMenu(tr("&View"))), m_recent(new QMenu(tr("Open &Recent"), &window)),
      m_examples(new QMenu(tr("Open E&xample"), &window)), m_export(new QMenu(tr("&Export"), &window)),
      m_panels(new QMenu(tr("&Panels"), &window)), m_theme(new QMenu(tr("T&heme"), &window))
{
    m_closeMod = makeAction(this, "closeMod", tr("&Close Mod"), tr("Ctrl+W"), [this] { Q_EMIT closeModRequested(); });
    m_quit = makeAction(this, "quit", tr("&Quit"), tr("Ctrl+Q"), [&window] { window.close(); });
    m_quit->setMenuRole(QAction::QuitRole);
    m_palette = makeAction(this, "commandPalette", tr("&Command Palette…"), tr("Ctrl+Shift+P"),
                           [&window] { (new QuickPicker(commandPicks(*window.menuBar()), &window))->popUp(); });
    m_textEditor = makeAction(this, "textEditor", tr("Choose Te&xt Editor…"), {},
                              [&window] { makeTextEditorDialog(&window)->open(); });

    QAction* about = makeAction(this, "about", tr("&About Espalier"), {}, [&window] { showAbout(&window); });
    about->setMenuRole(QAction::AboutRole);
    window.menuBar()
        ->addMenu(tr("&Help"))
        ->addActions({makeAction(this, "shortcuts", tr("&Gestures and Shortcuts"), tr("F1"),
                                 [&window] { showShortcuts(window); }),
                      about});

    connect(m_recent, &QMenu::aboutToShow, this, &Menus::fillRecentMenu);
    connect(m_examples, &QMenu::aboutToShow, this, &Menus::fillExamplesMenu, Qt::SingleShotConnection);
    fillThemeMenu();
    fill(nullptr);
}

void Menus::fill(const WorkbenchActions* mod)
{
    const WorkbenchActions none;
    const WorkbenchActions& actions = mod ? *mod : none;
    m_closeMod->setEnabled(mod != nullptr);
    fillFileMenu(actions);
    refillMenu(*m_edit, {actions.history, actions.edit, {m_textEditor}});
    refillMenu(*m_tree, {actions.tree});
    refillMenu(*m_panels, {actions.panels});
    refillMenu(*m_view, {{actions.goTo, m_palette},
                         actions.workspaces,
                         {actions.tryIt},
                         actions.view,
                         {m_panels->menuAction(), m_theme->menuAction()}});
}

void Menus::fillFileMenu(const WorkbenchActions& mod)
{
    refillMenu(*m_export, {mod.exports});
    refillMenu(*m_file, {{m_opening.newAction(), m_opening.openAction(), m_opening.openFolderAction(),
                          m_recent->menuAction(), m_examples->menuAction(), m_opening.recoverAction()},
                         mod.save,
                         m_opening.importActions() + QList{m_export->menuAction()},
                         {m_closeMod, m_quit}});
}

void Menus::fillExamplesMenu()
{
    for (const KnownMod& example : bundledExamples()) {
        m_examples->addAction(example.icon, plainCaption(example.name), this,
                              [this, folder = QFileInfo(example.path).fileName()] { m_opening.openBundled(folder); });
    }
}

void Menus::fillRecentMenu()
{
    m_recent->clear();
    const QList<KnownMod> mods = recentMods();
    for (const KnownMod& mod : mods) {
        const QString place = m_recent->fontMetrics().elidedText(mod.description, Qt::ElideMiddle, 360);
        m_recent->addAction(plainCaption(tr("%1 (%2)").arg(mod.name, place)), this,
                            [this, path = mod.path] { m_opening.open(path); });
    }
    m_recent->addSeparator();
    m_recent->addAction(tr("&Clear the List"), this, &forgetRecentMods)->setEnabled(!mods.isEmpty());
}

void Menus::fillThemeMenu()
{
    auto* choices = new QActionGroup(this);
    for (const auto& [choice, text] :
         {std::pair(Appearance::System, tr("As the &System")), std::pair(Appearance::Light, tr("&Light")),
          std::pair(Appearance::Dark, tr("&Dark"))}) {
        QAction* action = m_theme->addAction(text, this, [chosen = choice] { setAppearance(chosen); });
        action->setCheckable(true);
        action->setChecked(choice == appearance());
        choices->addAction(action);
    }
}

std::vector<MenuCommand> menuCommands(const QMenuBar& menuBar)
{
    std::vector<MenuCommand> commands;
    for (const QAction* title : menuBar.actions())
        collectCommands(*QMenu::menuInAction(title), {withoutMenuMarks(title->text())}, commands);
    return commands;
}

} // namespace espalier::editor
