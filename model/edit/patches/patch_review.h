#pragma once

#include "model/check/patches/patch_list.h"
#include "model/edit/snapshot.h"

/// The answers to a change in the base game, and the record by which one is noticed.
namespace espalier::edit {

/// The edited mod's.
check::PatchList patchesOf(const Snapshot& snapshot);

/// Whether it is a `base-changed` about one of the edited mod's patches, which can then be kept or dropped.
bool isOwnBaseChange(const Snapshot& snapshot, const content::Diagnostic& diagnostic);

/// The same snapshot if it has that baseline already.
Snapshot withBaseline(const Snapshot& snapshot, const check::BaselineText& baseline);

/// What every save does: records the values that new patches replace, and accepts no change.
Snapshot recordPatches(const Snapshot& snapshot);

/// Also accepts what the base has now for these patches, so that they are reported no longer.
Snapshot keepPatches(const Snapshot& snapshot, const check::PatchFilter& isKept);

/// Takes these changes out of the mod's patches. A deleted entry comes back as by `restoreEntries`.
Result<Snapshot> dropPatches(const Snapshot& snapshot, const check::PatchFilter& isDropped);

} // namespace espalier::edit
