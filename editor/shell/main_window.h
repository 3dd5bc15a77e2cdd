#pragma once

#include "editor/shell/commands/menus.h"
#include "editor/shell/commands/open_commands.h"
#include "editor/shell/feedback/feedback.h"

#include <QMainWindow>

class QVBoxLayout;

namespace espalier::editor {

class Session;
class Workbench;

/// The editor's window. It shows the welcome page, or the workbench of the one mod that is open.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);
    ~MainWindow() override;

    /// Opens a mod or, with no path, a copy of the first example. Then it offers what a crash left unsaved.
    void start(const QString& path = {});

    /// Both are null while no mod is open.
    Session* session() const { return m_session.get(); }
    Workbench* workbench() const { return m_workbench.get(); }
    /// Whether nothing is being opened, saved, exported, checked or laid out.
    bool isIdle() const;

Q_SIGNALS:
    /// A mod has been opened, or closed.
    void sessionChanged();

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Calls `then`, from the event loop or at once if no mod is open, when nothing would be lost unasked.
    void leaveMod(const std::function<void()>& then);
    void leaveOnceExported(const std::function<void()>& then);
    void receive(const Opened& mod);
    void showMod(const Opened& mod);
    void showWelcome();
    void showPage(QWidget& page);
    void dropMod();
    void followTitle();
    void followPath();

    Feedback m_feedback{*this};
    OpenCommands m_opening;
    Menus m_menus;
    QVBoxLayout* m_column;
    std::unique_ptr<QWidget> m_welcome;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<Workbench> m_workbench;
    std::unique_ptr<QToolBar> m_toolBar;
    bool m_editedSinceAsked = false;
};

} // namespace espalier::editor
