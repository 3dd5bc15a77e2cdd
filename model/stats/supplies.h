#pragma once

#include "model/content/content.h"

/// What a game supplies to a player. Names are in lower case, and the lists are sorted.
namespace espalier::stats {

/// Those of the disciplines, and those that costs name.
std::vector<std::string> poolsOf(const content::Content& content);
/// Those that `needs` names. A counter may also bear the name of any stat that has no formula.
std::vector<std::string> countersOf(const content::Content& content);

/// Whether supplying this makes any difference.
bool isAskedFor(const content::Content& content, std::string_view name);

} // namespace espalier::stats
