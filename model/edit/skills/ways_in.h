#pragma once

#include "model/content/links/link.h"
#include "model/edit/snapshot.h"

/// What keeps a web in one piece while it is edited.
namespace espalier::edit {

using content::LinkKind;

/// A first neighbour locks a skill that was open. This makes a start of each such skill that no other way leads to.
/// Of two that would open each other, the one whose id is `preferred` becomes it, else the earlier.
Result<Snapshot> keepOpen(const content::Content& before, const Snapshot& after, std::string_view preferred = {});

/// By skill: the round in which a player who buys all that is open would get it, as far as links go. It is the
/// greatest `int` for those that stay locked.
std::vector<int> stepsFromStarts(const content::Content& content);

} // namespace espalier::edit
