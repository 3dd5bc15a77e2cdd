#pragma once

#include "model/spell/combinations/combinations.h"

namespace espalier::spell {

/// The rows that meet every word of a typed filter, ascending. A comparison, such as `damage>=10`, is a formula of the
/// stats. Any other word is part of the name or id of the spell or of an element on the bar.
std::vector<int> rowsMatching(const Combinations& combinations, std::string_view filter);

} // namespace espalier::spell
