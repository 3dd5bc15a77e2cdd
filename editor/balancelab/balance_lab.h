#pragma once

#include "editor/balancelab/search/lab_runner.h"
#include "editor/canvas/heat.h"
#include "editor/panels/panel.h"

class QProgressBar;
class QPushButton;

namespace espalier::editor {

class BalanceWorkspace;
class BuildView;
class FigureList;
class PowerChart;

/// The page of the Balance workspace that finds the strongest build, charts it against the points spent, and weighs
/// each skill. It works from when it is first opened, for as long as the workspace is in sight.
class BalanceLab : public Panel {
    Q_OBJECT

public:
    /// It joins the workspace, which owns it. `tree` is the widget in which the heat map shows.
    BalanceLab(Document& document, BalanceWorkspace& workspace, QWidget* tree);

    const LabRunner& runner() const { return m_runner; }
    /// What each skill is worth.
    Heat heat() const;

Q_SIGNALS:
    void heatChanged();
    void playRequested(const espalier::progress::Progress& player);
    void notice(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeSidebar();
    FigureList* makeVerdictList(const QString& title, const QString& help);
    void addHint();
    void showReport();
    void showBuild();
    void showProgress();

    Document& m_document;
    BalanceWorkspace& m_workspace;
    LabRunner m_runner;
    BuildView* m_build;
    PowerChart* m_chart;
    FigureList* m_mustHaves;
    FigureList* m_traps;
    QPushButton* m_run = nullptr;
    QProgressBar* m_progress = nullptr;
    QLabel* m_status = nullptr;
    /// What the build on show may spend, if a point of the chart was picked.
    std::optional<std::int64_t> m_pickedSpending;
};

} // namespace espalier::editor
