#pragma once

#include "editor/panels/panel.h"

namespace espalier::editor {

/// All skills as a spreadsheet, with each one's total cost from the roots.
class BalancePanel : public Panel {
    Q_OBJECT

public:
    explicit BalancePanel(Document& document, QWidget* parent = nullptr);
};

} // namespace espalier::editor
