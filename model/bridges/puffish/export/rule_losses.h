#pragma once

#include "model/bridges/losses.h"

namespace espalier::bridges::puffish {

/// All that the mod cannot express, other than what is found while the trees are written.
void addRuleLosses(const content::Content& content, Losses& losses);

} // namespace espalier::bridges::puffish
