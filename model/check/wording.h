#pragma once

#include "model/content/content.h"

namespace espalier::check {

/// `a`, `a and b`, `a, b and c`; past a handful, `and 12 more`.
std::string listSkills(const content::Content& content, std::span<const int> skills);

/// `1 point`, `2 points`.
std::string countOf(std::int64_t number, std::string_view noun);

} // namespace espalier::check
