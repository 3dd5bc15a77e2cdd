#pragma once

#include "model/content/formula/formula.h"

#include <cmath>
#include <limits>
#include <optional>

namespace espalier::balance {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// All that a number may be. By default anything, even no number.
struct Interval {
    double low = -infinity;
    double high = infinity;
    /// It is a whole number, and so no rounding error can have moved it.
    bool isWhole = false;

    bool isFinite() const { return std::isfinite(low) && std::isfinite(high); }
    bool contains(double number) const { return low <= number && number <= high; }
    double width() const { return high - low; }
};

/// Contains whatever Formula::apply gives for operands within these.
Interval applyToIntervals(content::Formula::Operation operation, std::span<const Interval> operands);

/// Whether a condition is true or false throughout; nothing if it may be either.
std::optional<bool> truthOf(const Interval& condition);

} // namespace espalier::balance
