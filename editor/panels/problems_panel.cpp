#include "editor/panels/problems_panel.h"

#include "editor/document/document.h"
#include "editor/models/base/cell_filter.h"
#include "editor/models/plain_text.h"
#include "editor/models/problems_model.h"
#include "editor/panels/editors/mending_popup.h"
#include "editor/panels/views/view_actions.h"
#include "editor/panels/views/view_support.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QTreeView>

namespace espalier::editor {

ProblemsPanel::ProblemsPanel(Document& document, QWidget* parent)
    : Panel(parent), m_model(new ProblemsModel(document, this)), m_filter(new CellFilter(*m_model, {}, this)),
      m_view(new QTreeView(this)), m_detail(makeFootnote(1)), m_commands(new ViewActions(*m_view))
{
    dressTree(*m_view, tr("Problems"));
    m_view->setRootIsDecorated(false);
    m_view->setModel(m_filter);
    restWhileHidden(*m_view, *m_model);
    showWhenEmpty(*m_view,
                  [this] { return m_model->rowCount() == 0 ? tr("No problems") : tr("No problem has such words."); });

    QHeaderView* header = m_view->header();
    // Columns are fitted to the visible rows. A scroll bar would hide one, and could then flicker on and off.
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header->setStretchLastSection(false);
    header->setMinimumSectionSize(0);
    header->setResizeContentsPrecision(0);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(ProblemsModel::MessageColumn, QHeaderView::Stretch);

    QLineEdit* query = makeFilterBox(tr("Filter the problems"));
    connect(query, &QLineEdit::textChanged, m_filter, &CellFilter::setQuery);
    connect(m_view, &QTreeView::clicked, this,
            [this](const QModelIndex& index) { followClick(m_filter->mapToSource(index)); });
    connect(m_view, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
        if (index.column() == ProblemsModel::MessageColumn)
            goTo(m_filter->mapToSource(index));
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ProblemsPanel::showDetail);
    connect(m_model, &KeyedModel::updated, this, &ProblemsPanel::showDetail);
    connect(m_model, &ProblemsModel::choiceNeeded, this, &ProblemsPanel::offerChoices);

    addCommands();
    arrange(query, {}, m_view);
    layout()->addWidget(m_detail);
    // The dock is often short, so the filter box shows only for a long list.
    const auto offerFilter = [this, query] { query->setVisible(m_model->rowCount() > 8 || !query->text().isEmpty()); };
    connect(m_model, &KeyedModel::updated, this, offerFilter);
    offerFilter();
    showDetail();
}

void ProblemsPanel::addCommands()
{
    const auto current = [this] { return m_commands->current(); };
    const auto any = [=] { return current().isValid(); };
    m_commands->add("goToProblem", tr("&Go To"), {Qt::Key_Return, Qt::Key_Enter}, [=, this] { goTo(current()); }, any);
    m_commands->addOpenSource(*m_model);
    connect(m_commands, &ViewActions::sourceRequested, this, &Panel::sourceRequested);
    m_commands->addSeparator();
    m_commands->add(
        "fixProblem", tr("&Fix"), {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Period},
        [=, this] { m_model->fix(current()); }, [=, this] { return m_model->canFix(current()); });
    m_commands->add(
        "mendProblem", tr("&Replace or Remove…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Return},
        [=, this] { m_model->choose(current()); }, [=, this] { return m_model->canChoose(current()); });
    m_commands->add(
        "dropPatch", tr("&Drop the Patch"), {}, [=, this] { m_model->drop(current()); },
        [=, this] { return m_model->canDrop(current()); });
    m_commands->add(
        "playProblem", tr("&Play the Keys"), {Qt::Key_Space},
        [=, this] { Q_EMIT playRequested(m_model->problemAt(current()).press); },
        [=, this] { return any() && !m_model->problemAt(current()).press.empty(); });
    m_commands->add(
        "silenceProblem", tr("&Silence This Warning Here"), {}, [=, this] { m_model->silence(current()); },
        [=, this] { return m_model->canSilence(current()); });
    m_commands->addSeparator();
    m_commands->add(
        "copy", tr("&Copy"), QKeySequence::keyBindings(QKeySequence::Copy),
        [=, this] { QGuiApplication::clipboard()->setText(toQString(content::toLine(m_model->problemAt(current())))); },
        any);
}

void ProblemsPanel::followClick(const QModelIndex& index)
{
    const bool remedy = index.column() == ProblemsModel::RemedyColumn;
    const auto location = m_model->locationAt(index);
    if (remedy && m_model->canFix(index))
        m_model->fix(index);
    else if (index.column() == ProblemsModel::OtherRemedyColumn && m_model->canChoose(index))
        m_model->choose(index);
    else if (index.column() == ProblemsModel::OtherRemedyColumn && m_model->canDrop(index))
        m_model->drop(index);
    else if (remedy && !m_model->problemAt(index).press.empty())
        Q_EMIT playRequested(m_model->problemAt(index).press);
    else if (index.column() == ProblemsModel::PlaceColumn && location)
        Q_EMIT sourceRequested(*location);
    else if (m_model->targetAt(index))
        goTo(index);
}

void ProblemsPanel::offerChoices(const QModelIndex& index, const edit::BrokenReference& broken)
{
    const QRect cell = m_view->visualRect(m_filter->mapFromSource(index.siblingAtColumn(ProblemsModel::RemedyColumn)));
    auto* popup = new MendingPopup(m_model->document(), broken, m_view);
    popup->hangFrom({m_view->viewport()->mapToGlobal(cell.topLeft()), cell.size()});
    popup->show();
    popup->setFocus();
}

void ProblemsPanel::goTo(const QModelIndex& index)
{
    if (const auto target = m_model->targetAt(index))
        m_model->document().selection().reveal(*target);
    else if (const auto location = m_model->locationAt(index))
        Q_EMIT sourceRequested(*location);
}

// Only for a message that its row cannot show whole.
void ProblemsPanel::showDetail()
{
    const QModelIndex current = m_commands->current();
    const bool chosen = current.isValid() && m_view->selectionModel()->hasSelection();
    const QString message =
        chosen ? current.siblingAtColumn(ProblemsModel::MessageColumn).data().toString() : QString();
    const int room = m_view->columnWidth(ProblemsModel::MessageColumn) - 2 * Cell::iconSide;
    constexpr qsizetype longest = 400;
    m_detail->setText(message.size() > longest ? message.left(longest) + u'…' : message);
    m_detail->setVisible(chosen && fontMetrics().horizontalAdvance(message) > room);
}

} // namespace espalier::editor
