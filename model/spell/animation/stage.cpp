#include "model/spell/animation/stage.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace espalier::spell {
namespace {

constexpr double firstScale = 0.6;
constexpr double grownScale = 1.25;
constexpr double leavingLift = 0.4;

double swell(double progress)
{
    return std::sin(progress * std::numbers::pi);
}

/// How high a mover is, in columns. It hops to a neighbour, and otherwise goes round the top of those in between.
double arcAt(double x, double from, double to)
{
    constexpr double hop = 0.25;
    constexpr double clearance = 0.9;
    constexpr double crown = 0.15;
    const double length = std::abs(to - from);
    const double travelled = std::abs(x - from);
    const double bow = travelled < length ? swell(travelled / length) : 0;
    if (length <= 1)
        return hop * bow;
    const double fromNearerEnd = std::min({travelled, std::abs(to - x), 1.0});
    return clearance * std::sqrt(fromNearerEnd * (2 - fromNearerEnd)) + crown * bow;
}

double startValueOf(const Stage::Actor& actor, Action action)
{
    if (removes(action))
        return actor.token.opacity;
    return action == Action::Morph || action == Action::Pulse ? actor.token.glow : actor.x;
}

} // namespace

Stage Stage::successor() const
{
    Stage next(m_slots);
    next.m_nextId = m_nextId;
    return next;
}

Stage::Actor& Stage::enter(int element)
{
    int column = 0;
    for (const Actor& other : m_actors) {
        if (other.role == Role::Staying)
            column = other.column + 1;
    }
    const auto covers = [&column](const Actor& other) {
        return other.column == column || std::abs(other.x - column) < 1;
    };
    while (std::ranges::any_of(m_actors, covers))
        ++column;
    return m_actors.emplace_back(Actor{.token = {.id = m_nextId++, .element = element, .scale = firstScale},
                                       .finalElement = element,
                                       .column = column,
                                       .x = static_cast<double>(column)});
}

Stage::Actor& Stage::actor(int token)
{
    return *std::ranges::lower_bound(m_actors, token, {}, [](const Actor& actor) { return actor.token.id; });
}

void Stage::dismiss()
{
    m_leastExtent = extent();
    m_dismissed = true;
    for (Actor& actor : m_actors) {
        actor.token.leaving = true;
        if (actor.role == Role::Staying)
            actor.role = Role::Leaving;
    }
}

void Stage::rise(double seconds)
{
    constexpr double halfLife = 0.025;
    m_height = std::lerp(static_cast<double>(m_wantedHeight), m_height, std::exp2(-seconds / halfLife));
}

int Stage::slideTarget(const Actor& slider) const
{
    int column = 0;
    for (const Actor* other = m_actors.data(); other != &slider; ++other) {
        if (other->role == Role::Staying)
            column = other->column + 1;
    }
    const auto holds = [&column](const Actor& other) { return other.role == Role::Removed && other.column == column; };
    while (column < slider.column && std::ranges::any_of(m_actors, holds))
        ++column;
    return column;
}

int Stage::overhang() const
{
    int last = m_slots;
    for (const Actor& actor : m_actors)
        last = std::max(last, actor.column);
    return last - m_slots;
}

bool Stage::begin(const Animation& animation)
{
    Actor& subject = actor(animation.token);
    if (animation.action == Action::Slide) {
        subject.slideWaits = false;
        const int target = subject.role == Role::Staying ? slideTarget(subject) : subject.column;
        if (target == subject.column)
            return false;
        subject.to = subject.column = target;
    } else if (animation.action == Action::Move) {
        subject.to = actor(animation.towards).x;
    } else if (animation.action == Action::Morph) {
        subject.token.becoming = animation.element;
    }
    subject.from = startValueOf(subject, animation.action);
    subject.token.resting = false;
    subject.token.action = animation.action;
    subject.token.progress = 0;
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
        if (m_dismissed)
            m_leastExtent = extent();
        break;
    case Action::Grow:
        subject.token.scale = std::lerp(1.0, grownScale, eased);
        if (animation.towards >= 0)
            actor(animation.towards).token.glow = animation.progress;
        break;
    case Action::Pulse:
        subject.token.scale = std::lerp(1.0, grownScale, swell(animation.progress));
        [[fallthrough]];
    case Action::Morph:
        subject.token.glow = std::max(subject.from * (1 - animation.progress), swell(animation.progress));
        break;
    case Action::Move:
        subject.x = std::lerp(subject.from, subject.to, eased);
        subject.token.lift = arcAt(subject.x, subject.from, subject.to);
        break;
    case Action::Slide:
        subject.x = std::lerp(subject.from, subject.to, eased);
        break;
    case Action::Leave:
        subject.token.lift = leavingLift * eased;
        [[fallthrough]];
    case Action::Hide:
    case Action::Burst:
    case Action::Fade:
        subject.token.opacity = std::lerp(subject.from, 0.0, eased);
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
    if (animation.action == Action::Pulse || animation.action == Action::Morph)
        subject.token.glow = 0;
    if (animation.action == Action::Pulse)
        subject.token.scale = 1;
    if (animation.action == Action::Morph) {
        subject.token.element = animation.element;
        subject.token.becoming = -1;
    }
}

// How many columns the bar's length is shared among. An element counts only as far as it has arrived and not yet
// faded, so that a crowded bar narrows its elements smoothly.
double Stage::extent() const
{
    const auto slots = static_cast<double>(m_slots);
    double columns = std::max(slots, m_leastExtent);
    for (const Actor& actor : m_actors) {
        if (actor.x + 1 > columns)
            columns = std::max(columns, std::lerp(slots, actor.x + 1, actor.arrival * actor.token.opacity));
    }
    return columns;
}

Token Stage::seen(const Actor& actor, double extent) const
{
    Token token = actor.token;
    token.width = m_slots / extent;
    token.position = (std::clamp(actor.x, 0.0, extent - 1) + 0.5) * token.width;
    token.lift = token.lift * token.width + m_height;
    if (token.leaving && token.resting) {
        token.resting = false;
        token.action = Action::Leave;
        token.progress = 0;
    }
    return token;
}

void Stage::appendTokens(std::vector<Token>& tokens) const
{
    const double columns = extent();
    for (const Actor& actor : m_actors)
        tokens.push_back(seen(actor, columns));
}

} // namespace espalier::spell
