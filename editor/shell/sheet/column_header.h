#pragma once

#include "model/bridges/csv/sheet.h"

#include <QHeaderView>

class QComboBox;

namespace espalier::editor {

/// The headings of a sheet, each over a box in which the user chooses what that column is read as.
class ColumnHeader : public QHeaderView {
    Q_OBJECT

public:
    explicit ColumnHeader(QWidget* parent = nullptr);

    void showColumns(std::span<const bridges::SheetColumn> columns);
    /// Also to be called when the view scrolls.
    void placeBoxes();

    QSize sizeHint() const override;

Q_SIGNALS:
    /// `path` is a field as in bridges::ColumnChoice.
    void chosen(int column, const QString& path);

protected:
    void updateGeometries() override;

private:
    QComboBox* makeBox(int column);

    QList<QComboBox*> m_boxes;
};

} // namespace espalier::editor
