#include "model/spell/animation/timing.h"

#include <algorithm>
#include <limits>

namespace espalier::spell {

double ease(Easing easing, double progress)
{
    const double rest = 1 - progress;
    switch (easing) {
    case Easing::Linear:
        break;
    case Easing::In:
        return progress * progress;
    case Easing::Out:
        return 1 - rest * rest;
    case Easing::InOut:
        return progress * progress * (3 - 2 * progress);
    case Easing::Overshoot: {
        constexpr double overshoot = 1.70158; // Penner's constant, which overshoots by a tenth
        return 1 - rest * rest * ((overshoot + 1) * rest - overshoot);
    }
    }
    return progress;
}

Timing::Timing(const content::Spellbar& spellbar)
    : grow(spellbar.growMs / 1000.0), move(spellbar.moveMs / 1000.0), morph(spellbar.morphMs / 1000.0),
      fade(spellbar.fadeMs / 1000.0), slide(spellbar.slideMs / 1000.0), stagger(spellbar.staggerMs / 1000.0),
      maxMerges(spellbar.maxMerges), speedUp(spellbar.catchUpPercent / 100.0), growEasing(spellbar.growEasing),
      moveEasing(spellbar.moveEasing), slideEasing(spellbar.slideEasing)
{
    if (spellbar.maxBacklogMs)
        maxBacklog = *spellbar.maxBacklogMs / 1000.0;
}

double Timing::longestBacklog() const
{
    if (maxBacklog)
        return *maxBacklog;
    if (speedUp <= 0)
        return std::numeric_limits<double>::infinity();
    return std::max(cast, appear + grow + move + std::max(hide + morph, fade) + slide);
}

} // namespace espalier::spell
