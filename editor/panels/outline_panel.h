#pragma once

#include "editor/panels/panel.h"

namespace espalier::editor {

/// Everything in the stack of mods as a tree, to find, add, rename and delete entries.
class OutlinePanel : public Panel {
    Q_OBJECT

public:
    explicit OutlinePanel(Document& document, QWidget* parent = nullptr);
};

} // namespace espalier::editor
