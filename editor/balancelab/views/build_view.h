#pragma once

#include "editor/balancelab/search/lab_report.h"
#include "editor/panels/panel.h"

class QTabWidget;

namespace espalier::editor {

class Document;
class FigureList;

/// One build that the lab found: its value, its skills and its stats, and what can be done with it.
class BuildView : public Panel {
    Q_OBJECT

public:
    explicit BuildView(Document& document, QWidget* parent = nullptr);

    /// The build at a point of the curve, or for -1 the best of all. `previous` is what to compare it with, if
    /// anything. An outdated build can only be read.
    void showBuild(LabReportPointer report, int point, const LabReportPointer& previous, bool isCurrent);

Q_SIGNALS:
    void playRequested(const espalier::progress::Progress& player);
    void notice(const QString& text);

private:
    /// Null if there is none.
    const balance::BestBuild* build() const;
    QToolButton* addCommand(const char* name, const QString& text, const QString& toolTip, void (BuildView::*act)());
    QString verdict(const LabReportPointer& previous) const;
    void fillLists();
    void save();
    void saveAs(const QString& name, const progress::Progress& player);
    void copyCode();
    void select();
    void play();

    Document& m_document;
    LabReportPointer m_report;
    int m_point = -1;
    QLabel* m_headline;
    QLabel* m_verdict;
    QTabWidget* m_tabs;
    FigureList* m_skills;
    FigureList* m_stats;
};

} // namespace espalier::editor
