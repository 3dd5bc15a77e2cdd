#pragma once

#include "editor/models/fields/entry_names.h"

namespace espalier::editor {

/// A field's value for reading, not for typing: on one line, and with names in place of ids.
QString valueLabel(const EntryNames& names, content::Kind kind, std::string_view path, const content::Value& value);

/// The skills and disciplines that name a skill as a prerequisite.
std::vector<content::Target> dependentsOf(const content::Content& content, int skill);

} // namespace espalier::editor
