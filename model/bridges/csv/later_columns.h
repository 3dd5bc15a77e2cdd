#pragma once

#include "model/bridges/csv/sheet.h"

namespace espalier::bridges {

/// Sheets have long had columns such as Size or Effects that mean something else than those fields do. Unless most of
/// its cells suit the field, such a column becomes a key of `data`.
void keepOtherMeaningsAsData(Sheet& sheet);

} // namespace espalier::bridges
