#pragma once

#include "model/bridges/csv/rows/known_entries.h"
#include "model/bridges/csv/sheet.h"

namespace espalier::bridges {

/// The ids of a row's discipline and tier. That of a known discipline is in full.
struct RowGroup {
    std::string discipline;
    std::string tier; ///< empty if the row names none
};

/// For each row, given its skill's fields. In an update, a row that names no discipline stays in its own or, if it is
/// new, joins its first prerequisite or else the row above.
std::vector<RowGroup> groupsOf(const Sheet& sheet, std::span<const content::Value> skills, const KnownEntries& known);

} // namespace espalier::bridges
