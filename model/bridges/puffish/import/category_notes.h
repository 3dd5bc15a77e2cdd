#pragma once

#include "model/bridges/losses.h"
#include "model/bridges/puffish/original.h"
#include "model/bridges/puffish/reading/category_files.h"

namespace espalier::bridges::puffish {

/// Names what the preview will not play as the game does, and what the game would refuse.
void noteDifferences(const OriginalCategory& category, const CategoryFiles& files, Losses& notes);

} // namespace espalier::bridges::puffish
