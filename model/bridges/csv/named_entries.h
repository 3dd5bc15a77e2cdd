#pragma once

#include "model/content/kind.h"
#include "model/content/value.h"

namespace espalier::bridges {

/// An entry with that id. The words that the sheet has for it become its name, unless they only repeat the id.
content::Value namedEntry(const std::string& id, std::string_view words);

/// A sheet has no rows for tags and stats. This makes an entry of each that the skills name, and puts its id in them.
std::vector<content::Value> makeNamedEntries(content::Kind kind, std::span<content::Value* const> skills);

} // namespace espalier::bridges
