#include "editor/balancelab/views/build_view.h"

#include "editor/balancelab/views/figure_list.h"
#include "editor/balancelab/views/report_words.h"
#include "editor/document/document.h"
#include "editor/models/plain_text.h"
#include "model/check/builds/recording.h"
#include "model/edit/entries/new_entries.h"
#include "model/progress/saved_progress.h"
#include "model/stats/build_code.h"
#include "model/stats/sheet.h"
#include "model/stats/stat_text.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

#include <algorithm>
#include <cmath>

namespace espalier::editor {
namespace {

/// What the earlier report found for the same points; null if it did not look.
const balance::BestBuild* earlierBuild(const LabReport& earlier, const LabReport& report, int point)
{
    if (point < 0)
        return &earlier.best;
    for (int other = 0; other < std::ssize(earlier.curve.points); ++other) {
        if (earlier.spentAt(other) == report.spentAt(point))
            return &earlier.curve.points[other].best;
    }
    return nullptr;
}

} // namespace

BuildView::BuildView(Document& document, QWidget* parent)
    : Panel(parent), m_document(document), m_headline(makeLabel()), m_verdict(makeLabel()),
      m_tabs(new QTabWidget(this)), m_skills(new FigureList(tr("Skills of the build"))),
      m_stats(new FigureList(tr("Stats of the build")))
{
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(1.2 * fontInfo().pointSizeF());
    m_headline->setFont(large);
    m_headline->setObjectName(QStringLiteral("buildHeadline"));
    m_verdict->setObjectName(QStringLiteral("buildVerdict"));
    m_headline->setWordWrap(true);
    m_verdict->setWordWrap(true);
    m_tabs->setDocumentMode(true);
    m_tabs->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_tabs->setMinimumHeight(4 * fontMetrics().height());
    m_tabs->setAccessibleName(tr("The build"));
    m_tabs->tabBar()->setAccessibleName(tr("Pages of the build"));
    m_tabs->addTab(m_skills, tr("Takes"));
    m_tabs->addTab(m_stats, tr("Its Stats"));
    m_skills->setHeaderHidden(true);
    m_stats->setHeaderHidden(true);
    connect(m_skills, &FigureList::skillChosen, this,
            [this](const std::string& id) { m_document.selection().reveal({content::Kind::Skill, id}); });

    auto* commands = new QHBoxLayout;
    commands->setSpacing(0);
    commands->addWidget(addCommand("saveBuild", tr("Save…"), tr("Save it as a build of the mod"), &BuildView::save));
    commands->addWidget(addCommand("copyBuildCode", tr("Copy Code"), tr("Copy its build code"), &BuildView::copyCode));
    commands->addWidget(
        addCommand("selectBuild", tr("Select"), tr("Select its skills on the canvas"), &BuildView::select));
    commands->addWidget(addCommand("playBuild", tr("Play"), tr("Give it to the preview's player"), &BuildView::play));
    commands->addStretch(1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_headline);
    column->addWidget(m_verdict);
    column->addWidget(m_tabs, 1);
    column->addLayout(commands);
    showBuild(nullptr, -1, nullptr, false);
}

QToolButton* BuildView::addCommand(const char* name, const QString& text, const QString& toolTip,
                                   void (BuildView::*act)())
{
    auto* action = new QAction(text, this);
    action->setObjectName(QString::fromLatin1(name));
    action->setIconText(text);
    action->setToolTip(toolTip);
    connect(action, &QAction::triggered, this, act);
    addAction(action);
    return makeButton(action);
}

const balance::BestBuild* BuildView::build() const
{
    if (!m_report)
        return nullptr;
    const balance::BestBuild& build = m_point < 0 ? m_report->best : m_report->curve.points[m_point].best;
    return build.value ? &build : nullptr;
}

void BuildView::showBuild(LabReportPointer report, int point, const LabReportPointer& previous, bool isCurrent)
{
    m_report = std::move(report);
    m_point = point;
    for (QAction* action : actions())
        action->setEnabled(isCurrent && build());
    m_headline->setForegroundRole(isCurrent ? QPalette::WindowText : QPalette::PlaceholderText);
    m_verdict->setForegroundRole(m_headline->foregroundRole());
    if (!build()) {
        const bool hasFailed = m_report && !m_report->failure.empty();
        m_headline->setText(hasFailed ? tr("No search is possible") : tr("No build yet"));
        m_verdict->setText(hasFailed ? toQString(m_report->failure) : QString());
        m_skills->setRows({});
        m_stats->setRows({});
        return;
    }
    const ReportWords words(*m_report);
    m_headline->setText(tr("%1: %2").arg(words.statName(), words.value(*build()->value)));
    m_verdict->setText(verdict(previous));
    fillLists();
}

QString BuildView::verdict(const LabReportPointer& previous) const
{
    const ReportWords words(*m_report);
    QStringList sentences;
    if (m_point >= 0)
        sentences.append(
            tr("With %2 limited to %1.").arg(m_report->spentAt(m_point)).arg(toQString(m_report->setup.chartedPool)));
    sentences.append(words.certainty(*build()));
    const balance::BestBuild* earlier = previous ? earlierBuild(*previous, *m_report, m_point) : nullptr;
    // Without proofs, a difference may be the search's and not the edit's.
    const std::optional<double> before =
        earlier && earlier->isProved && build()->isProved ? earlier->value : std::nullopt;
    if (before && std::abs(*build()->value - *before) > balance::relativeTolerance * std::abs(*before))
        sentences.append(tr("It was %1 before the edit.").arg(words.value(*before)));
    return sentences.join(u' ');
}

void BuildView::fillLists()
{
    const content::Content& content = m_report->content();
    std::vector<FigureList::Row> rows;
    for (const auto& [index, name, rank] : ReportWords(*m_report).skillsOf(*build())) {
        const content::Skill& skill = content.skills[index];
        rows.push_back({name, skill.ranks > 1 ? tr("%1/%2").arg(rank).arg(skill.ranks) : QString(), skill.id});
    }
    m_skills->setRows(rows);

    const stats::Sheet before(*m_report->start);
    const stats::Sheet after(m_report->playerWith(*build()));
    rows.clear();
    for (int index = 0; index < std::ssize(content.stats); ++index) {
        const content::Stat& stat = content.stats[index];
        QString figure = toQString(stats::valueText(stat, after[index]));
        if (after[index] != before[index])
            figure = tr("%1 → %2").arg(toQString(stats::valueText(stat, before[index])), figure);
        rows.push_back({toQString(stat.name).simplified(), figure});
    }
    m_stats->setRows(rows);
}

void BuildView::save()
{
    // The search goes on behind the dialog, so the build is taken now.
    askText(tr("Save Build"), tr("The name of the build:"), tr("Best %1").arg(ReportWords(*m_report).statName()),
            [this, player = m_report->playerWith(*build())](const QString& typed) {
                saveAs(typed.simplified().isEmpty() ? tr("Build") : typed.simplified(), player);
            });
}

void BuildView::saveAs(const QString& name, const progress::Progress& player)
{
    const edit::Snapshot& snapshot = m_document.snapshot();
    const check::Recording recording(progress::carryOver(player, snapshot.sharedContent()), snapshot.editedMod());
    const content::Value fields =
        content::Value::ofMap({}).with("have", recording.have()).with("take", recording.take());
    const Result<edit::Added> added = edit::addNamed(snapshot, content::Kind::Build, name.toStdString(), fields);
    if (!m_document.apply(tr("Save Build"), edit::snapshotOf(added)))
        return;
    Q_EMIT notice(recording.ranksLeftOut() == 0
                      ? tr("%1 is now one of the mod's builds.").arg(name)
                      : tr("Saved %1 without %2 of its ranks, which a build of this mod cannot buy.")
                            .arg(name, QString::number(recording.ranksLeftOut())));
}

void BuildView::copyCode()
{
    QGuiApplication::clipboard()->setText(toQString(stats::buildCodeOf(m_report->playerWith(*build()))));
    Q_EMIT notice(tr("The build's code is on the clipboard."));
}

void BuildView::select()
{
    std::vector<content::Target> skills;
    for (const ReportWords::Taken& taken : ReportWords(*m_report).skillsOf(*build()))
        skills.push_back({content::Kind::Skill, m_report->content().skills[taken.skill].id});
    m_document.selection().set(std::move(skills));
}

void BuildView::play()
{
    Q_EMIT playRequested(m_report->playerWith(*build()));
}

} // namespace espalier::editor
