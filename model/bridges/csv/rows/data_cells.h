#pragma once

#include "model/bridges/csv/sheet_numbers.h"
#include "model/content/value.h"

/// How a value of `data`, which can be of any type, stands in a cell.
namespace espalier::bridges {

/// Numbers and truth values as they are, lists and maps in brackets, and anything else as text. Fails on numbers that
/// can be read in two ways.
Result<content::Value> fromDataCell(const std::string& cell, NumberStyle style);

/// Text is put in quotes only where it would come back as something else.
void addDataCell(RowWriter& writer, const content::Value& value);

} // namespace espalier::bridges
