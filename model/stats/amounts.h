#pragma once

#include "model/content/entries.h"

namespace espalier::stats {

/// What one effect, or several together, do to a stat. By default, nothing.
struct Amounts {
    double add = 0;
    double percent = 0;
    double times = 1;

    void include(const Amounts& other)
    {
        add += other.add;
        percent += other.percent;
        times *= other.times;
    }
    /// Before the stat's `min` and `max`. The result may be infinite or NaN.
    double appliedTo(double base) const { return (base + add) * (1 + percent / 100) * times; }

    bool operator==(const Amounts&) const = default;
};

/// The total at a rank, which at rank 0 is nothing. An amount that is no finite number counts as 0.
/// Only a cast's effects read `stats`.
Amounts amountsOf(const content::Effect& effect, int rank, std::span<const double> stats = {});
/// False if `amountsOf` counts an amount as 0 for that reason.
bool isFinite(const content::Effect& effect, int rank, std::span<const double> stats = {});

} // namespace espalier::stats
