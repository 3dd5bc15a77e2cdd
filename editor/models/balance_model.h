#pragma once

#include "editor/models/entry_table_model.h"

namespace espalier::editor {

/// The skills with the numbers that balance them, what each costs in all, and its effect on each stat.
class BalanceModel : public EntryTableModel {
    Q_OBJECT

public:
    explicit BalanceModel(Document& document, QObject* parent = nullptr);
};

} // namespace espalier::editor
