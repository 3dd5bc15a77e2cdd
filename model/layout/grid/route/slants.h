#pragma once

#include "model/layout/grid/solution.h"

/// With `lines: straight`, a link between neighbouring rows is one slanted line.
namespace espalier::layout {

/// Takes the slanted links out of their bundles, which leaves their `bundleOf` as `none`. A link that drops straight
/// down gets a bundle of its own, so that the routed ones make way for it. One that would graze a skill stays routed.
Solution withoutSlants(const Dag& dag, Solution solution);

/// The height that a channel needs, so that a line across so many slots clears the skills beside its ends.
int heightForSlant(int slots);

/// How far from the middle of its parent's edge a line leaves, and the other way for its child. It aims at the centres.
int portOfSlant(int slotsToTheRight);

} // namespace espalier::layout
