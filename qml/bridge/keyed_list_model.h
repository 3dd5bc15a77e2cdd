#pragma once

#include <QAbstractListModel>
#include <QSet>

namespace espalier::qml {

/// A list that is given whole, and tells its views only what differs, so that their delegates live on.
class KeyedListModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// A value for each role. The first is the key, which no two rows share.
    using Row = QVariantList;

    explicit KeyedListModel(QByteArrayList roles, QObject* parent = nullptr);

    void setRows(const QList<Row>& rows);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    void dropRowsBut(const QSet<QString>& keys);
    void updateRow(int row, const Row& values);

    QByteArrayList m_roles;
    QList<Row> m_rows;
};

/// The roles of a list that Chooser.qml offers.
inline QByteArrayList choiceRoles()
{
    return {"key", "title", "detail", "effect", "chosen"};
}

} // namespace espalier::qml
