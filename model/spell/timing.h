#pragma once

namespace espalier::spell {

enum class Easing { Linear, In, Out, InOut, Overshoot };

/// Maps progress from 0 to 1 onto a curve from 0 to 1.
double ease(Easing easing, double progress);

/// How the animated bar plays. Times are in seconds, before any speed-up.
struct Timing {
    double appear = 0.05;
    double grow = 0.08;
    double move = 0.17;
    double hide = 0.03;
    double morph = 0.11;
    double fade = 0.14;
    double slide = 0.12;
    double cast = 0.35;
    double stagger = 0.04; ///< Between the starts of two fixes.
    int maxMerges = 2;     ///< In flight at once.
    double speedUp = 0.5;  ///< Added to the speed by each fix that waits.
    Easing growEasing = Easing::Overshoot;
    Easing moveEasing = Easing::Out;
    Easing slideEasing = Easing::InOut;

    /// The longest that any backlog plays after the last press: as long as one merge and the closing of its gap.
    double longestBacklog() const;

    bool operator==(const Timing&) const = default;
};

} // namespace espalier::spell
