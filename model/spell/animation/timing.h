#pragma once

#include "model/content/entries.h"

#include <optional>

namespace espalier::spell {

using content::Easing;

/// Maps progress from 0 to 1 onto a curve from 0 to 1.
double ease(Easing easing, double progress);

/// How the animated bar plays. Times are in seconds, before any speed-up.
struct Timing {
    Timing() : Timing(content::Spellbar()) {}
    explicit Timing(const content::Spellbar& spellbar);

    // A mod cannot set these three.
    double appear = 0.05;
    double hide = 0.03;
    double cast = 0.35;

    double grow;
    double move;
    double morph;
    double fade;
    double slide;
    double stagger; ///< Between the starts of two fixes.
    int maxMerges;  ///< In flight at once.
    double speedUp; ///< Added to the speed by each fix that waits.
    std::optional<double> maxBacklog;
    Easing growEasing;
    Easing moveEasing;
    Easing slideEasing;

    /// The longest that any backlog plays after the last press or cast. Without `maxBacklog` that is as long as one
    /// merge and the closing of its gap, or infinite if there is no speed-up.
    double longestBacklog() const;

    bool operator==(const Timing&) const = default;
};

} // namespace espalier::spell
