#pragma once

#include "model/bridges/csv/sheet_import.h"

#include <QTableView>

namespace espalier::editor {

class ColumnHeader;
class SheetCellsModel;

/// A sheet's cells as they are written, by their lines in the file. Rows with a fault are marked.
class SheetTable : public QTableView {
    Q_OBJECT

public:
    explicit SheetTable(QWidget* parent = nullptr);

    ColumnHeader& columnHeader() const { return *m_header; }
    void showSheet(std::shared_ptr<const bridges::SheetImport> imported);
    void goToLine(int line);

protected:
    void scrollContentsBy(int dx, int dy) override;

private:
    ColumnHeader* m_header;
    SheetCellsModel* m_model;
};

} // namespace espalier::editor
