#pragma once

#include "model/spell/animation/animation_graph.h"
#include "model/spell/animation/stage.h"
#include "model/spell/instant_bar.h"

#include <deque>

namespace espalier::spell {

/// What has happened to animations, in order.
struct Record {
    std::deque<Animation> ended; ///< Finished or skipped.
    std::vector<Landing> landings;
};

/// Turns the presses and fixes up to one cast into animations, and plays them at their written speed.
/// Where a `record` is not null, it is added to.
class Choreography {
public:
    Choreography(int slots, const Timing& timing) : m_stage(slots), m_timing(timing) {}
    /// An empty one, for the presses after this one's cast. No two of their tokens or animations share an id.
    Choreography successor() const;

    void setTiming(const Timing& timing) { m_timing = timing; }
    const Timing& timing() const { return m_timing; }
    const AnimationGraph& graph() const { return m_graph; }
    const Stage& stage() const { return m_stage; }
    Stage& stage() { return m_stage; }

    void press(int element, std::span<const Fix> fixes, Record* record);
    /// Lets the fixes play out in order, and then sends off what is left. No press may follow this or `clear`.
    void cast(Record* record);
    /// Drops what has not played, and fades every element.
    void clear(Record* record);

    /// Plays up to the next event or for `seconds`, whichever is sooner, and returns the time played.
    double step(double seconds, Record* record);
    /// How long the rest will take.
    double timeLeft() const;

private:
    int queue(Action action, int token, int fix, std::vector<int> blockers = {}, int towards = -1);
    void replay(const Fix& fix);
    std::vector<int> queueMoves(std::span<const int> movers, int target, int fix, const std::vector<int>& earlier);
    AnimationGraph::Reach reachOf(int fix);
    void finish(const Animation& animation, Record* record);
    void end(int id, Status status, Record* record);
    void startUnblocked(int cause, Record* record);
    bool queueSlides(int cause);

    Stage m_stage;
    AnimationGraph m_graph;
    Timing m_timing;
    bool m_isRehearsal = false; // only the times matter, so nothing is moved
};

} // namespace espalier::spell
