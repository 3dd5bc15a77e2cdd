#pragma once

#include "editor/models/entry_table_model.h"

/// The tables that stand beside that of the skills.
namespace espalier::editor {

/// With each stat's value for a player who owns nothing.
std::vector<TableColumn> statColumns();
/// With the number of skills that have each tag.
std::vector<TableColumn> tagColumns();

} // namespace espalier::editor
