#pragma once

#include "model/edit/writing/working_copy.h"

namespace espalier::edit {

/// Makes the `{key}` that names a stat follow its new id, in the edited mod's descriptions and their translations.
/// One that `data` fills in stays.
void renamePlaceholders(WorkingCopy& working, int stat, std::string_view newId);

} // namespace espalier::edit
