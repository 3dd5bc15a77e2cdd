#pragma once

#include "model/content/merge/merging.h"

namespace espalier::content {

/// Where a byte of a scalar's text stands in the file, past any quote, escape or folded line.
Mark markWithin(const Written& written, const Value& scalar, std::size_t offset);

} // namespace espalier::content
