#pragma once

#include "editor/models/entry_table_model.h"

#include <QTableView>

namespace espalier::editor {

class CellFilter;
class ViewActions;

/// A spreadsheet over an EntryTableModel: editors for every field, block copy and paste, icons by drop, and rows in
/// step with the document's selection. Its model rests while it is hidden. `actions()` holds its commands.
class EntryTableView : public QTableView {
    Q_OBJECT

public:
    enum class Order : std::uint8_t {
        Sortable,  ///< by clicking a column's title
        Draggable, ///< the order matters, and is changed by dragging a row's number or with Alt+Up and Alt+Down
    };

    EntryTableView(EntryTableModel& entries, Order order, QWidget* parent = nullptr);

    /// See CellFilter.
    void setFilter(const QString& query);
    /// Where the view shows a field of an entry; invalid if it does not.
    QModelIndex indexOf(const content::Target& target, std::string_view path) const;
    /// Makes that cell current and opens its editor, as after adding an entry.
    void editField(const content::Target& target, std::string_view path);

Q_SIGNALS:
    void sourceRequested(const espalier::editor::SourceLocation& location);

private:
    void makeDraggable();
    void moveCurrent(int step);
    void copy();
    void paste();
    void clearCells();
    void removeEntries();

    EntryTableModel& m_entries;
    CellFilter* m_filter;
    ViewActions* m_actions;
};

} // namespace espalier::editor
