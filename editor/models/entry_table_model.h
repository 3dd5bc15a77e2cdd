#pragma once

#include "editor/models/fields/field_model.h"

namespace espalier::editor {

struct TableColumn {
    /// A field's name. `data` stands for a column for each key in use, and `effects.*` for one for each stat. For a
    /// computed column, any other word.
    std::string path;
    QString title; ///< by default the field's label
    QString help;
    /// Makes it a read-only, computed column.
    std::function<Cell(const content::Content& content, int entry)> compute;
    /// In place of `compute`, for what is worked out for all entries at once. It is asked again only after a change.
    std::function<std::vector<Cell>(const content::Content& content)> computeAll;
    /// Leaves a field's column out while no entry gives the field.
    bool onlyIfUsed = false;

    bool isComputed() const { return compute || computeAll; }
};

/// All entries of a kind, a row each, in the content's order: row and index are the same.
class EntryTableModel : public FieldModel {
    Q_OBJECT

public:
    EntryTableModel(Document& document, content::Kind kind, std::vector<TableColumn> columns,
                    QObject* parent = nullptr);

    content::Kind kind() const { return m_kind; }
    std::optional<content::Target> targetAt(const QModelIndex& index) const override;
    QModelIndex rowOf(const content::Target& target) const override;
    std::optional<FieldSlot> slotAt(const QModelIndex& index) const override;

    /// Puts a column before the one with that path, or else last. It replaces one with its own path.
    void showColumn(TableColumn column, std::string_view before = {});
    void hideColumn(std::string_view path);
    /// Shows a column for a key of `data` that no entry has yet.
    void addDataColumn(const QString& key);
    /// Puts a row's entry before another's, or last if `before` is the row count.
    bool moveEntry(int row, int before);

    /// For computed columns that depend on more than the content.
    using KeyedModel::invalidate;

protected:
    Plan planFor(const content::Content& content) override;
    Cell cellOf(const Row& row, int column) const override;

private:
    std::vector<Column> columnsFor(const content::Content& content) const;
    void addDataColumns(std::vector<Column>& columns, const content::Content& content) const;
    const TableColumn* computedColumn(int column) const;

    content::Kind m_kind;
    std::vector<TableColumn> m_wanted;
    std::vector<std::string> m_addedDataKeys;
    mutable std::map<std::string, std::vector<Cell>> m_computed; ///< by path
};

} // namespace espalier::editor
