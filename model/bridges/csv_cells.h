#pragma once

#include "model/content/value.h"

/// How a value of `data`, which can be of any type, stands in a cell.
namespace espalier::bridges {

/// Numbers and truth values as they are, lists and maps in brackets, and anything else as text. With `decimalComma`,
/// `1,5` is a number.
content::Value fromDataCell(const std::string& cell, bool decimalComma = false);

/// Text is put in quotes only where it would come back as something else.
std::string toDataCell(const content::Value& value);

} // namespace espalier::bridges
