#pragma once

#include "model/check/patches/listed_patch.h"
#include "model/check/patches/normal_form.h"

namespace espalier::check {

/// Each change that a mod's patches make to other mods' entries, in the order written, with what `base` has there.
/// None is compared with a record yet.
std::vector<ListedPatch> replacedValues(const content::Content& content, int mod, const content::Content& base,
                                        const NormalForm& normal);

} // namespace espalier::check
