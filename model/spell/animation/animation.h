#pragma once

#include "model/spell/animation/timing.h"
#include "model/spell/instant_bar.h"

#include <optional>
#include <vector>

namespace espalier::spell {

enum class Action {
    Appear, ///< Scale: a pressed element pops in.
    Grow,   ///< Scale: it is about to merge.
    Move,   ///< Position: it goes to the element that it merges with.
    Hide,   ///< Opacity: it has merged.
    Morph,  ///< The element shown: it turns into a product.
    Pulse,  ///< Scale: it has absorbed another, or is what a limit counts.
    Burst,  ///< Opacity: it is cancelled.
    Fade,   ///< Opacity: it is one too many, or the bar was cleared.
    Slide,  ///< Position: it closes a gap.
    Leave,  ///< Opacity: it is cast.
};

/// "appear", "grow" and so on.
const char* nameOf(Action action);

enum class Status { Waiting, Running, Finished, Skipped };

/// A change to one property of one element on the animated bar.
struct Animation {
    int id = -1;
    Action action = Action::Appear;
    int token = -1;
    int element = -1; ///< What the token is by then; for Morph, what it becomes.
    int towards = -1; ///< The partner that a Grow lights up and a Move goes to.
    int fix = -1;     ///< Shared by the animations that replay one fix.
    std::vector<int> blockers;
    double duration = 0;
    Easing easing = Easing::Linear;

    Status status = Status::Waiting;
    double progress = 0;
};

/// An animation that has played to its end: the moment for a sound or an effect.
struct Landing {
    Action action = Action::Appear;
    int token = -1;
    int element = -1;            ///< For Morph, the product.
    int fix = -1;                ///< The one that it replays, if any, counting all that the bar has made.
    std::optional<FixKind> kind; ///< Of that fix.
    int rule = -1;
    bool endsFix = false; ///< True for one animation of each fix, its last.
    double position = 0;  ///< Of the token.
    double lift = 0;
};

/// One element on the animated bar, as a view draws it.
struct Token {
    int id = -1;
    int element = -1;
    int becoming = -1; ///< During a Morph, the element to cross-fade to by `progress`.
    /// The centre, in slots from the bar's left end: slot 0 is at 0.5. An orbit view takes it as an angle.
    double position = 0;
    double lift = 0;  ///< In slots above the bar: a mover arcs over the others, and what is cast rises.
    double width = 1; ///< In slots; below 1 while a crowded bar squeezes up.
    double scale = 1; ///< On top of the width.
    double opacity = 1;
    double glow = 0;      ///< From 0 to 1. The partner of a merge lights up, as does what a limit counts.
    bool leaving = false; ///< Cast or cleared. While it waits for merges, its action is Leave with no progress.
    bool resting = true;  ///< Whether no animation runs on it. Otherwise `action` and `progress` tell which.
    Action action = Action::Appear;
    double progress = 0;
};

} // namespace espalier::spell
