#pragma once

#include "model/content/result.h"

#include <span>
#include <string_view>
#include <vector>

/// Tables as spreadsheets save them and put them on the clipboard.
namespace espalier::bridges {

using Cells = std::vector<std::string>;

struct Row {
    int line = 0; ///< where it starts, from 1
    Cells cells;
};

/// Takes any line ends and rows of any length, and undoes what `writeDelimited` does against formulas. Fails, naming
/// the line, on a quote that is never closed.
Result<std::vector<Row>> readDelimited(std::string_view text, char separator);

/// Every row ends with CRLF. Text that a spreadsheet would take for a formula gets an apostrophe in front.
std::string writeDelimited(std::span<const Cells> rows, char separator);

} // namespace espalier::bridges
