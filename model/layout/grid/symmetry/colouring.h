#pragma once

#include "model/layout/grid/dag.h"

#include <cstdint>

namespace espalier::layout {

using Colour = std::uint64_t;
using Colours = std::vector<Colour>; ///< by skill

/// A colour that depends on both numbers, and is as good as random.
Colour blend(Colour colour, Colour other);

/// Whether links of two kinds count as different.
enum class Kinds : std::uint8_t { Differ, Alike };

/// Colour refinement (Weisfeiler and Leman). After: two skills share a colour only if they did before and their
/// neighbours have the same colours, so the names of the skills play no part. Returns the work done.
std::int64_t refine(const Dag& dag, Kinds kinds, Colours& colours);

/// The refined colours of the tiers, which skills share if the graph looks the same from each.
Colours coloursOf(const Dag& dag);

} // namespace espalier::layout
