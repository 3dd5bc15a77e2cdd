#pragma once

#include "editor/models/base/cell.h"

#include <QAbstractItemModel>

#include <functional>
#include <vector>

namespace espalier::editor {

/// An item model that is told what it should hold, and works out the signals that get it there. It never resets, so
/// views keep their selection, scroll position and open editors. Only cells that were asked for are compared, and
/// only those that differ are announced.
class KeyedModel : public QAbstractItemModel {
    Q_OBJECT

public:
    struct Row {
        std::string key; ///< tells it from its siblings
        int type = 0;    ///< this and `item` are for the subclass's use
        int item = -1;
        std::vector<Row> children;
        /// In a plan, for a row that is sure to stay: so many of its present children at either end stay just as they
        /// are, and are left out of `children`.
        int keptFirst = 0;
        int keptLast = 0;
    };

    struct Column {
        std::string key;
        QString title;
        QString help;
    };

    ~KeyedModel() override;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    using QObject::parent;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

    const Cell& cellAt(const QModelIndex& index) const;
    const std::string& keyAt(const QModelIndex& index) const { return rowAt(index).key; }
    const std::string& columnKey(int column) const { return m_columns[column].key; }
    /// -1 if there is none.
    int columnOf(std::string_view key) const;

    /// While `isWanted` says no, the model goes on showing what it held, until `catchUp`.
    void setDemand(std::function<bool()> isWanted);
    void catchUp();
    /// Whether the signals now being sent come from an update. Views then leave the document's selection alone.
    bool isUpdating() const { return m_updating; }

Q_SIGNALS:
    void updated();

protected:
    struct Plan {
        std::vector<Column> columns;
        std::vector<Row> rows;
        /// Switches the subclass to the state that the rows describe. Until then, `cellOf` is asked about the old rows.
        std::function<void()> adopt;
        /// For a present row whose key is not among the new ones: the key that it has been renamed to, if any.
        std::function<std::optional<std::string>(const Row& row)> renamedKey;
        /// Leaves the rows as they are and ignores `rows`. Only the cells are compared.
        bool keepsRows = false;
    };

    explicit KeyedModel(QObject* parent);

    virtual Plan plan() = 0;
    virtual Cell cellOf(const Row& row, int column) const = 0;
    /// While it is true, not even `catchUp` changes the rows.
    virtual bool isHeld() const { return false; }
    /// Plain text.
    virtual QString toolTipOf(const QModelIndex& index) const;

    /// To be called when what the model shows may have changed, and once by the final class's constructor.
    void invalidate();
    void catchUpIfWanted();
    /// Without its children.
    const Row& rowAt(const QModelIndex& index) const;

private:
    struct Node;
    class Update;

    Node& nodeAt(const QModelIndex& index) const;
    QModelIndex indexOf(const Node& node) const;

    std::unique_ptr<Node> m_root;
    std::vector<Column> m_columns;
    std::function<bool()> m_isWanted;
    bool m_behind = false;
    bool m_updating = false;
};

} // namespace espalier::editor
