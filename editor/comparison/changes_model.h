#pragma once

#include "editor/canvas/changes/comparison.h"
#include "editor/models/base/keyed_model.h"

namespace espalier::editor {

/// A row for each build that a comparison found to play differently, and then for each entry that differs.
class ChangesModel : public KeyedModel {
    Q_OBJECT

public:
    enum ColumnIndex : std::uint8_t { ChangeColumn, NameColumn, DetailsColumn };

    explicit ChangesModel(QObject* parent);

    /// Not null.
    void setComparison(ComparisonPointer comparison);
    /// To be called when the palette has changed.
    void recolor() { invalidate(); }

    /// Where a row leads: to its entry, or to the discipline that a removed skill was in.
    std::optional<content::Target> targetAt(const QModelIndex& index) const;

protected:
    Plan plan() override;
    Cell cellOf(const Row& row, int column) const override;
    QString toolTipOf(const QModelIndex& index) const override;

private:
    enum RowType : std::uint8_t { EntryRow, BuildRow };

    QStringList detailsAt(const Row& row) const;

    ComparisonPointer m_wanted = std::make_shared<const Comparison>();
    ComparisonPointer m_shown = m_wanted;
};

} // namespace espalier::editor
