#pragma once

#include "model/spell/animation/animation.h"

#include <functional>
#include <span>

namespace espalier::spell {

/// Whether elements travel to a partner.
constexpr bool isMerge(FixKind kind)
{
    return kind != FixKind::Limit && kind != FixKind::Overflow;
}

/// Decides when each animation may start. It knows nothing of what they do.
class AnimationGraph {
public:
    /// The columns that a merge plays on and over, inclusive.
    struct Reach {
        int first = 0;
        int last = 0;
    };
    using ReachOfFix = std::function<Reach(int fix)>;

    /// An empty graph whose ids follow on from this one's.
    AnimationGraph successor() const;

    /// Returns an id for the animations that replay one fix. Fixes start Timing::stagger apart. At most
    /// Timing::maxMerges merges run at once, and none within the reach of another.
    int addFix(FixKind kind, int rule);
    /// From now on no fix starts before an earlier one.
    void keepFixesInOrder() { m_inOrder = true; }
    /// Blockers that have ended stay listed, for the graph view, and block nothing. Returns the animation's id.
    int add(Animation animation);

    /// The waiting and running animations, oldest first.
    std::span<const Animation> animations() const { return m_animations; }
    bool empty() const { return m_animations.empty(); }
    int unfinishedFixes() const { return static_cast<int>(m_fixes.size()); }
    int mergesInFlight() const;

    /// Marks the oldest animation that may start as running, and returns it; null if there is none.
    const Animation* startNext(const Timing& timing, const ReachOfFix& reachOf);
    /// How long until an animation ends or a stagger runs out.
    double timeToNextEvent() const;
    /// Lets at most timeToNextEvent() pass.
    void elapse(double seconds);
    /// All but the place, for an animation that is about to end.
    Landing landingOf(const Animation& animation) const;
    /// Takes an animation out, which frees those that it blocked.
    Animation end(int id, Status status);

private:
    struct FixState {
        int id = -1;
        FixKind kind = FixKind::Overflow;
        int rule = -1;
        bool begun = false;
        int animations = 0;
        Reach reach; ///< Of a merge that has begun.

        bool isMergeInFlight() const { return begun && isMerge(kind); }
    };

    int indexOf(int id) const;
    bool admit(int fix, const Timing& timing, const ReachOfFix& reachOf);

    std::vector<Animation> m_animations;
    std::vector<int> m_openBlockers; // by index into m_animations
    std::vector<FixState> m_fixes;
    double m_staggerLeft = 0;
    bool m_inOrder = false;
    int m_nextId = 0;
    int m_nextFix = 0;
};

} // namespace espalier::spell
