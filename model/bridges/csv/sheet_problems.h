#pragma once

#include "model/bridges/csv/sheet_report.h"

namespace espalier::bridges {

/// The problems of a mod that was made from the sheet at `path`. Their places, also those within messages, are lines of
/// the sheet, because a mod with errors is never written.
std::vector<content::Diagnostic> problemsInSheet(content::SourceMod mod, const std::string& path,
                                                 const SheetLines& lines);

} // namespace espalier::bridges
