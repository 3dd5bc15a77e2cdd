#include "editor/panels/views/inspector_view.h"

#include "editor/models/inspector_model.h"
#include "editor/models/plain_text.h"
#include "editor/panels/editors/field_delegate.h"
#include "editor/panels/views/view_actions.h"
#include "editor/panels/views/view_support.h"
#include "qml/shared/theme.h"

#include <QHeaderView>
#include <QMenu>
#include <QPainter>

#include <ranges>

namespace espalier::editor {

InspectorView::InspectorView(InspectorModel& fields, QWidget* parent) : EditingView(parent), m_fields(fields)
{
    dressTree(*this, tr("Fields"));
    setItemDelegate(new FieldDelegate(*this, fields, FieldDelegate::Pace::EveryKey, [this](FieldEditor::Move move) {
        using enum FieldEditor::Move;
        return move == Next || move == Previous ? moveCursor(move == Next ? MoveDown : MoveUp, {}) : QModelIndex();
    }));
    setEditTriggers(AnyKeyPressed);
    setExpandsOnDoubleClick(false);
    setIndentation(0);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setModel(&fields);
    restWhileHidden(*this, fields);
    openHeadings(0, fields.rowCount() - 1);

    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(Cell::iconSide);
    header()->setSectionResizeMode(InspectorModel::ValueColumn, QHeaderView::Stretch);
    header()->resizeSection(InspectorModel::RevertColumn, Cell::iconSide + 6);

    connect(this, &QTreeView::clicked, this, &InspectorView::followClick);
    connect(&fields, &InspectorModel::subjectAboutToChange, this, &InspectorView::closeOpenEditor);
    connect(
        &fields, &InspectorModel::dataKeyAdded, this,
        [this](const QString& path) { openEditor(m_fields.valueIndex(path.toStdString())); }, Qt::QueuedConnection);
    addCommands();
}

void InspectorView::addCommands()
{
    auto* commands = new ViewActions(*this);
    const auto label = [this] { return currentIndex().siblingAtColumn(InspectorModel::LabelColumn); };
    commands->add(
        "editField", tr("&Edit"), {Qt::Key_Return, Qt::Key_Enter, Qt::Key_F2},
        [this] { followClick(editedCell(currentIndex())); },
        [this] {
            return editedCell(currentIndex()).flags().testFlag(Qt::ItemIsEditable) ||
                   !m_fields.dependentsAt(currentIndex()).empty();
        });
    commands->add(
        "renameField", tr("Re&name Field"), {Qt::SHIFT | Qt::Key_F2}, [=, this] { openEditor(label()); },
        [=, this] { return label().flags().testFlag(Qt::ItemIsEditable) && label() != m_fields.newKeyIndex(); });
    commands->add(
        "revertField", tr("&Reset, Revert or Remove"), {Qt::Key_Delete, Qt::Key_Backspace},
        [this] { m_fields.revertCells({editedCell(currentIndex())}); },
        [this] { return m_fields.canRevert(editedCell(currentIndex())); });
    commands->addSeparator();
    commands->addOpenSource(m_fields);
    connect(commands, &ViewActions::sourceRequested, this, &InspectorView::sourceRequested);
}

QModelIndex InspectorView::editedCell(const QModelIndex& index) const
{
    const QModelIndex label = index.siblingAtColumn(InspectorModel::LabelColumn);
    return label == m_fields.newKeyIndex() ? label : index.siblingAtColumn(InspectorModel::ValueColumn);
}

bool InspectorView::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event)
{
    // A click anywhere in its row ticks a box, in followClick.
    if (event && event->isPointerEvent())
        return false;
    if (trigger != AnyKeyPressed || !index.isValid())
        return EditingView::edit(index, trigger, event);
    setCurrentIndex(editedCell(index));
    return EditingView::edit(currentIndex(), trigger, event);
}

void InspectorView::followClick(const QModelIndex& index)
{
    if (!index.parent().isValid())
        setExpanded(index.siblingAtColumn(0), !isExpanded(index.siblingAtColumn(0)));
    else if (index.column() == InspectorModel::RevertColumn && m_fields.canRevert(editedCell(index)))
        m_fields.revertCells({editedCell(index)});
    else if (const QVariant check = editedCell(index).data(Qt::CheckStateRole); check.isValid())
        m_fields.setData(editedCell(index), check.toInt() == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                         Qt::CheckStateRole);
    else if (!m_fields.dependentsAt(index).empty())
        offerDependents(editedCell(index));
    else
        openEditor(editedCell(index));
}

void InspectorView::offerDependents(const QModelIndex& index)
{
    constexpr int mostListed = 100;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::vector<content::Target> dependents = m_fields.dependentsAt(index);
    for (const content::Target& target : dependents | std::views::take(mostListed)) {
        menu->addAction(plainCaption(m_fields.names().of(target.kind, target.id)), this, [this, target] {
            if (m_fields.document().content().find(target) != content::none)
                m_fields.document().selection().reveal(target);
        });
    }
    menu->popup(viewport()->mapToGlobal(visualRect(index).bottomLeft()));
}

void InspectorView::closeOpenEditor()
{
    if (QWidget* editor = indexWidget(currentIndex()))
        closeEditor(editor, QAbstractItemDelegate::NoHint);
}

void InspectorView::openHeadings(int first, int last)
{
    for (int row = first; row <= last; ++row) {
        setFirstColumnSpanned(row, {}, true);
        expand(m_fields.index(row, 0));
    }
}

void InspectorView::rowsInserted(const QModelIndex& parent, int first, int last)
{
    QTreeView::rowsInserted(parent, first, last);
    if (!parent.isValid())
        openHeadings(first, last);
}

void InspectorView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const painting::Theme& theme = painting::Theme::of(palette());
    const QRect row(0, option.rect.y(), viewport()->width(), option.rect.height());
    const bool isHeading = !index.parent().isValid();
    if (isHeading)
        painter->fillRect(row, palette().window());
    QTreeView::drawRow(painter, option, index);
    if (isHeading) {
        QStyleOption arrow;
        arrow.initFrom(this);
        arrow.rect = QRect(columnViewportPosition(InspectorModel::RevertColumn), row.y(),
                           columnWidth(InspectorModel::RevertColumn), row.height());
        arrow.state |= QStyle::State_Children;
        arrow.state.setFlag(QStyle::State_Open, isExpanded(index));
        style()->drawPrimitive(QStyle::PE_IndicatorBranch, &arrow, painter, this);
    } else {
        painter->fillRect(row.adjusted(0, row.height() - 1, 0, 0), theme.grid);
    }
}

void InspectorView::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    header()->resizeSection(InspectorModel::LabelColumn,
                            std::min(viewport()->width() * 2 / 5, fontMetrics().averageCharWidth() * 24));
}

} // namespace espalier::editor
