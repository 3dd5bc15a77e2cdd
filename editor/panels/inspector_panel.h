#pragma once

#include "editor/panels/panel.h"

namespace espalier::editor {

/// The fields of the selected entries or, with nothing selected, of the mod.
class InspectorPanel : public Panel {
    Q_OBJECT

public:
    explicit InspectorPanel(Document& document, QWidget* parent = nullptr);

    /// Opens a field's editor, such as that of `icon` or `depends`.
    void editField(std::string_view path);
};

} // namespace espalier::editor
