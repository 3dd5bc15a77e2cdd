#pragma once

#include "model/bridges/csv/delimited/delimited.h"
#include "model/content/fields/fields.h"

namespace espalier::bridges {

struct SheetColumn {
    std::string heading;                   ///< as written; empty if it has none
    const content::Field* field = nullptr; ///< of a skill; null for a key of `data`
    std::string dataKey;
};

/// The table of skills in a spreadsheet, without what stands above its header, empty rows and comments.
struct Sheet {
    char separator = ',';
    std::vector<SheetColumn> columns;
    std::vector<Row> rows;
    std::vector<std::string> notes;

    /// Of the first column for that field; empty if there is none.
    std::string_view cell(const Row& row, std::string_view field) const;
    /// As written, or `main`.
    std::string_view disciplineOf(const Row& row) const;
};

/// The header is the first row that, split at commas, semicolons or tabs, has an `id` or `name` and a `requires`
/// or `neighbours`.
/// A failure starts with the path and the line.
Result<Sheet> readSheet(std::string_view text, const std::string& path);

} // namespace espalier::bridges
