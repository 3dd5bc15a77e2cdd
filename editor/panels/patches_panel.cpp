#include "editor/panels/patches_panel.h"

#include "editor/document/document.h"
#include "editor/models/base/cell_filter.h"
#include "editor/models/patches_model.h"
#include "editor/panels/views/view_actions.h"
#include "editor/panels/views/view_support.h"

#include <QAction>
#include <QHeaderView>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeView>

namespace espalier::editor {

PatchesPanel::PatchesPanel(Document& document, QWidget* parent)
    : Panel(parent), m_model(new PatchesModel(document, this)), m_filter(new CellFilter(*m_model, {}, this)),
      m_view(new QTreeView(this))
{
    dressTree(*m_view, tr("Patches"));
    m_view->setRootIsDecorated(false);
    m_view->setHeaderHidden(false);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setModel(m_filter);
    m_view->header()->setSectionResizeMode(QHeaderView::Stretch);
    restWhileHidden(*m_view, *m_model);
    showWhenEmpty(*m_view, [this] {
        if (!m_model->isListed())
            return QString();
        return m_model->rowCount() == 0 ? tr("No patches of other mods") : tr("No patch has such words.");
    });

    QLineEdit* query = makeFilterBox(tr("Filter the patches"));
    connect(query, &QLineEdit::textChanged, m_filter, &CellFilter::setQuery);
    connect(m_view, &QTreeView::clicked, this,
            [this](const QModelIndex& index) { goTo(m_filter->mapToSource(index)); });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_model->isUpdating())
            followRows();
    });
    connect(m_model, &KeyedModel::updated, this, &PatchesPanel::followRows);

    addCommands();
    arrange(query, {makeButton(m_keep), makeButton(m_drop), makeButton(m_keepAll)}, m_view);
    followRows();
}

void PatchesPanel::addCommands()
{
    auto* commands = new ViewActions(*m_view);
    commands->add(
        "goToPatch", tr("&Go To"), {Qt::Key_Return, Qt::Key_Enter}, [this, commands] { goTo(commands->current()); },
        [this, commands] { return m_model->targetAt(commands->current()).has_value(); });
    commands->addOpenSource(*m_model);
    connect(commands, &ViewActions::sourceRequested, this, &Panel::sourceRequested);
    commands->addSeparator();

    m_keep = commands->add("keepPatch", tr("&Keep"), {Qt::CTRL | Qt::Key_Return}, [this] {
        const QModelIndexList rows = selectedChangedRows();
        keepPatches(m_model->document(), m_model->filterFor(rows), static_cast<int>(rows.size()));
    });
    m_keep->setToolTip(tr("Keep the selected patches, and accept what the base has now"));
    m_drop = commands->add("dropPatch", tr("&Drop"), {Qt::Key_Delete}, [this] {
        const QModelIndexList rows = selectedRows();
        dropPatches(m_model->document(), m_model->filterFor(rows), static_cast<int>(rows.size()));
    });
    m_drop->setToolTip(tr("Take the selected patches out, so that the base's values count"));
    m_keepAll = commands->add("keepAllPatches", tr("Keep &All"), {}, [this] {
        keepPatches(m_model->document(), &check::ListedPatch::hasChanged, m_model->changedCount());
    });
    m_keepAll->setToolTip(tr("Keep every patch whose base has changed"));
}

void PatchesPanel::followRows()
{
    const bool anyChanged = m_model->changedCount() > 0;
    m_view->setColumnHidden(PatchesModel::WasColumn, !anyChanged);
    m_keep->setEnabled(!selectedChangedRows().isEmpty());
    m_drop->setEnabled(m_view->selectionModel()->hasSelection());
    m_keepAll->setEnabled(anyChanged);
}

QModelIndexList PatchesPanel::selectedRows() const
{
    QModelIndexList rows;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        for (int row = range.top(); range.left() == 0 && row <= range.bottom(); ++row)
            rows << m_filter->mapToSource(m_filter->index(row, 0));
    }
    return rows;
}

QModelIndexList PatchesPanel::selectedChangedRows() const
{
    QModelIndexList rows = selectedRows();
    rows.removeIf([this](const QModelIndex& row) { return !m_model->patchAt(row).hasChanged(); });
    return rows;
}

void PatchesPanel::goTo(const QModelIndex& index)
{
    if (const auto target = m_model->targetAt(index))
        m_model->document().selection().reveal(*target);
}

} // namespace espalier::editor
