#pragma once

#include "model/bridges/csv/rows/known_entries.h"

namespace espalier::bridges {

/// An entry with that id. The words that the sheet has for it become its name, unless they only repeat the id.
content::Value namedEntry(const std::string& id, std::string_view words);

/// A sheet has no rows for tags and stats. This makes an entry of each unknown one that the skills name, and puts the
/// ids in them.
std::vector<content::Value> makeNamedEntries(content::Kind kind, std::span<content::Value> skills,
                                             const KnownEntries& known);

} // namespace espalier::bridges
