#include "editor/panels/entries_panel.h"

#include "editor/document/document.h"
#include "editor/models/fields/field_labels.h"
#include "editor/panels/views/entry_table_view.h"
#include "editor/panels/views/view_support.h"

#include <QAction>
#include <QLineEdit>
#include <QToolButton>

namespace espalier::editor {

EntriesPanel::EntriesPanel(Document& document, content::Kind kind, std::vector<TableColumn> columns, QWidget* parent)
    : Panel(parent)
{
    auto* entries = new EntryTableModel(document, kind, std::move(columns), this);
    auto* view = new EntryTableView(*entries, EntryTableView::Order::Draggable, this);
    view->setAccessibleName(sectionLabel(kind));
    showWhenEmpty(*view, [] { return tr("Nothing fits the filter."); });
    connect(view, &SheetView::sourceRequested, this, &Panel::sourceRequested);

    QLineEdit* query = makeFilterBox(tr("Filter the %1").arg(sectionLabel(kind).toLower()));
    connect(query, &QLineEdit::textChanged, view, &SheetView::setFilter);

    auto* add = new QAction(tr("Add %1").arg(kindLabel(kind)), this);
    connect(add, &QAction::triggered, this, [=] {
        if (const auto added = entries->addEntry(kind)) {
            query->clear();
            view->editField(*added, "name");
        }
    });
    arrange(query, {makeButton(add)}, view);
}

} // namespace espalier::editor
