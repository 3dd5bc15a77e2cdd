#pragma once

#include "model/content/fields/reader.h"

namespace espalier::content {

/// Whether `add` and `remove` work on the field as a whole.
bool takesItems(const Field& field);

/// Changes part of an entry's field, and leaves the rest as the mods before have made it. `index` is the entry's.
void amend(Reader& reader, Kind kind, int index, Entry& entry, const Field& field, const Amendment& amendment);

} // namespace espalier::content
