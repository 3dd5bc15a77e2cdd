#pragma once

#include "editor/models/fields/field_model.h"

#include <set>

namespace espalier::editor {

/// The fields of the selected entries or, with none selected, of the edited mod, under headings. Those that have no
/// effect on them are left out, and so are the spare ones, which no mod uses yet, unless they are asked for.
class InspectorModel : public FieldModel {
    Q_OBJECT

public:
    enum Columns { LabelColumn, ValueColumn, RevertColumn };

    explicit InspectorModel(Document& document, QObject* parent = nullptr);

    content::Kind kind() const { return m_kind; }
    const std::vector<int>& entries() const { return m_entries; }

    void setShowsSpareFields(bool shows);
    /// Shows one of them until the selection changes.
    void showField(std::string_view name);
    /// The names of the fields that have an effect on the entries, and of the spare ones among them.
    const std::vector<std::string_view>& fields() const { return m_fields; }
    const std::vector<std::string_view>& spareFields() const { return m_spareFields; }
    /// For the row "Leads to", the entries that it lists.
    std::vector<content::Target> dependentsAt(const QModelIndex& index) const;

    /// The value cell of a field or of a key within `data`; invalid if there is none.
    QModelIndex valueIndex(std::string_view path) const;
    /// The cell into which the name of a new key of `data` is typed.
    QModelIndex newKeyIndex() const;
    QString helpAt(const QModelIndex& index) const;
    /// The name and icon of the entry, or the number of entries.
    Cell heading() const;

    std::optional<content::Target> targetAt(const QModelIndex& index) const override;
    std::optional<SourceLocation> locationAt(const QModelIndex& index) const override;
    std::optional<FieldSlot> slotAt(const QModelIndex& index) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

Q_SIGNALS:
    /// Before the rows come to stand for other entries.
    void subjectAboutToChange();
    void dataKeyAdded(const QString& path);

protected:
    Plan planFor(const content::Content& content) override;
    Cell cellOf(const Row& row, int column) const override;
    QString toolTipOf(const QModelIndex& index) const override;
    CellEdit editAt(const QModelIndex& index) override;

private:
    enum RowType { Heading, FieldRow, DataRow, NewKeyRow, DependentsRow };

    static std::vector<Row> dataRows(const content::Content& content, const FieldSlot& subject);
    std::optional<std::string> renamedDataKey(const Row& row, const std::vector<Row>& wanted) const;
    Cell dependentsCell() const;

    content::Kind m_kind = content::Kind::Mod;
    std::vector<int> m_entries;
    std::vector<edit::Handle> m_selected;
    std::vector<std::string_view> m_fields;
    std::vector<std::string_view> m_spareFields;
    /// Shown since the selection changed. They stay, or erasing a value could take away the row that is being typed in.
    std::set<std::string_view> m_keptFields;
    bool m_showsSpare = false;
};

} // namespace espalier::editor
