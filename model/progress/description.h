#pragma once

#include "model/content/entries.h"

namespace espalier::progress {

/// The entry's description with each `{key}` or `{key.inner}` replaced from its `data`. A list holds a value for each
/// rank, counted from 1, and its last serves the ranks beyond. Braces that name no such value stay as they are.
std::string descriptionAt(const content::Entry& entry, int rank, std::string_view language = {});

} // namespace espalier::progress
