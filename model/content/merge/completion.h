#pragma once

#include "model/content/merge/merging.h"

/// The last phase: what follows from several fields or entries, once the patches are applied.
namespace espalier::content {

/// Inherits through `like`, drops repeated links, lists each discipline's skills and builds the graph of links.
void completeSkills(Merging& merging);

/// A step of completeSkills. Drops, with a warning, each link that says what another says already.
void dropRepeatedLinks(Merging& merging);

/// Checks that skills' lists have a number for each rank, and that their formulas give amounts that can be paid.
void completeAmounts(Merging& merging);

/// Finds circles among formulas, and checks stats' bounds and the options that builds and tests take.
void completeStats(Merging& merging);

/// Gives each skill its tier.
void completeTiers(Merging& merging);

/// Finds each rule's type, and checks that rules, spells and tests have the parts that they need.
void completeSpells(Merging& merging);

} // namespace espalier::content
