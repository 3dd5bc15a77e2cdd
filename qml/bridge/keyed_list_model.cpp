#include "qml/bridge/keyed_list_model.h"

#include <QSet>

#include <algorithm>

namespace espalier::qml {

KeyedListModel::KeyedListModel(QByteArrayList roles, QObject* parent)
    : QAbstractListModel(parent), m_roles(std::move(roles))
{
}

void KeyedListModel::setRows(const QList<Row>& rows)
{
    QSet<QString> keys;
    for (const Row& row : rows)
        keys.insert(row.first().toString());
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (!keys.contains(m_rows[row].first().toString()))
            dropRow(row);
    }
    for (int row = 0; row < rows.size(); ++row) {
        const auto isSame = [&](const Row& old) { return old.first() == rows[row].first(); };
        const auto was = static_cast<int>(std::find_if(m_rows.cbegin() + row, m_rows.cend(), isSame) - m_rows.cbegin());
        if (was == rowCount()) {
            beginInsertRows({}, row, row);
            m_rows.insert(row, rows[row]);
            endInsertRows();
        } else if (was != row) {
            beginMoveRows({}, was, was, {}, row);
            m_rows.move(was, row);
            endMoveRows();
        }
        QList<int> changed;
        for (int role = 0; role < m_roles.size(); ++role) {
            if (m_rows[row].value(role) != rows[row].value(role))
                changed.append(Qt::UserRole + role);
        }
        if (!changed.isEmpty()) {
            m_rows[row] = rows[row];
            Q_EMIT dataChanged(index(row), index(row), changed);
        }
    }
}

void KeyedListModel::dropRow(int row)
{
    beginRemoveRows({}, row, row);
    m_rows.removeAt(row);
    endRemoveRows();
}

int KeyedListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant KeyedListModel::data(const QModelIndex& index, int role) const
{
    return index.isValid() ? m_rows[index.row()].value(role - Qt::UserRole) : QVariant();
}

QHash<int, QByteArray> KeyedListModel::roleNames() const
{
    QHash<int, QByteArray> names;
    for (int role = 0; role < m_roles.size(); ++role)
        names.insert(Qt::UserRole + role, m_roles[role]);
    return names;
}

} // namespace espalier::qml
