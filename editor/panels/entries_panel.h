#pragma once

#include "editor/models/entry_table_model.h"
#include "editor/panels/panel.h"

namespace espalier::editor {

/// A table of one kind of entry, to filter, add to and reorder.
class EntriesPanel : public Panel {
    Q_OBJECT

public:
    EntriesPanel(Document& document, content::Kind kind, std::vector<TableColumn> columns, QWidget* parent = nullptr);
};

} // namespace espalier::editor
