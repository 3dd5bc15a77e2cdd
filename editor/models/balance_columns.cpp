#include "editor/models/balance_columns.h"

#include "editor/models/plain_text.h"
#include "model/stats/sheet.h"
#include "model/stats/stat_text.h"

namespace espalier::editor {

std::vector<TableColumn> statColumns()
{
    const auto startingCells = [](const content::Content& content) {
        const stats::Sheet sheet(content);
        std::vector<Cell> cells;
        for (const content::Stat& stat : content.stats) {
            const double value = sheet.values()[cells.size()];
            cells.push_back({.text = toQString(stats::valueText(stat, value)).simplified(), .number = value});
        }
        return cells;
    };
    return {{"name"},
            {"id"},
            {"base"},
            {"formula"},
            {"min"},
            {"max"},
            {"unit"},
            {.path = "start",
             .title = EntryTableModel::tr("At the start"),
             .help = EntryTableModel::tr("Its value for a player who owns no skill"),
             .computeAll = startingCells},
            {"data"}};
}

std::vector<TableColumn> tagColumns()
{
    const auto countCells = [](const content::Content& content) {
        std::vector<int> counts(content.tags.size());
        for (const content::Skill& skill : content.skills) {
            for (const int tag : skill.tags)
                ++counts[tag];
        }
        std::vector<Cell> cells;
        cells.reserve(counts.size());
        for (const int count : counts)
            cells.push_back({.text = QString::number(count), .number = count});
        return cells;
    };
    return {{"name"},
            {"id"},
            {"max"},
            {"frame"},
            {"size"},
            {"color"},
            {.path = "skills",
             .title = EntryTableModel::tr("Skills"),
             .help = EntryTableModel::tr("How many skills have it"),
             .computeAll = countCells},
            {"data"}};
}

} // namespace espalier::editor
