#pragma once

#include "editor/comparison/comparison_runner.h"

#include <QPointer>

class QAction;
class QDockWidget;
class QMenu;

namespace espalier::editor {

class Canvas;
class ChangesPanel;
class Docks;
class Feedback;

/// Starts and stops comparing, and shows the result on the canvas and in a dock that is there only meanwhile.
class CompareCommands : public QObject {
    Q_OBJECT

public:
    CompareCommands(Session& session, Feedback& feedback, Canvas& canvas, Docks& docks);
    ~CompareCommands() override;

    QAction* menuAction() const;

Q_SIGNALS:
    void entryRequested(const espalier::content::Target& target);

private:
    void start(const QString& path);
    void follow();

    Canvas& m_canvas;
    Docks& m_docks;
    ComparisonRunner m_runner;
    std::unique_ptr<QMenu> m_menu;
    QAction* m_stop;
    QPointer<QDockWidget> m_dock;
    ChangesPanel* m_panel = nullptr; ///< in the dock
};

} // namespace espalier::editor
