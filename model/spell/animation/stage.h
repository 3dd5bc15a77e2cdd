#pragma once

#include "model/spell/animation/animation.h"

#include <span>

namespace espalier::spell {

/// Where the elements of the animated bar stand, and what each kind of animation does to them.
///
/// Elements stand in numbered columns, one in each. There are more columns than slots while removed elements are still
/// shown. The elements that stay are in the order of the instant bar.
class Stage {
public:
    enum class Role {
        Staying, ///< On the instant bar.
        Removed, ///< Removed by a fix that has not played to its end.
        Leaving, ///< It was on the instant bar when that was cast or cleared.
    };

    struct Actor {
        Token token; ///< Without its position and width, and with its lift in columns.
        Role role = Role::Staying;
        int finalElement = -1;
        int column = 0;     ///< The one that it holds, or slides to.
        double x = 0;       ///< In columns.
        double arrival = 0; ///< How far it has appeared, from 0 to 1.
        double from = 0;    ///< The value that the running animation changes, at its start and at its end.
        double to = 0;
        int lastAnimation = -1;
        bool slideWaits = false;
    };

    explicit Stage(int slots) : m_slots(slots) {}
    /// An empty stage whose ids follow on from this one's.
    Stage successor() const;

    /// Puts a new element in the first free column after those that stay.
    Actor& enter(int element);
    Actor& actor(int token);
    std::span<Actor> actors() { return m_actors; }
    int size() const { return static_cast<int>(m_actors.size()); }
    /// No element enters or starts to slide after this.
    void dismiss();

    /// Makes the whole stage rise by one more slot, which takes a moment of `rise`.
    void raise() { ++m_wantedHeight; }
    void rise(double seconds);

    /// The leftmost column that an element that stays could slide to now.
    int slideTarget(const Actor& slider) const;
    /// How many columns are in use beyond the one that a press on a full bar needs.
    int overhang() const;

    /// False if the animation is no longer needed.
    bool begin(const Animation& animation);
    void show(const Animation& animation);
    void finish(const Animation& animation);

    Token token(int id) { return seen(actor(id), extent()); }
    void appendTokens(std::vector<Token>& tokens) const;

private:
    double extent() const;
    Token seen(const Actor& actor, double extent) const;

    int m_slots;
    std::vector<Actor> m_actors; // by id, which is their order of arrival
    int m_nextId = 0;
    bool m_dismissed = false;
    double m_leastExtent = 0; // with no slides to close its gaps, a dismissed stage must not widen again
    double m_height = 0;
    int m_wantedHeight = 0;
};

/// Whether the element is gone when this action ends.
constexpr bool removes(Action action)
{
    return action == Action::Hide || action == Action::Burst || action == Action::Fade || action == Action::Leave;
}

} // namespace espalier::spell
