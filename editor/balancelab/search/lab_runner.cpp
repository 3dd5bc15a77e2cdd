#include "editor/balancelab/search/lab_runner.h"

#include "editor/balancelab/search/lab_search.h"
#include "editor/document/document.h"

#include <utility>

namespace espalier::editor {

LabRunner::LabRunner(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    using namespace std::chrono_literals;
    m_pause.setSingleShot(true);
    m_pause.setInterval(300ms);
    // Longer than a small tree takes, whose chart therefore moves in one step.
    m_collection.setInterval(400ms);
    connect(&m_pause, &QTimer::timeout, this, &LabRunner::start);
    connect(&m_collection, &QTimer::timeout, this, &LabRunner::collect);
    connect(&document, &Document::contentChanged, this, [this] {
        if (isCurrent() && m_report->setup.content == m_document.snapshot().sharedContent())
            return;
        if (isCurrent())
            m_previous = m_report;
        outdate();
    });
}

void LabRunner::setChoices(LabChoices choices)
{
    if (choices == m_choices)
        return;
    m_choices = std::move(choices);
    m_previous.reset();
    outdate();
}

void LabRunner::setAwake(bool isAwake)
{
    if (std::exchange(m_isAwake, isAwake) == isAwake)
        return;
    if (!isAwake) {
        m_pause.stop();
        m_worker.requestStop();
    } else if (!m_isCancelled && !(isCurrent() && m_report->isComplete())) {
        start();
    }
}

void LabRunner::start()
{
    m_pause.stop();
    m_worker.requestStop();
    m_isCancelled = false;
    if (!m_document.content().stats.empty()) {
        if (!m_search)
            beginSearch();
        m_worker.run(
            [search = m_search](const std::stop_token& stop) {
                search->run(stop);
                return true;
            },
            [this](bool) {
                if (!m_worker.isBusy())
                    m_collection.stop();
                collect();
                Q_EMIT busyChanged();
            });
        m_collection.start();
    }
    Q_EMIT busyChanged();
}

void LabRunner::cancel()
{
    m_isCancelled = true;
    m_pause.stop();
    m_worker.requestStop();
    Q_EMIT busyChanged();
}

LabReportPointer LabRunner::previous() const
{
    const bool isComparable = m_previous && m_report && m_previous != m_report &&
                              m_previous->stat().id == m_report->stat().id &&
                              m_previous->setup.chartedPool == m_report->setup.chartedPool;
    return isComparable ? m_previous : nullptr;
}

void LabRunner::outdate()
{
    const bool wasCurrent = isCurrent();
    const bool losesReport = m_report && m_document.content().stats.empty();
    m_worker.requestStop();
    m_search.reset();
    m_isCancelled = false;
    if (losesReport) {
        m_report.reset();
        m_previous.reset();
    }
    if (m_isAwake)
        m_pause.start();
    if (wasCurrent || losesReport)
        Q_EMIT reportChanged();
    Q_EMIT busyChanged();
}

void LabRunner::beginSearch()
{
    const LabSetup setup = setUpLab(m_document.snapshot().sharedContent(), m_choices);
    // A guess is made once, or an edit would change the question along with the answer.
    m_choices.stat = setup.content->stats[setup.stat].id;
    for (const LabSetup::Supply& supply : setup.supplies) {
        if (supply.isGuessed)
            m_choices.amounts[supply.name] = supply.amount;
    }
    m_search = std::make_shared<LabSearch>(setup, m_report.get());
    m_reportIsOfSearch = false;
    Q_EMIT setUp(setup);
}

void LabRunner::collect()
{
    if (LabReportPointer news = m_search ? m_search->takeNews() : nullptr) {
        m_report = std::move(news);
        m_reportIsOfSearch = true;
        Q_EMIT reportChanged();
    }
}

} // namespace espalier::editor
