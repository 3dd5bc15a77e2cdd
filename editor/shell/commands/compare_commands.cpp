#include "editor/shell/commands/compare_commands.h"

#include "editor/canvas/canvas.h"
#include "editor/comparison/changes_panel.h"
#include "editor/shell/commands/actions.h"
#include "editor/shell/commands/open_commands.h"
#include "editor/shell/dialogs/dialogs.h"
#include "editor/shell/docks.h"
#include "editor/shell/feedback/feedback.h"

#include <QDockWidget>
#include <QMenu>

#include <utility>

namespace espalier::editor {

CompareCommands::CompareCommands(Session& session, Feedback& feedback, Canvas& canvas, Docks& docks)
    : m_canvas(canvas), m_docks(docks), m_runner(session), m_menu(std::make_unique<QMenu>(tr("Co&mpare With"))),
      m_stop(makeAction(this, "stopComparing", tr("&Stop Comparing"), {}, [this] { m_runner.stop(); }))
{
    const auto choose = [this, &feedback](const FileRequest& request) {
        return [this, &feedback, request] {
            chooseFile(feedback.window(), this, request, [this](const QString& path) { start(path); });
        };
    };
    addWithSeparators(
        *m_menu, {makeAction(this, "compareWithSave", tr("&Last Save"), {}, [this] { start({}); }),
                  makeAction(this, "compareWithFile", tr("File or &Pack…"), {},
                             choose({.title = tr("Compare With a Mod or Pack"), .filter = OpenCommands::modFilter()})),
                  makeAction(this, "compareWithFolder", tr("&Folder…"), {},
                             choose({FileRequest::Purpose::OpenFolder, tr("Compare With a Mod's Folder")})),
                  nullptr, m_stop});
    m_stop->setEnabled(false);

    connect(&canvas, &Canvas::comparisonDismissed, &m_runner, &ComparisonRunner::stop);
    connect(&m_runner, &ComparisonRunner::changed, this, &CompareCommands::follow);
    connect(&m_runner, &ComparisonRunner::failed, this, [&feedback](const QString& reason) {
        showFailure(feedback.window(), tr("That version cannot be compared"), reason);
    });
}

CompareCommands::~CompareCommands() = default;

QAction* CompareCommands::menuAction() const
{
    return m_menu->menuAction();
}

void CompareCommands::start(const QString& path)
{
    m_runner.start(path);
    m_dock->raise();
}

void CompareCommands::follow()
{
    const ComparisonPointer& comparison = m_runner.comparison();
    m_canvas.setComparison(comparison);
    m_stop->setEnabled(comparison != nullptr);
    if (comparison && !m_dock) {
        m_panel = new ChangesPanel(*m_stop);
        connect(m_panel, &ChangesPanel::entryRequested, this, &CompareCommands::entryRequested);
        m_dock = m_docks.addTemporary("changesDock", tr("Changes"), m_panel);
    }
    if (comparison)
        m_panel->setComparison(comparison);
    else if (m_dock)
        m_docks.removeTemporary(*std::exchange(m_dock, nullptr));
}

} // namespace espalier::editor
