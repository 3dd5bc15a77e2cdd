#include "editor/models/balance_model.h"

#include "model/progress/costs/total_cost.h"

namespace espalier::editor {
namespace {

std::vector<Cell> totalCostCells(const content::Content& content)
{
    std::vector<Cell> cells;
    cells.reserve(content.skills.size());
    for (const std::optional<progress::TotalCost>& total : progress::totalCosts(content)) {
        if (!total) {
            cells.push_back({.text = BalanceModel::tr("after a cycle"), .tone = Cell::Tone::Borrowed});
            continue;
        }
        const auto [points, exact] = *total;
        cells.push_back({.text = exact ? QString::number(points) : BalanceModel::tr("≈ %1").arg(points),
                         .number = static_cast<double>(points)});
    }
    return cells;
}

std::vector<TableColumn> skillColumns()
{
    const TableColumn total{.path = "total",
                            .title = BalanceModel::tr("Total cost"),
                            .help =
                                BalanceModel::tr("The least that a player must spend to own it. With ≈, an estimate"),
                            .computeAll = totalCostCells};
    const auto ifUsed = [](const char* field) { return TableColumn{.path = field, .onlyIfUsed = true}; };
    return {{"name"}, {"id"},        {"discipline"},    {"cost"},         {"ranks"},
            total,    {"effects.*"}, ifUsed("options"), ifUsed("tags"),   {"min_spent"},
            {"tier"}, {"needs"},     {"requires"},      {"requires_any"}, ifUsed("neighbours"),
            {"data"}};
}

} // namespace

BalanceModel::BalanceModel(Document& document, QObject* parent)
    : EntryTableModel(document, content::Kind::Skill, skillColumns(), parent)
{
}

} // namespace espalier::editor
