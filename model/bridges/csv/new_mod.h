#pragma once

#include "model/bridges/format.h"
#include "model/edit/skills/table_update.h"

namespace espalier::bridges {

/// The files of a mod that holds the table's entries.
content::SourceMod newModOf(const edit::SkillTable& table, const ImportSource& source);

} // namespace espalier::bridges
