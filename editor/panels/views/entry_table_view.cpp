#include "editor/panels/views/entry_table_view.h"

#include "editor/input/icon_files.h"
#include "editor/models/base/cell_filter.h"
#include "editor/panels/editors/scale_popup.h"
#include "editor/panels/views/selection_link.h"
#include "editor/panels/views/view_actions.h"

#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>

namespace espalier::editor {

EntryTableView::EntryTableView(EntryTableModel& entries, Order order, QWidget* parent)
    : SheetView(entries,
                entries.kind() == content::Kind::Skill ? std::vector<std::string>{"name", "discipline"}
                                                       : std::vector<std::string>(),
                parent),
      m_entries(entries)
{
    commands().addSeparator();
    commands().add(
        "revertCells", tr("&Reset or Revert"), {Qt::CTRL | Qt::Key_Backspace},
        [this] { m_entries.revertCells(selectedCells()); },
        [this] {
            return std::ranges::any_of(selectedCells(), [this](auto cell) { return m_entries.canRevert(cell); });
        });
    commands().add(
        "scaleCells", tr("Sca&le…"), {}, [this] { askToScale(QStringLiteral("*")); },
        [this] { return !scalableCells().isEmpty(); });
    commands().add(
        "deleteRows", tr("Delete Ro&ws"), {Qt::CTRL | Qt::Key_Delete},
        [this] { m_entries.removeEntries(link().chosen()); }, [this] { return selectionModel()->hasSelection(); });
    commands().addSeparator();
    if (order == Order::Sortable)
        makeSortable();
    else
        makeDraggable();

    acceptIconDrops(*viewport(), entries.document(), [this](QPoint position) {
        const auto target = m_entries.targetAt(filter().mapToSource(indexAt(position)));
        return target ? std::vector{*target} : std::vector<content::Target>();
    });
}

void EntryTableView::makeDraggable()
{
    QHeaderView* numbers = verticalHeader();
    numbers->show();
    numbers->setSectionsMovable(true);
    numbers->setDefaultAlignment(Qt::AlignCenter);
    numbers->setMinimumWidth(fontMetrics().height() * 2);
    numbers->viewport()->setCursor(Qt::OpenHandCursor);
    numbers->setToolTip(tr("Drag to reorder"));
    // The header only reports the drag. The rows move when the content does.
    connect(numbers, &QHeaderView::sectionMoved, this, [this, numbers](int row, int from, int to) {
        if (row != from)
            return;
        numbers->moveSection(to, from);
        moveRow(from, to);
    });

    for (const int step : {-1, 1}) {
        commands().add(
            step < 0 ? "moveUp" : "moveDown", step < 0 ? tr("Move &Up") : tr("Move D&own"),
            {Qt::ALT | (step < 0 ? Qt::Key_Up : Qt::Key_Down)},
            [this, step] { moveRow(currentIndex().row(), currentIndex().row() + step); },
            [this, step] { return currentIndex().siblingAtRow(currentIndex().row() + step).isValid(); });
    }
}

void EntryTableView::moveRow(int from, int to)
{
    const auto inModel = [this](int row) { return filter().mapToSource(filter().index(row, 0)).row(); };
    m_entries.moveEntry(inModel(from), inModel(to) + (to > from ? 1 : 0));
}

QModelIndex EntryTableView::indexOf(const content::Target& target, std::string_view path) const
{
    return filter().mapFromSource(m_entries.rowOf(target).siblingAtColumn(m_entries.columnOf(path)));
}

void EntryTableView::editField(const content::Target& target, std::string_view path)
{
    m_entries.catchUp();
    const QModelIndex cell = indexOf(target, path);
    if (!cell.isValid())
        return;
    setFocus();
    openEditor(cell);
}

bool EntryTableView::hasWholeRowsSelected() const
{
    return std::ranges::all_of(selectionModel()->selection(), [this](const QItemSelectionRange& range) {
        return range.width() == model()->columnCount();
    });
}

QModelIndexList EntryTableView::scalableCells() const
{
    QModelIndexList cells = selectedCells();
    cells.removeIf([this, isOneColumn = hasWholeRowsSelected()](const QModelIndex& cell) {
        return (isOneColumn && cell.column() != currentIndex().column()) || !m_entries.canScale(cell);
    });
    return cells;
}

void EntryTableView::askToScale(const QString& typed)
{
    auto* popup = new ScalePopup(
        scalableCells().size(), typed, [this](const QString& text) { return m_entries.scale(scalableCells(), text); },
        this);
    const QRect cell = visualRect(currentIndex());
    popup->hangFrom({viewport()->mapToGlobal(cell.topLeft()), cell.size()});
    popup->show();
    popup->setFocus();
}

void EntryTableView::keyPressEvent(QKeyEvent* event)
{
    const bool isSign = event->text().size() == 1 && QStringView(u"*/+").contains(event->text()) &&
                        !event->modifiers().testFlag(Qt::ControlModifier);
    if (isSign && state() != EditingState && !scalableCells().isEmpty())
        askToScale(event->text());
    else
        SheetView::keyPressEvent(event);
}

void EntryTableView::deleteSelected()
{
    if (hasWholeRowsSelected())
        m_entries.removeEntries(link().chosen());
    else
        SheetView::deleteSelected();
}

} // namespace espalier::editor
