#include "model/spell/stage.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace espalier::spell {
namespace {

constexpr double firstScale = 0.6;
constexpr double grownScale = 1.25;

} // namespace

Stage::Actor& Stage::enter(int element)
{
    int place = 0;
    for (const Actor& other : m_actors) {
        if (other.role == Role::Staying)
            place = other.place + 1;
    }
    const auto covers = [&place](const Actor& other) {
        return other.role != Role::Detached && (other.place == place || std::abs(other.x - place) < 1);
    };
    while (std::ranges::any_of(m_actors, covers))
        ++place;
    return m_actors.emplace_back(Actor{.token = {.id = m_nextId++, .element = element},
                                       .finalElement = element,
                                       .place = place,
                                       .x = static_cast<double>(place)});
}

Stage::Actor& Stage::actor(int token)
{
    return *std::ranges::lower_bound(m_actors, token, {}, [](const Actor& actor) { return actor.token.id; });
}

void Stage::detachAll()
{
    const double places = extent();
    for (Actor& actor : m_actors) {
        actor.token = seen(actor, places);
        actor.token.becoming = -1;
        if (actor.role == Role::Staying)
            actor.token.element = actor.finalElement;
        actor.role = Role::Detached;
    }
}

int Stage::slideTarget(const Actor& slider) const
{
    int place = 0;
    for (const Actor* other = m_actors.data(); other != &slider; ++other) {
        if (other->role == Role::Staying)
            place = other->place + 1;
    }
    const auto holds = [&place](const Actor& other) { return other.role == Role::Doomed && other.place == place; };
    while (place < slider.place && std::ranges::any_of(m_actors, holds))
        ++place;
    return place;
}

int Stage::overhang() const
{
    int last = m_slots;
    for (const Actor& actor : m_actors) {
        if (actor.role != Role::Detached)
            last = std::max(last, actor.place);
    }
    return last - m_slots;
}

bool Stage::begin(const Animation& animation)
{
    Actor& subject = actor(animation.token);
    if (animation.action == Action::Slide) {
        subject.slideWaits = false;
        const int target = subject.role == Role::Staying ? slideTarget(subject) : subject.place;
        if (target == subject.place)
            return false;
        subject.to = subject.place = target;
    } else if (animation.action == Action::Move) {
        subject.to = actor(animation.towards).x;
    } else if (animation.action == Action::Morph) {
        subject.token.becoming = animation.element;
    }
    subject.from = removes(animation.action) ? subject.token.opacity : subject.x;
    subject.token.resting = false;
    subject.token.action = animation.action;
    show(animation);
    return true;
}

void Stage::show(const Animation& animation)
{
    Actor& subject = actor(animation.token);
    const double eased = ease(animation.easing, animation.progress);
    subject.token.progress = animation.progress;
    switch (animation.action) {
    case Action::Appear:
        subject.arrival = animation.progress;
        subject.token.scale = std::lerp(firstScale, 1.0, eased);
        break;
    case Action::Grow:
        subject.token.scale = std::lerp(1.0, grownScale, eased);
        break;
    case Action::Pulse:
        subject.token.scale = std::lerp(1.0, grownScale, std::sin(animation.progress * std::numbers::pi));
        break;
    case Action::Move:
    case Action::Slide:
        subject.x = std::lerp(subject.from, subject.to, eased);
        break;
    case Action::Hide:
    case Action::Burst:
    case Action::Fade:
    case Action::Leave:
        subject.token.opacity = std::lerp(subject.from, 0.0, eased);
        break;
    case Action::Morph:
        break;
    }
}

void Stage::finish(const Animation& animation)
{
    Actor& subject = actor(animation.token);
    if (removes(animation.action)) {
        m_actors.erase(m_actors.begin() + (&subject - m_actors.data()));
        return;
    }
    subject.token.resting = true;
    if (animation.action == Action::Pulse)
        subject.token.scale = 1;
    if (animation.action == Action::Morph) {
        subject.token.element = animation.element;
        subject.token.becoming = -1;
    }
}

// How many places the bar's length is shared among. An element counts only as far as it has arrived and not yet
// faded, so that the squeeze has no steps.
double Stage::extent() const
{
    double places = m_slots;
    for (const Actor& actor : m_actors) {
        if (actor.role != Role::Detached)
            places = std::max(
                places, std::lerp(static_cast<double>(m_slots), actor.x + 1, actor.arrival * actor.token.opacity));
    }
    return places;
}

Token Stage::seen(const Actor& actor, double extent) const
{
    Token token = actor.token;
    if (actor.role != Role::Detached) {
        token.width = m_slots / extent;
        token.position = (std::clamp(actor.x, 0.0, extent - 1) + 0.5) * token.width;
    }
    return token;
}

std::vector<Token> Stage::tokens() const
{
    const double places = extent();
    std::vector<Token> result;
    result.reserve(m_actors.size());
    for (const Actor& actor : m_actors)
        result.push_back(seen(actor, places));
    return result;
}

} // namespace espalier::spell
