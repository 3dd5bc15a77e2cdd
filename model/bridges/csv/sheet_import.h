#pragma once

#include "model/bridges/csv/sheet.h"
#include "model/bridges/format.h"
#include "model/edit/skills/table_update.h"

/// A sheet of skills as a new mod, or as an update of one, with all that there is to show of it.
namespace espalier::bridges {

struct SheetImport {
    Sheet sheet;
    std::vector<SheetFault> faults;
    std::vector<std::string> notes;
    std::optional<edit::Snapshot> result; ///< none if there are faults
    edit::TableChanges changes;           ///< of an update
    int knownRows = 0;                    ///< of an update: how many of the rows the mods have already
};

SheetImport importSheet(const ImportSource& source);
SheetImport updateFromSheet(const ImportSource& source, const edit::Snapshot& snapshot, edit::MissingSkills missing);

/// Fails with each fault on a line of its own, as `path:line: message`.
Result<edit::Snapshot> resultOf(const SheetImport& imported, const std::string& path);

/// What was added, changed and found missing, a sentence for each.
std::vector<std::string> summaryOf(const edit::TableChanges& changes, edit::MissingSkills missing);

} // namespace espalier::bridges
