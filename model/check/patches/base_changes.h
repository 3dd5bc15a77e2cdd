#pragma once

#include "model/base/stop_token.h"
#include "model/check/patches/patch_list.h"

namespace espalier::check {

/// A `base-changed` for each patch, of any of the mods, whose recorded value is no longer the base's.
std::vector<content::Diagnostic> baseChanges(const content::Content& content, const StopToken& stop = {});

/// Picks the patch that such a warning is about.
PatchFilter patchOf(const content::Content& content, const content::Diagnostic& warning);

/// For the deletion of an entry that has changed: the fields that differ.
std::vector<std::string_view> changedFields(const ListedPatch& deletion);

} // namespace espalier::check
