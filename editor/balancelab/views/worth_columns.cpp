#include "editor/balancelab/views/worth_columns.h"

#include "editor/balancelab/views/report_words.h"
#include "editor/models/entry_table_model.h"

namespace espalier::editor {
namespace {

constexpr auto withPath = "bestWith";
constexpr auto withoutPath = "bestWithout";
constexpr auto worthPath = "worth";

Cell findingCell(const LabReport& report, const balance::SkillStudy::Finding& finding)
{
    return {.text = ReportWords(report).finding(finding),
            .tone = finding.value ? Cell::Tone::Normal : Cell::Tone::Muted,
            .number = finding.value};
}

Cell withCell(const LabReport& report, int skill)
{
    return findingCell(report, report.skills.skills[skill].with);
}

Cell withoutCell(const LabReport& report, int skill)
{
    return findingCell(report, report.skills.skills[skill].without);
}

Cell worthCell(const LabReport& report, int skill)
{
    const std::optional<LabReport::Worth> worth = report.worthOf(skill);
    return worth ? Cell{.text = ReportWords(report).worth(*worth), .number = worth->amount} : Cell();
}

} // namespace

void showWorthColumns(EntryTableModel& skills, const LabReportPointer& report, bool isCurrent)
{
    if (!report) {
        for (const char* path : {withPath, withoutPath, worthPath})
            skills.hideColumn(path);
        return;
    }
    const auto show = [&](const char* path, const QString& title, const QString& help,
                          Cell (*cellOf)(const LabReport&, int)) {
        // The table may be an edit ahead of the report.
        const auto compute = [report, isCurrent, cellOf](const content::Content& content, int entry) {
            const int skill = report->content().find(content::Kind::Skill, content.skills[entry].id);
            if (skill == content::none || report->skills.skills.empty())
                return Cell();
            Cell cell = cellOf(*report, skill);
            if (!isCurrent)
                cell.tone = Cell::Tone::Muted;
            return cell;
        };
        skills.showColumn({path, title, help.arg(ReportWords(*report).statName()), compute}, "effects.*");
    };
    show(withPath, ReportWords::tr("Best with"), ReportWords::tr("The most %1 in a build that has the skill"),
         withCell);
    show(withoutPath, ReportWords::tr("Best without"), ReportWords::tr("The most %1 in a build that lacks the skill"),
         withoutCell);
    show(worthPath, ReportWords::tr("Worth"),
         ReportWords::tr("The most %1 with the skill, less the most without it. Below 0, no best build takes it"),
         worthCell);
}

} // namespace espalier::editor
