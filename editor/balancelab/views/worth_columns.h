#pragma once

#include "editor/balancelab/search/lab_report.h"

namespace espalier::editor {

class EntryTableModel;

/// Gives a table of skills the best build with each, the best without it, and their difference. An outdated report is
/// greyed, and a null one takes the columns away.
void showWorthColumns(EntryTableModel& skills, const LabReportPointer& report, bool isCurrent);

} // namespace espalier::editor
