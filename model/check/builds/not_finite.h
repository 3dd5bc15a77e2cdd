#pragma once

#include "model/content/content.h"

namespace espalier::check {

/// What counts as 0 for being no finite number: a new player's stats, and each effect, cost and gate at each rank.
std::vector<content::Diagnostic> notFiniteNumbers(const content::Content& content);

} // namespace espalier::check
