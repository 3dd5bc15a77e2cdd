#pragma once

#include "model/diff/difference.h"

/// A difference as `espalier diff` prints it.
namespace espalier::diff {

/// `added`
std::string_view nameOf(Change change);

/// `Added skill Harpoon (tides:harpoon) in Gunnery`
std::string headlineOf(const EntryChange& entry);
/// `The build Duelist (tides:duelist) broke`
std::string headlineOf(const BuildChange& build);

/// `2 added, 1 changed; 1 build broke`, or `No differences`.
std::string summaryOf(const Difference& difference);

/// What became of a build, a fact on each line: why it is broken, and each stat that moved.
std::vector<std::string> linesOf(const BuildChange& build);

/// A headline for each entry and build with its details below, and the summary last.
std::string toText(const Difference& difference);

/// The same for programs.
content::Value describe(const Difference& difference);

} // namespace espalier::diff
