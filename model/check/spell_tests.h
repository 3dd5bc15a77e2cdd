#pragma once

#include "model/content/content.h"

#include <stop_token>

namespace espalier::check {

/// Runs each mod's `tests` on that mod and its dependencies alone.
std::vector<content::Diagnostic> failedSpellTests(const content::Content& content, const std::stop_token& stop);

} // namespace espalier::check
