#pragma once

#include "model/diff/difference.h"
#include "model/diff/wording.h"

namespace espalier::diff {

/// How one entry's fields, pictures and translations differ. For an entry that one version lacks, all that it says in
/// the other. It follows content::fieldsOf, so a new field of a known type needs nothing here.
std::vector<FieldChange> fieldChanges(const Matching& matching, const Wording& wording, const EntryPair& pair);

} // namespace espalier::diff
