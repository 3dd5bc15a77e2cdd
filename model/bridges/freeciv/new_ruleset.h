#pragma once

#include "model/bridges/freeciv/technology.h"

namespace espalier::bridges::freeciv {

/// What a technology can name only if the ruleset declares it.
struct Declarations {
    std::vector<std::string> flags;
    std::vector<std::string> classes;
};

/// The flags and classes that skills have, and that neither the game nor this ruleset knows.
Declarations undeclaredIn(const Registry& registry, const content::Content& content);

/// A file for Freeciv 3.0 that has all but the technologies.
File newRuleset(const content::Content& content);

} // namespace espalier::bridges::freeciv
