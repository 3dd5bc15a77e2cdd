#pragma once

#include "model/layout/plan.h"

/// Decides which links share their ink. After: each link is in one bundle, which has all the links between its ends.
namespace espalier::layout {

/// A first choice: a bus for skills with the same parents, and otherwise the fan of the link's busier end. Trunks are
/// left to the caller.
Plan bundleAfresh(const Structure& structure);

/// The bundles that the routes describe. One that would lie is split by parent, and an unrouted link stands alone.
Plan planOf(const Structure& structure, const Arrangement& arrangement);

/// The inverse of planOf. Bundles keep the numbers that `before` gives their links where they can, so that a saved
/// arrangement changes in few lines.
Arrangement arrangementOf(const Structure& structure, const Plan& plan, const Arrangement& before = {});

} // namespace espalier::layout
