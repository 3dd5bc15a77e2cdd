#pragma once

#include "model/layout/structure.h"

#include <limits>

namespace espalier::layout {

using Pins = std::vector<std::optional<Pin>>; ///< by skill

/// The part of a cohort that stands in one row.
struct Share {
    static constexpr int unhurried = std::numeric_limits<int>::max() / 2;

    int cohort = 0;
    int hintedRow = none;
    int wish = 0; ///< among the hinted rows; never before that of a share which must stand above
    int pinnedRow = none;
    int deadline = unhurried; ///< the last row from which the pinned rows below can still be met
    bool hasPin = false;
};

/// Divides each cohort into as few rows as will hold it, keeping together what the hints put in one row.
/// After: each share fits in a row, with the slots of those pins that are `held`.
struct Shares {
    Shares(const Structure& structure, std::span<const Place> hints, const Pins& pins);

    std::vector<Share> all;
    Lists ofCohort;
    Lists members;
    std::vector<bool> held; ///< by skill

    /// The cohorts that must stand below each one.
    Lists successors;
    std::vector<int> successorCohorts; ///< what the items of `successors` stand for
    std::vector<int> predecessorCounts;
};

} // namespace espalier::layout
