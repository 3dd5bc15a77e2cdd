#include "editor/balancelab/search/lab_search.h"

#include <QDeadlineTimer>

#include <utility>

namespace espalier::editor {
namespace {

/// Converts to a StopToken.
struct Turn {
    std::stop_token stop;
    QDeadlineTimer deadline;

    // NOLINTNEXTLINE(readability-identifier-naming)
    bool stop_requested() const { return stop.stop_requested() || deadline.hasExpired(); }
};

} // namespace

LabSearch::LabSearch(LabSetup setup, const LabReport* earlier)
{
    m_report.setup = std::move(setup);
    if (!earlier)
        return;
    const content::Content& content = m_report.content();
    for (const auto& [formerSkill, option] : earlier->best.takes) {
        const int skill = content.find(content::Kind::Skill, earlier->content().skills[formerSkill].id);
        if (skill != content::none)
            m_hint.push_back({skill, content.skills[skill].findOption(option) == content::none ? "" : option});
    }
}

void LabSearch::amend(const auto& change)
{
    const std::scoped_lock lock(m_mutex);
    change();
    m_hasNews = true;
}

LabReportPointer LabSearch::takeNews()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_hasNews, false) ? std::make_shared<const LabReport>(m_report) : nullptr;
}

void LabSearch::run(const std::stop_token& stop)
{
    if (stop.stop_requested())
        return;
    Result<balance::BuildFinder> finder = m_report.setup.player().and_then(
        [this](const progress::Progress& player) { return balance::BuildFinder::create(player, m_report.setup.stat); });
    if (!finder) {
        amend([&] { m_report.failure = finder.error().message; });
        return;
    }
    amend([&] { m_report.start = finder->player(); });
    while (!m_report.isComplete() && !stop.stop_requested()) {
        takeTurns(*finder, stop);
        if (!stop.stop_requested())
            m_turn *= 3;
    }
}

void LabSearch::takeTurns(balance::BuildFinder& finder, const std::stop_token& stop)
{
    const auto turn = [&] { return StopToken(Turn{stop, QDeadlineTimer(m_turn)}); };
    const auto learn = [this](const auto& found) { amend([&] { m_report.learn(found); }); };

    if (!m_report.best.isProved)
        learn(finder.find({.hint = m_report.best.value ? m_report.best.takes : m_hint}, turn()));
    if (!m_report.isCurveProved() && !stop.stop_requested())
        balance::studyPowerCurve(finder, finder.player().rules().findPool(m_report.setup.chartedPool), turn(), learn);
    if (!m_report.areSkillsProved() && !stop.stop_requested())
        balance::studySkills(finder, turn(), learn);
}

} // namespace espalier::editor
