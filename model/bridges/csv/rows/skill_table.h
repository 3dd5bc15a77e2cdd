#pragma once

#include "model/bridges/csv/rows/known_entries.h"
#include "model/bridges/csv/sheet_report.h"
#include "model/edit/skills/table_update.h"

namespace espalier::bridges {

/// The skills of a sheet, grouped by discipline, with the entries that they name. It is whole only if the report has
/// no faults.
edit::SkillTable skillTableOf(const Sheet& sheet, const KnownEntries& known, SheetReport& report);

} // namespace espalier::bridges
