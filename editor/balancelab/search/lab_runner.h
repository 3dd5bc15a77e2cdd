#pragma once

#include "editor/balancelab/search/lab_report.h"
#include "editor/document/worker.h"

#include <QTimer>

namespace espalier::editor {

class Document;
class LabSearch;

/// Keeps a report in step with a document and the designer's choices, in the background.
class LabRunner : public QObject {
    Q_OBJECT

public:
    explicit LabRunner(Document& document, QObject* parent = nullptr);

    const LabChoices& choices() const { return m_choices; }
    void setChoices(LabChoices choices);
    /// It starts asleep. Asleep it does no work, and on waking it catches up.
    void setAwake(bool isAwake);

    /// Searches now, going on from what is known if nothing has changed.
    void start();
    /// Keeps what was found, and rests until `start` or a change.
    void cancel();
    /// Also while it waits for typing to pause.
    bool isBusy() const { return m_pause.isActive() || m_worker.isBusy(); }

    /// Null until there is one, and for a mod without stats.
    const LabReportPointer& report() const { return m_report; }
    /// Whether the report is of the present content and choices.
    bool isCurrent() const { return m_search && m_reportIsOfSearch; }
    /// The report from before the last edit, if it answers the same question; else null.
    LabReportPointer previous() const;

Q_SIGNALS:
    void setUp(const espalier::editor::LabSetup& setup);
    /// Of the report, or of whether it is current.
    void reportChanged();
    void busyChanged();

private:
    void outdate();
    void beginSearch();
    void collect();

    Document& m_document;
    LabChoices m_choices;
    bool m_isAwake = false;
    bool m_isCancelled = false;
    std::shared_ptr<LabSearch> m_search; // null if outdated
    bool m_reportIsOfSearch = false;
    LabReportPointer m_report;
    LabReportPointer m_previous;
    QTimer m_pause;
    QTimer m_collection;
    Worker m_worker;
};

} // namespace espalier::editor
