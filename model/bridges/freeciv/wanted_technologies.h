#pragma once

#include "model/bridges/freeciv/technology.h"
#include "model/bridges/losses.h"

namespace espalier::bridges::freeciv {

/// The ruleset that an export starts from.
struct Original {
    const Registry& registry;
    std::span<const Technology> technologies;
    int mod = content::none; ///< that was imported from it
};

/// A technology for each skill, in their order, with the section of the original that the skill was made from.
/// Fails with a line for each skill that the game would refuse or misread.
Result<std::vector<Technology>> wantedTechnologies(const content::Content& content, const Original& original,
                                                   Losses& losses);

} // namespace espalier::bridges::freeciv
