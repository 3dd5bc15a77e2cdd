#pragma once

#include "model/content/content.h"

namespace espalier::check {

/// A rule in a designer's words, with no full stop: `Fire and Water make Steam`. It must not be broken.
std::string ruleInWords(const content::Content& content, const content::Rule& rule);

/// `[Fire, Water]`, or `an empty bar`.
std::string barInWords(const content::Content& content, std::span<const int> elements);

} // namespace espalier::check
