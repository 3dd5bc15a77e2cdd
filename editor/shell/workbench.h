#pragma once

#include "editor/shell/commands/export_commands.h"
#include "editor/shell/commands/save_commands.h"
#include "editor/shell/docks.h"
#include "editor/shell/workspaces.h"

#include <QMainWindow>

class QActionGroup;

namespace espalier::progress {
class Progress;
}

namespace espalier::qml {
class PreviewWidget;
}

namespace espalier::editor {

class Canvas;
class CompareCommands;
class InspectorPanel;
class OutlinePanel;
class Panel;
class Session;
class SummaryBar;

/// The commands of an open mod, by where the menus and the toolbar show them. A null stands for a separator.
struct WorkbenchActions {
    QList<QAction*> save;
    QList<QAction*> exports;
    QList<QAction*> history;
    QList<QAction*> edit;
    QList<QAction*> tree;
    QList<QAction*> workspaces;
    QList<QAction*> view;
    QList<QAction*> panels;
    QAction* goTo = nullptr;
    QAction* tryIt = nullptr;
};

/// Everything that the window shows of one open mod: the workspaces and the docks, wired to one another.
class Workbench : public QMainWindow {
    Q_OBJECT

public:
    /// The parent is the window in whose middle it stands.
    Workbench(Session& session, Feedback& feedback, QMainWindow& parent);
    ~Workbench() override;

    const WorkbenchActions& commands() const { return m_actions; }
    SaveCommands& saving() { return m_saving; }
    ExportCommands& exporting() { return m_exporting; }
    Canvas& canvas() const { return *m_canvas; }
    /// Null until the first tree has been drawn.
    qml::PreviewWidget* preview() const { return m_preview; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fillDocks(Session& session);
    Panel* adopt(Panel* panel);
    QWidget* makePage(Workspace workspace);
    QWidget* makeBalanceWorkspace();
    void playBuild(const progress::Progress& build);
    QWidget* makeSpellLab();
    void makePreview();
    void finishSettingUp();
    void makeActions();
    void followSearch();
    void followWorkspace(Workspace workspace);
    QAction* makeIconAction();
    QAction* makeAddMenu();
    QAction* makeFieldMenu();
    void toggleTrying();
    void goToAnything();
    void goTo(const content::Target& target);

    Document& m_document;
    Feedback& m_feedback;
    SaveCommands m_saving;
    ExportCommands m_exporting;
    Docks m_docks;
    Workspaces* m_workspaces;
    Canvas* m_canvas;
    std::unique_ptr<CompareCommands> m_comparing;
    InspectorPanel* m_inspector;
    OutlinePanel* m_outline = nullptr;
    QActionGroup* m_treeActions;
    qml::PreviewWidget* m_preview = nullptr;
    std::unique_ptr<SummaryBar> m_summary;
    std::unique_ptr<Activity> m_searching;
    WorkbenchActions m_actions;
    bool m_shownBefore = false;
};

} // namespace espalier::editor
