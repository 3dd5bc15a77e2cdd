#pragma once

#include "editor/panels/panel.h"

namespace espalier::editor {

class BalanceModel;

/// All skills as a spreadsheet, with each one's total cost from the roots.
class BalancePanel : public Panel {
    Q_OBJECT

public:
    explicit BalancePanel(Document& document, QWidget* parent = nullptr);

    /// See EntryTableModel::showColumn for adding a computed column.
    BalanceModel& model() const { return *m_model; }

private:
    BalanceModel* m_model;
};

} // namespace espalier::editor
