#pragma once

#include "editor/models/entry_table_model.h"

namespace espalier::editor {

/// The skills with the numbers that balance them, and what each costs in all.
class BalanceModel : public EntryTableModel {
    Q_OBJECT

public:
    explicit BalanceModel(Document& document, QObject* parent = nullptr);

private:
    static std::vector<TableColumn> columnsOf(BalanceModel* model);
    Cell totalCell(int skill);

    content::ContentPointer m_totalled;
    std::vector<std::optional<std::int64_t>> m_totals;
};

} // namespace espalier::editor
