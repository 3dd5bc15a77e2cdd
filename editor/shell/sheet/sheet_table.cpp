#include "editor/shell/sheet/sheet_table.h"

#include "editor/models/plain_text.h"
#include "editor/shell/sheet/column_header.h"
#include "qml/shared/theme.h"

#include <QGuiApplication>
#include <QScrollBar>

#include <algorithm>

namespace espalier::editor {

class SheetCellsModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Each has a box in the header, so there is a limit. The others are imported all the same.
    std::span<const bridges::SheetColumn> shownColumns() const
    {
        constexpr std::size_t mostColumns = 200;
        return std::span(sheet().columns).first(std::min(sheet().columns.size(), mostColumns));
    }

    const bridges::Sheet& sheet() const { return m_imported->sheet; }

    void show(std::shared_ptr<const bridges::SheetImport> imported)
    {
        beginResetModel();
        m_imported = std::move(imported);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(sheet().rows.size());
    }

    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(shownColumns().size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const bridges::Row& row = sheet().rows[index.row()];
        const auto fault = std::ranges::find(m_imported->faults, row.line, &bridges::SheetFault::line);
        const bool isFaulty = fault != m_imported->faults.end();
        const std::string_view cell = bridges::cellAt(row, index.column());
        const QPalette palette = QGuiApplication::palette();
        constexpr std::size_t longestShown = 300;
        if (role == Qt::DisplayRole)
            return toQString(cell.substr(0, longestShown)).simplified();
        if (role == Qt::ToolTipRole)
            return plainToolTip(toQString(isFaulty ? std::string_view(fault->message) : cell));
        if (role == Qt::BackgroundRole && isFaulty)
            return painting::mixed(palette.color(QPalette::Base), painting::Theme::of(palette).error, 0.2);
        if (role == Qt::ForegroundRole && !sheet().columns[index.column()].field)
            return palette.color(QPalette::PlaceholderText);
        return {};
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Vertical)
            return role == Qt::DisplayRole && section < rowCount({}) ? sheet().rows[section].line : QVariant();
        const QString heading = section < columnCount({}) ? toQString(sheet().columns[section].heading) : QString();
        if (role == Qt::DisplayRole)
            return plainCaption(heading);
        return role == Qt::ToolTipRole ? plainToolTip(heading) : QVariant();
    }

private:
    std::shared_ptr<const bridges::SheetImport> m_imported = std::make_shared<bridges::SheetImport>();
};

SheetTable::SheetTable(QWidget* parent)
    : QTableView(parent), m_header(new ColumnHeader(this)), m_model(new SheetCellsModel(this))
{
    setHorizontalHeader(m_header);
    setModel(m_model);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setCornerButtonEnabled(false);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
}

void SheetTable::showSheet(std::shared_ptr<const bridges::SheetImport> imported)
{
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    m_model->show(std::move(imported));
    m_header->showColumns(m_model->shownColumns());
    updateGeometries();
    horizontalScrollBar()->setValue(scrolled.x());
    verticalScrollBar()->setValue(scrolled.y());
}

void SheetTable::goToLine(int line)
{
    const std::vector<bridges::Row>& rows = m_model->sheet().rows;
    if (const auto row = std::ranges::find(rows, line, &bridges::Row::line); row != rows.end())
        selectRow(static_cast<int>(row - rows.begin()));
}

void SheetTable::scrollContentsBy(int dx, int dy)
{
    QTableView::scrollContentsBy(dx, dy);
    m_header->placeBoxes();
}

} // namespace espalier::editor
