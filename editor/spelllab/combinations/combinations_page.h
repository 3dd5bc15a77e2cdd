#pragma once

#include "editor/document/worker.h"
#include "editor/panels/panel.h"
#include "editor/spelllab/combinations/combination_listing.h"

class QComboBox;
class QMenu;
class QTableView;

namespace espalier::editor {

class CombinationsModel;
class SpreadPlot;

/// Every reachable bar with its keys, spell and stats, above a plot of one stat. A click on a bar plays it.
class CombinationsPage : public Panel {
    Q_OBJECT

public:
    explicit CombinationsPage(Document& document, QWidget* parent = nullptr);

    /// Writes the rows on show as CSV, in the background.
    void exportTo(const QString& path);

Q_SIGNALS:
    void playRequested(const std::vector<std::string>& elementIds, const std::string& mode);
    /// `rivalId` is the spell that the bar casts so far, if any.
    void spellRequested(const std::vector<std::string>& elementIds, const std::string& mode,
                        const std::string& rivalId);

private:
    void dressTable();
    QList<QWidget*> makeTools();
    QWidget* makePlotPane();
    QComboBox* makeChoice(const char* name, const QString& title, std::string CombinationQuery::* setting);
    void ask(const std::function<void(CombinationQuery&)>& change);

    void showListing();
    void showChoices(const CombinationListing& listing);
    void fillLessIsBetter(QMenu& menu);
    void fitColumns();
    QString summary() const;

    /// A row of spell::Combinations, or -1.
    int currentCombination() const;
    void noteCurrent();
    void restoreCurrent();
    void play(int combination);
    void requestSpell();
    void chooseExportFile();

    Document& m_document;
    CombinationsModel* m_model;
    QTableView* m_table;
    SpreadPlot* m_plot;
    QWidget* m_plotPane = nullptr;
    QLabel* m_summary = nullptr;
    QComboBox* m_show = nullptr;
    QComboBox* m_mode = nullptr;
    QComboBox* m_build = nullptr;
    QComboBox* m_plotted = nullptr;
    QAction* m_makeSpell = nullptr;
    ListingPointer m_shown;
    std::optional<spell::Bar> m_currentBar; // to select again in the next listing
    Worker m_exporter;
};

} // namespace espalier::editor
