#include "editor/comparison/changes_panel.h"

#include "editor/comparison/changes_model.h"
#include "editor/models/base/cell_filter.h"
#include "editor/panels/views/view_actions.h"
#include "editor/panels/views/view_support.h"

#include <QEvent>
#include <QHeaderView>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeView>

namespace espalier::editor {

ChangesPanel::ChangesPanel(QAction& stop)
    : Panel(nullptr), m_model(new ChangesModel(this)), m_view(new QTreeView(this)), m_caveat(makeFootnote(1))
{
    auto* filter = new CellFilter(*m_model, {}, this);
    dressTree(*m_view, tr("Changes"));
    m_view->setRootIsDecorated(false);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setModel(filter);
    const int letter = fontMetrics().averageCharWidth();
    m_view->setColumnWidth(ChangesModel::ChangeColumn, 24 * letter);
    m_view->setColumnWidth(ChangesModel::NameColumn, 26 * letter);
    restWhileHidden(*m_view, *m_model);
    showWhenEmpty(*m_view, [this] { return m_model->rowCount() == 0 ? m_emptyNote : tr("No change has such words."); });

    QLineEdit* query = makeFilterBox(tr("Filter the changes"));
    connect(query, &QLineEdit::textChanged, filter, &CellFilter::setQuery);
    connect(m_view, &QTreeView::clicked, this,
            [this, filter](const QModelIndex& at) { goTo(filter->mapToSource(at)); });
    auto* commands = new ViewActions(*m_view);
    commands->add(
        "goToChange", tr("&Go To"), {Qt::Key_Return, Qt::Key_Enter}, [this, commands] { goTo(commands->current()); },
        [this, commands] { return m_model->targetAt(commands->current()).has_value(); });

    arrange(query, {makeButton(&stop)}, m_view);
    layout()->addWidget(m_caveat);
}

void ChangesPanel::setComparison(const ComparisonPointer& comparison)
{
    m_emptyNote = comparison->isReady ? tr("No changes since %1").arg(comparison->title) : tr("Working…");
    m_model->setComparison(comparison);

    QStringList caveats;
    if (!comparison->isWhole)
        caveats += tr("Part of a mod cannot be read, so its entries may wrongly show as added or removed.");
    if (const int unplayed = comparison->difference.unplayedBuilds; unplayed > 0)
        caveats += tr("Replaying all builds would take too long, so %1 were left out.").arg(unplayed);
    m_caveat->setText(caveats.join(u' '));
    m_caveat->setHidden(caveats.isEmpty());
    // The note on an empty list may have changed, though no row has.
    m_view->viewport()->update();
}

void ChangesPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        m_model->recolor();
    Panel::changeEvent(event);
}

void ChangesPanel::goTo(const QModelIndex& index)
{
    if (const std::optional<content::Target> target = m_model->targetAt(index))
        Q_EMIT entryRequested(*target);
}

} // namespace espalier::editor
