#pragma once

#include "model/edit/entry_edits.h"

namespace espalier::edit {

/// What is done to each number: it is multiplied, then added to.
struct Scaling {
    double factor = 1;
    double offset = 0;
};

/// `*1.1`, `/2`, `+2` or `-=2`. A plain `-2` is a number, and so none.
std::optional<Scaling> parseScaling(std::string_view text);

struct Cell {
    Target target;
    std::string path; ///< `cost`, `data.speed`, `effects.crit`
};

/// Scales every number at these paths, in lists and maps too, and wraps formulas. Whole amounts are rounded and stay
/// within their bounds. Unless a path names it, `times` has its bonus multiplied, so that `*2` makes 1.4 of 1.2, and is
/// not added to. Cells with no number stay as they are.
Result<Snapshot> scaleFields(const Snapshot& snapshot, std::span<const Cell> cells, Scaling scaling);

} // namespace espalier::edit
