#pragma once

#include "editor/models/entry_table_model.h"
#include "editor/panels/views/sheet_view.h"

namespace espalier::editor {

/// A sheet of entries, with editors for every field and icons by drop. Deleting whole rows deletes their entries,
/// and typing `*`, `/` or `+` scales the selected numbers.
class EntryTableView : public SheetView {
    Q_OBJECT

public:
    enum class Order : std::uint8_t {
        Sortable,  ///< by clicking a column's title
        Draggable, ///< the order matters, and is changed by dragging a row's number or with Alt+Up and Alt+Down
    };

    EntryTableView(EntryTableModel& entries, Order order, QWidget* parent = nullptr);

    /// Where the view shows a field of an entry; invalid if it does not.
    QModelIndex indexOf(const content::Target& target, std::string_view path) const;
    /// Makes that cell current and opens its editor, as after adding an entry.
    void editField(const content::Target& target, std::string_view path);

protected:
    void deleteSelected() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The selected cells that can hold numbers, in the model. Of whole rows, only those in the current column.
    QModelIndexList scalableCells() const;
    bool hasWholeRowsSelected() const;
    void askToScale(const QString& typed);
    void makeDraggable();
    void moveRow(int from, int to);

    EntryTableModel& m_entries;
};

} // namespace espalier::editor
