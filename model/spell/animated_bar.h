#pragma once

#include "model/spell/animation/choreography.h"

namespace espalier::spell {

/// Replays the instant bar's fixes as a graph of animations, the faster the more are waiting. It has no clock.
///
/// What is cast rises off the bar as a row of its own and finishes its fixes there, so the next presses find it empty.
class AnimatedBar {
public:
    /// Starts at rest, showing `bar`.
    AnimatedBar(int slots, const Timing& timing, const Bar& bar = {});

    const Timing& timing() const { return m_rows.back().choreography.timing(); }
    void setTiming(const Timing& timing) { m_rows.back().choreography.setTiming(timing); }

    void press(int element, std::span<const Fix> fixes);
    void cast();
    void clear();
    void advance(double seconds);

    /// All that a view needs, oldest first.
    std::vector<Token> tokens() const;
    bool atRest() const { return m_rows.size() == 1 && m_rows.back().choreography.graph().empty(); }
    /// The animations that ended during the last `advance`.
    std::span<const Landing> landings() const { return m_record.landings; }

    /// The graph, by id: the animations that wait or run, and the latest that ended. The first press after a cast
    /// forgets those that have ended.
    std::vector<Animation> animations() const;
    int mergesInFlight() const;
    /// Of the fastest row; 1 unless there is a backlog.
    double speed() const;

private:
    struct Row {
        Choreography choreography;
        double leastSpeed = 1;
        bool isCast = false;

        void planSpeed();
        double speed() const;
        void advance(double seconds, Record* record);
    };

    int tokenCount() const;
    void skipToRest();
    void startRow();
    void trimHistory();

    std::vector<Row> m_rows; // those that are leaving, and then the bar itself
    Record m_record;
    bool m_dismissed = false;
};

} // namespace espalier::spell
