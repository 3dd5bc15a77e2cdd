#include "editor/models/base/keyed_update.h"

#include <algorithm>
#include <unordered_map>

namespace espalier::editor {
namespace {

/// Each signal costs a view or a proxy a pass over all rows, so past this many, changes are announced as one block.
constexpr int mostSignals = 48;

int runsOf(const std::vector<bool>& matched)
{
    int runs = 0;
    for (std::size_t i = 0; i < matched.size(); ++i)
        runs += !matched[i] && (i == 0 || matched[i - 1]) ? 1 : 0;
    return runs;
}

} // namespace

void KeyedModel::Update::run(Plan plan)
{
    Node& root = *m_model.m_root;
    m_renamedKey = std::move(plan.renamedKey);
    if (!plan.keepsRows)
        removeRows(root, plan.rows);
    const int firstNewColumn = removeColumns(plan.columns);

    if (plan.adopt)
        plan.adopt();
    if (!plan.keepsRows)
        retarget(root, plan.rows);

    insertColumns(plan.columns, firstNewColumn);
    retitleColumns(plan.columns);
    if (!plan.keepsRows)
        insertRows(root, plan.rows);
    compareCells(root);
}

void KeyedModel::Update::match(Node& node, const std::vector<Row>& rows) const
{
    const auto old = node.changing();
    int first = 0;
    int oldEnd = static_cast<int>(old.size());
    int newEnd = static_cast<int>(rows.size());
    for (; first < oldEnd && first < newEnd && old[first]->row.key == rows[first].key; ++first)
        old[first]->planned = first;
    while (first < oldEnd && first < newEnd && old[oldEnd - 1]->row.key == rows[newEnd - 1].key)
        old[--oldEnd]->planned = --newEnd;

    std::unordered_map<std::string_view, int> positions;
    for (int i = first; i < newEnd && first < oldEnd; ++i)
        positions.emplace(rows[i].key, i);
    std::vector<bool> stays(oldEnd - first);
    std::vector<bool> taken(newEnd - first);
    const auto pair = [&](int i, std::string_view key) {
        const auto found = positions.extract(key);
        old[i]->planned = found ? found.mapped() : -1;
        if (found)
            stays[i - first] = taken[found.mapped() - first] = true;
    };
    for (int i = first; i < oldEnd; ++i)
        pair(i, old[i]->row.key);
    for (int i = first; i < oldEnd && m_renamedKey && !positions.empty(); ++i) {
        if (const auto key = stays[i - first] ? std::nullopt : m_renamedKey(old[i]->row))
            pair(i, *key);
    }

    if (runsOf(stays) + runsOf(taken) > mostSignals) {
        for (int i = first; i < oldEnd; ++i)
            old[i]->planned = -1;
    }
}

void KeyedModel::Update::removeRows(Node& node, const std::vector<Row>& rows)
{
    auto& children = node.children;
    if (children.empty())
        return;
    match(node, rows);
    const int top = node.row.keptFirst;
    for (int last = top + static_cast<int>(node.changing().size()) - 1; last >= top; --last) {
        if (Node& child = *children[last]; child.planned >= 0) {
            const Row& row = rows[child.planned];
            child.row.keptFirst = row.keptFirst;
            child.row.keptLast = row.keptLast;
            removeRows(child, row.children);
            continue;
        }
        int first = last;
        while (first > top && children[first - 1]->planned < 0)
            --first;
        m_model.beginRemoveRows(m_model.indexOf(node), first, last);
        children.erase(children.begin() + first, children.begin() + last + 1);
        m_model.endRemoveRows();
        last = first;
    }
}

void KeyedModel::Update::retarget(Node& node, std::vector<Row>& rows)
{
    for (const auto& child : node.changing()) {
        Row& row = rows[child->planned];
        child->row.key = std::move(row.key);
        child->row.type = row.type;
        child->row.item = row.item;
        retarget(*child, row.children);
    }
}

void KeyedModel::Update::reorderRows(Node& node)
{
    const auto planned = [](const std::unique_ptr<Node>& child) { return child->planned; };
    const auto changing = node.changing();
    if (std::ranges::is_sorted(changing, {}, planned))
        return;

    Q_EMIT m_model.layoutAboutToBeChanged();
    const int top = node.row.keptFirst;
    std::vector<std::pair<QModelIndex, int>> held;
    for (const QModelIndex& index : m_model.persistentIndexList()) {
        if (index.internalPointer() == &node && index.row() >= top && index.row() - top < std::ssize(changing))
            held.emplace_back(index, node.children[index.row()]->planned);
    }
    std::ranges::sort(changing, {}, planned);
    for (const auto& [index, position] : held) {
        const auto row = top + (std::ranges::lower_bound(changing, position, {}, planned) - changing.begin());
        m_model.changePersistentIndex(index, m_model.createIndex(static_cast<int>(row), index.column(), &node));
    }
    Q_EMIT m_model.layoutChanged();
}

std::unique_ptr<KeyedModel::Node> KeyedModel::Update::build(Node& parent, Row row)
{
    auto node = std::make_unique<Node>();
    node->parent = &parent;
    for (Row& child : std::exchange(row.children, {}))
        node->children.push_back(build(*node, std::move(child)));
    node->row = std::move(row);
    return node;
}

void KeyedModel::Update::insertRows(Node& node, std::vector<Row>& rows)
{
    reorderRows(node);
    const int top = node.row.keptFirst;
    for (int position = 0; position < std::ssize(rows);) {
        const auto children = node.changing();
        const int end = position < std::ssize(children) ? children[position]->planned : static_cast<int>(rows.size());
        if (end == position) {
            if (!rows[position].children.empty())
                insertRows(*children[position], rows[position].children);
            ++position;
            continue;
        }
        std::vector<std::unique_ptr<Node>> added;
        for (int i = position; i < end; ++i)
            added.push_back(build(node, std::move(rows[i])));
        m_model.beginInsertRows(m_model.indexOf(node), top + position, top + end - 1);
        node.children.insert(node.children.begin() + top + position, std::move_iterator(added.begin()),
                             std::move_iterator(added.end()));
        m_model.endInsertRows();
        position = end;
    }
}

/// Returns where the new columns belong. Only flat models change their columns.
int KeyedModel::Update::removeColumns(const std::vector<Column>& columns)
{
    auto& old = m_model.m_columns;
    int first = 0;
    int oldEnd = static_cast<int>(old.size());
    int newEnd = static_cast<int>(columns.size());
    while (first < oldEnd && first < newEnd && old[first].key == columns[first].key)
        ++first;
    for (; first < oldEnd && first < newEnd && old[oldEnd - 1].key == columns[newEnd - 1].key; --newEnd)
        --oldEnd;
    if (first == oldEnd)
        return first;

    m_model.beginRemoveColumns({}, first, oldEnd - 1);
    old.erase(old.begin() + first, old.begin() + oldEnd);
    for (const auto& node : m_model.m_root->children) {
        if (!node->cells.empty())
            node->cells.erase(node->cells.begin() + first, node->cells.begin() + oldEnd);
    }
    m_model.endRemoveColumns();
    return first;
}

void KeyedModel::Update::insertColumns(const std::vector<Column>& columns, int first)
{
    const int count = static_cast<int>(columns.size() - m_model.m_columns.size());
    if (count == 0)
        return;
    m_model.beginInsertColumns({}, first, first + count - 1);
    m_model.m_columns = columns;
    for (const auto& node : m_model.m_root->children) {
        auto& cells = node->cells;
        if (cells.empty())
            continue;
        cells.resize(columns.size());
        std::rotate(cells.begin() + first, cells.end() - count, cells.end());
    }
    m_model.endInsertColumns();
}

void KeyedModel::Update::retitleColumns(const std::vector<Column>& columns)
{
    for (int column = 0; column < std::ssize(columns); ++column) {
        if (std::exchange(m_model.m_columns[column], columns[column]).title != columns[column].title)
            Q_EMIT m_model.headerDataChanged(Qt::Horizontal, column, column);
    }
}

void KeyedModel::Update::forgetCells(Node& node)
{
    for (const auto& child : node.children)
        child->cells.clear();
    const QModelIndex parent = m_model.indexOf(node);
    Q_EMIT m_model.dataChanged(m_model.index(0, 0, parent),
                               m_model.index(m_model.rowCount(parent) - 1, m_model.columnCount() - 1, parent));
}

void KeyedModel::Update::compareCells(Node& node)
{
    std::size_t known = 0;
    for (const auto& child : node.children) {
        known += std::ranges::count_if(child->cells, [](const auto& cell) { return cell != nullptr; });
        if (!child->children.empty())
            compareCells(*child);
    }
    // After a long scroll it is cheaper for the views to ask again than to compare all that they ever saw.
    if (known > 1000 + 4 * node.children.size()) {
        forgetCells(node);
        return;
    }

    struct Change {
        int row;
        int column;
        Cell cell;
    };
    std::vector<Change> changes;
    for (int row = 0; row < std::ssize(node.children); ++row) {
        const Node& child = *node.children[row];
        for (int column = 0; column < std::ssize(child.cells); ++column) {
            if (!child.cells[column])
                continue;
            if (Cell cell = m_model.cellOf(child.row, column); cell != *child.cells[column])
                changes.push_back({row, column, std::move(cell)});
        }
    }
    if (changes.empty())
        return;

    // A sorting proxy assumes that all other cells are unchanged, so each is changed just before its signal.
    const QModelIndex parent = m_model.indexOf(node);
    const bool asBlock = std::ssize(changes) > mostSignals;
    for (Change& change : changes) {
        *node.children[change.row]->cells[change.column] = std::move(change.cell);
        if (const QModelIndex index = m_model.index(change.row, change.column, parent); !asBlock)
            Q_EMIT m_model.dataChanged(index, index);
    }
    if (asBlock) {
        const auto [left, right] = std::ranges::minmax_element(changes, {}, &Change::column);
        Q_EMIT m_model.dataChanged(m_model.index(changes.front().row, left->column, parent),
                                   m_model.index(changes.back().row, right->column, parent));
    }
}

} // namespace espalier::editor
