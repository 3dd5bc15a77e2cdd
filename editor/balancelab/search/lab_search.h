#pragma once

#include "editor/balancelab/search/lab_report.h"

#include <chrono>
#include <mutex>
#include <stop_token>

namespace espalier::editor {

/// Fills in a report on one thread while another reads it. A study of a large web may never end, so the best build,
/// the curve and the skills take turns, which grow longer.
class LabSearch {
public:
    /// The best build of an earlier report, if there is one, gives the search a start.
    LabSearch(LabSetup setup, const LabReport* earlier);

    /// Until the report is complete or a stop is requested. Another call goes on from what is known.
    void run(const std::stop_token& stop);
    /// A copy of all that is known; null if that is nothing new since the last call.
    LabReportPointer takeNews();

private:
    void takeTurns(balance::BuildFinder& finder, const std::stop_token& stop);
    void amend(const auto& change);

    std::vector<content::Take> m_hint;
    std::chrono::milliseconds m_turn{1000};

    /// Only `run` writes the report, so only its writing needs the lock.
    std::mutex m_mutex;
    LabReport m_report;
    bool m_hasNews = false;
};

} // namespace espalier::editor
