#pragma once

#include "model/bridges/csv/sheet.h"

namespace espalier::bridges {

/// A heading such as `Size`, `Effects` or `Cost` may mean something else than the field of that name. This makes a key
/// of `data` of each such column whose cells do not suit the field, unless the user chose it.
void keepOtherMeaningsAsData(Sheet& sheet);

} // namespace espalier::bridges
