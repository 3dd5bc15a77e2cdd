#include "editor/models/entry_table_model.h"

#include "editor/document/document.h"
#include "editor/models/fields/data_keys.h"
#include "editor/models/fields/field_groups.h"
#include "editor/models/fields/field_labels.h"
#include "editor/models/plain_text.h"
#include "model/edit/entry_edits.h"

#include <algorithm>
#include <ranges>

namespace espalier::editor {

EntryTableModel::EntryTableModel(Document& document, content::Kind kind, std::vector<TableColumn> columns,
                                 QObject* parent)
    : FieldModel(document, parent), m_kind(kind), m_wanted(std::move(columns))
{
    std::erase_if(m_wanted, [kind](const TableColumn& column) {
        return !column.isComputed() && !content::findField(kind, column.path);
    });
    invalidate();
}

KeyedModel::Plan EntryTableModel::planFor(const content::Content& content)
{
    Plan plan{.columns = columnsFor(content), .keepsRows = showsSameEntries(content, m_kind)};
    const int count = content.count(m_kind);
    for (int entry = 0; !plan.keepsRows && entry < count; ++entry)
        plan.rows.push_back({.key = content.entry(m_kind, entry).id, .item = entry});
    plan.adopt = [this] { m_computed.clear(); };
    plan.renamedKey = [this](const Row& row) { return presentId({m_kind, row.key}); };
    return plan;
}

std::vector<KeyedModel::Column> EntryTableModel::columnsFor(const content::Content& content) const
{
    const content::FieldSet inUse =
        std::ranges::any_of(m_wanted, &TableColumn::onlyIfUsed) ? fieldsInUse(content, m_kind) : content::FieldSet();
    std::vector<Column> columns;
    for (const TableColumn& column : m_wanted) {
        const content::Field* field = column.isComputed() ? nullptr : content::findField(m_kind, column.path);
        if (field && column.path == "data") {
            addDataColumns(columns, content);
        } else if (field && column.path == "effects.*") {
            for (const content::Stat& stat : content.stats | std::views::take(DataKeys::most)) {
                const QString name = toQString(stat.name).simplified();
                columns.push_back(
                    {"effects." + stat.id, name, tr("What it does to %1, such as 2, 5% or ×1.2").arg(name)});
            }
        } else if (!field || !column.onlyIfUsed || inUse.contains(*field)) {
            columns.push_back({column.path, column.title.isEmpty() ? fieldLabel(column.path) : column.title,
                               column.help.isEmpty() && field ? fieldHelp(*field) : column.help});
        }
    }
    return columns;
}

void EntryTableModel::addDataColumns(std::vector<Column>& columns, const content::Content& content) const
{
    DataKeys keys;
    for (int entry = 0, count = content.count(m_kind); entry < count; ++entry)
        keys.addAll(content.entry(m_kind, entry).data);
    for (const std::string& key : m_addedDataKeys)
        keys.add(key);
    const QString help = fieldHelp(*content::findField(m_kind, "data"));
    for (const std::string& path : keys.paths())
        columns.push_back({path, fieldLabel(path), help});
}

void EntryTableModel::showColumn(TableColumn column, std::string_view before)
{
    if (const auto same = std::ranges::find(m_wanted, column.path, &TableColumn::path); same != m_wanted.end())
        *same = std::move(column);
    else
        m_wanted.insert(std::ranges::find(m_wanted, before, &TableColumn::path), std::move(column));
    invalidate();
}

void EntryTableModel::hideColumn(std::string_view path)
{
    std::erase_if(m_wanted, [path](const TableColumn& column) { return column.path == path; });
    invalidate();
}

const TableColumn* EntryTableModel::computedColumn(int column) const
{
    const auto found = std::ranges::find(m_wanted, columnKey(column), &TableColumn::path);
    return found != m_wanted.end() && found->isComputed() ? &*found : nullptr;
}

Cell EntryTableModel::cellOf(const Row& row, int column) const
{
    if (const TableColumn* computed = computedColumn(column)) {
        if (computed->compute)
            return computed->compute(shown(), row.item);
        std::vector<Cell>& cells = m_computed[computed->path];
        if (cells.empty())
            cells = computed->computeAll(shown());
        return cells[row.item];
    }
    if (columnKey(column) == "name")
        return nameCell(m_kind, row.item);
    // A column that was hidden stays until the model catches up.
    if (!content::findField(m_kind, columnKey(column)))
        return {};
    // A narrow cell has no room for a tag; its tone and its tooltip say the same.
    Cell cell = fieldCell({m_kind, {row.item}, columnKey(column)});
    cell.tag.clear();
    return cell;
}

std::optional<content::Target> EntryTableModel::targetAt(const QModelIndex& index) const
{
    return index.isValid() ? std::optional(content::Target{m_kind, keyAt(index)}) : std::nullopt;
}

QModelIndex EntryTableModel::rowOf(const content::Target& target) const
{
    return target.kind == m_kind ? index(shown().find(target), 0) : QModelIndex();
}

std::optional<FieldSlot> EntryTableModel::slotAt(const QModelIndex& index) const
{
    if (!index.isValid() || computedColumn(index.column()) || !content::findField(m_kind, columnKey(index.column())))
        return std::nullopt;
    return FieldSlot{m_kind, {rowAt(index).item}, columnKey(index.column())};
}

void EntryTableModel::addDataColumn(const QString& key)
{
    if (key.trimmed().isEmpty())
        return;
    m_addedDataKeys.push_back(key.trimmed().toStdString());
    invalidate();
}

bool EntryTableModel::moveEntry(int row, int before)
{
    const auto target = targetAt(index(row, 0));
    if (!target || before < 0 || before > rowCount() || before == row || before == row + 1)
        return false;
    const std::string beforeId = before == rowCount() ? std::string() : keyAt(index(before, 0));
    return document().apply(tr("Move %1").arg(kindLabel(m_kind)),
                            edit::moveEntry(document().snapshot(), *target, beforeId));
}

} // namespace espalier::editor
