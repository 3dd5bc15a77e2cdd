#pragma once

#include "model/edit/entry_edits.h"

namespace espalier::edit {

/// Plain YAML, a `skills` section, with the links among these skills and no others.
std::string copySkills(const Snapshot& snapshot, std::span<const std::string> ids);

/// Adds the skills of such a text to a discipline. Ids that are taken change, and the links among them follow.
Result<Added> pasteSkills(const Snapshot& snapshot, std::string_view text, std::string_view discipline);

} // namespace espalier::edit
