#include "editor/balancelab/balance_lab.h"

#include "editor/balancelab/views/build_view.h"
#include "editor/balancelab/views/figure_list.h"
#include "editor/balancelab/views/power_chart.h"
#include "editor/balancelab/views/report_words.h"
#include "editor/balancelab/views/setup_form.h"
#include "editor/balancelab/views/worth_columns.h"
#include "editor/document/document.h"
#include "editor/models/balance_model.h"
#include "editor/panels/balance_panel.h"
#include "editor/panels/balance_workspace.h"
#include "editor/panels/views/view_support.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>

namespace espalier::editor {
namespace {

QSplitter* splitterOf(Qt::Orientation orientation, const QList<QWidget*>& panes, int growing)
{
    auto* splitter = new QSplitter(orientation);
    for (QWidget* pane : panes)
        splitter->addWidget(pane);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(growing, 1);
    return splitter;
}

std::vector<FigureList::Row> rowsOf(const LabReport& report, const std::vector<LabReport::Worth>& worths)
{
    const ReportWords words(report);
    std::vector<FigureList::Row> rows;
    rows.reserve(worths.size());
    for (const LabReport::Worth& worth : worths)
        rows.push_back({words.skillName(worth.skill), words.worth(worth), report.content().skills[worth.skill].id});
    return rows;
}

} // namespace

BalanceLab::BalanceLab(Document& document, BalanceWorkspace& workspace, QWidget* tree)
    : Panel(nullptr), m_document(document), m_workspace(workspace), m_runner(document),
      m_build(new BuildView(document)), m_chart(new PowerChart),
      m_mustHaves(makeVerdictList(tr("Must-haves"), tr("Skills that the best build cannot do without, and by how "
                                                       "much it beats the best that lacks them"))),
      m_traps(makeVerdictList(
          tr("Traps"), tr("Skills that affect the stat but that no best build takes, and what taking them loses")))
{
    setObjectName(QStringLiteral("balanceLab"));
    QSplitter* upper = splitterOf(Qt::Horizontal, {makeSidebar(), tree}, 1);
    QSplitter* lower = splitterOf(Qt::Horizontal, {m_chart, m_mustHaves, m_traps}, 0);
    QSplitter* whole = splitterOf(Qt::Vertical, {upper, lower}, 0);
    whole->setStretchFactor(1, 1);
    whole->setSizes({2000, 1000});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(whole);
    setFocusProxy(m_run);

    connect(&m_runner, &LabRunner::reportChanged, this, &BalanceLab::showReport);
    connect(&m_runner, &LabRunner::busyChanged, this, &BalanceLab::showProgress);
    connect(m_build, &BuildView::playRequested, this, &BalanceLab::playRequested);
    connect(m_build, &BuildView::notice, this, &BalanceLab::notice);
    connect(m_chart, &PowerChart::picked, this, [this](int point) {
        const LabReport& report = *m_runner.report();
        const bool isLast = point + 1 == std::ssize(report.curve.points);
        m_pickedSpending = isLast ? std::nullopt : std::optional(report.spentAt(point));
        showBuild();
    });
    workspace.addPage(this, tr("Lab"), [](const content::Content& content) { return !content.stats.empty(); });
    addHint();
    showProgress();
}

QWidget* BalanceLab::makeSidebar()
{
    auto* form = new SetupForm(m_runner);
    m_run = new QPushButton;
    m_run->setObjectName(QStringLiteral("runLab"));
    connect(m_run, &QPushButton::clicked, this, [this] {
        if (m_runner.isBusy()) {
            m_runner.cancel();
            return;
        }
        m_pickedSpending.reset();
        showBuild();
        m_runner.start();
    });
    m_progress = new QProgressBar;
    m_progress->setAccessibleName(tr("The share of the lab's searches that are proved"));
    m_progress->setToolTip(m_progress->accessibleName());
    m_progress->setTextVisible(false);
    m_progress->setMaximumHeight(8);
    m_progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_status = makeLabel();
    m_status->setObjectName(QStringLiteral("labStatus"));
    m_status->setForegroundRole(QPalette::PlaceholderText);

    auto* state = new QVBoxLayout;
    state->setSpacing(0);
    state->addWidget(m_status);
    state->addWidget(m_progress);
    auto* running = new QHBoxLayout;
    running->addWidget(m_run);
    running->addLayout(state, 1);
    auto* sidebar = new QWidget;
    auto* column = new QVBoxLayout(sidebar);
    column->setContentsMargins(8, 8, 8, 4);
    column->addWidget(form);
    column->addLayout(running);
    column->addWidget(m_build, 1);
    return sidebar;
}

FigureList* BalanceLab::makeVerdictList(const QString& title, const QString& help)
{
    auto* list = new FigureList(title);
    list->headerItem()->setText(1, tr("Worth"));
    list->headerItem()->setToolTip(0, help);
    showWhenEmpty(*list, [this] {
        const LabReportPointer& report = m_runner.report();
        return report && report->areSkillsProved() ? tr("None") : QString();
    });
    connect(list, &FigureList::skillChosen, this, [this](const std::string& id) {
        if (m_document.content().find(content::Kind::Skill, id) != content::none)
            m_document.selection().reveal({content::Kind::Skill, id});
    });
    return list;
}

void BalanceLab::addHint()
{
    QLabel* hint = makeFootnote(1);
    hint->setObjectName(QStringLiteral("labHint"));
    hint->setForegroundRole(QPalette::PlaceholderText);
    hint->setText(
        tr("To find the strongest build, add a stat (Edit › Add Entry › Stat) and give skills effects on it."));
    m_workspace.skills().layout()->addWidget(hint);
    const auto offer = [this, hint] { hint->setVisible(m_document.content().stats.empty()); };
    connect(&m_document, &Document::contentChanged, hint, offer);
    offer();
}

void BalanceLab::showEvent(QShowEvent* /*event*/)
{
    m_workspace.installEventFilter(this);
    m_runner.setAwake(true);
}

bool BalanceLab::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // A window that is only minimised goes on searching.
    if ((event->type() == QEvent::Show || event->type() == QEvent::Hide) && !event->spontaneous())
        m_runner.setAwake(event->type() == QEvent::Show);
    return false;
}

Heat BalanceLab::heat() const
{
    const LabReportPointer& report = m_runner.report();
    if (!report)
        return {};
    Heat heat{.title = tr("Worth in %1").arg(ReportWords(*report).statName()), .isAroundZero = true};
    for (int skill = 0; skill < std::ssize(report->content().skills); ++skill) {
        if (const std::optional<LabReport::Worth> worth = report->worthOf(skill))
            heat.values[report->content().skills[skill].id] = worth->amount;
    }
    return heat;
}

void BalanceLab::showReport()
{
    const LabReportPointer& report = m_runner.report();
    m_chart->setReports(report, m_runner.previous());
    m_mustHaves->setRows(report ? rowsOf(*report, report->mustHaves()) : std::vector<FigureList::Row>());
    m_traps->setRows(report ? rowsOf(*report, report->traps()) : std::vector<FigureList::Row>());
    showWorthColumns(m_workspace.skills().model(), report, m_runner.isCurrent());
    showBuild();
    showProgress();
    Q_EMIT heatChanged();
}

void BalanceLab::showBuild()
{
    const LabReportPointer& report = m_runner.report();
    const int count = report ? static_cast<int>(report->curve.points.size()) : 0;
    int picked = -1;
    for (int point = 0; point + 1 < count; ++point) {
        if (report->spentAt(point) == m_pickedSpending)
            picked = point;
    }
    m_chart->setMarked(picked < 0 ? count - 1 : picked);
    m_build->showBuild(report, picked, m_runner.previous(), m_runner.isCurrent());
}

void BalanceLab::showProgress()
{
    const LabReport* report = m_runner.isCurrent() ? m_runner.report().get() : nullptr;
    const int percent = report ? static_cast<int>(100 * report->provedShare()) : 0;
    const bool isBusy = m_runner.isBusy();
    m_run->setText(isBusy ? tr("Cancel") : tr("Best Build"));
    m_progress->setValue(percent);
    m_progress->setVisible(isBusy);
    if (isBusy)
        m_status->setText(report ? tr("Searching: %1% proved").arg(percent) : tr("Searching…"));
    else if (report && report->isComplete())
        m_status->setText(report->failure.empty() ? tr("All is proved") : QString());
    else
        m_status->setText(report ? tr("Stopped: %1% proved").arg(percent) : tr("Stopped"));
}

} // namespace espalier::editor
