#include "model/spell/animation/animation_graph.h"

#include <algorithm>
#include <array>
#include <limits>

namespace espalier::spell {
namespace {

constexpr double instant = 1e-9; // what rounding may leave of a time that has run out

double timeLeft(const Animation& animation)
{
    return (1 - animation.progress) * animation.duration;
}

} // namespace

const char* nameOf(Action action)
{
    constexpr std::array names{"appear", "grow", "move", "hide", "morph", "pulse", "burst", "fade", "slide", "leave"};
    return names.at(static_cast<std::size_t>(action));
}

AnimationGraph AnimationGraph::successor() const
{
    AnimationGraph next;
    next.m_nextId = m_nextId;
    next.m_nextFix = m_nextFix;
    return next;
}

int AnimationGraph::addFix(FixKind kind, int rule)
{
    m_fixes.push_back({.id = m_nextFix, .kind = kind, .rule = rule});
    return m_nextFix++;
}

int AnimationGraph::add(Animation animation)
{
    std::ranges::sort(animation.blockers);
    const auto repeats = std::ranges::unique(animation.blockers);
    animation.blockers.erase(repeats.begin(), repeats.end());
    std::erase(animation.blockers, -1);

    animation.id = m_nextId++;
    if (animation.fix >= 0)
        ++std::ranges::find(m_fixes, animation.fix, &FixState::id)->animations;
    m_openBlockers.push_back(
        static_cast<int>(std::ranges::count_if(animation.blockers, [this](int id) { return indexOf(id) >= 0; })));
    return m_animations.emplace_back(std::move(animation)).id;
}

int AnimationGraph::indexOf(int id) const
{
    const auto found = std::ranges::lower_bound(m_animations, id, {}, &Animation::id);
    return found != m_animations.end() && found->id == id ? static_cast<int>(found - m_animations.begin()) : -1;
}

int AnimationGraph::mergesInFlight() const
{
    return static_cast<int>(std::ranges::count_if(m_fixes, &FixState::isMergeInFlight));
}

bool AnimationGraph::admit(int fix, const Timing& timing, const ReachOfFix& reachOf)
{
    if (fix < 0)
        return true;
    const auto state = std::ranges::find(m_fixes, fix, &FixState::id);
    if (state->begun)
        return true;
    if (m_staggerLeft > 0 || (m_inOrder && !std::ranges::all_of(m_fixes.begin(), state, &FixState::begun)))
        return false;
    if (isMerge(state->kind)) {
        if (mergesInFlight() >= std::max(1, timing.maxMerges))
            return false;
        const Reach reach = state->reach = reachOf(fix);
        const auto isInTheWay = [reach](const FixState& other) {
            return other.isMergeInFlight() && other.reach.first <= reach.last && reach.first <= other.reach.last;
        };
        if (std::ranges::any_of(m_fixes, isInTheWay))
            return false;
    }
    state->begun = true;
    m_staggerLeft = timing.stagger;
    return true;
}

const Animation* AnimationGraph::startNext(const Timing& timing, const ReachOfFix& reachOf)
{
    for (int index = 0; index < std::ssize(m_animations); ++index) {
        Animation& animation = m_animations[index];
        if (m_openBlockers[index] == 0 && animation.status == Status::Waiting &&
            admit(animation.fix, timing, reachOf)) {
            animation.status = Status::Running;
            return &animation;
        }
    }
    return nullptr;
}

double AnimationGraph::timeToNextEvent() const
{
    double time = m_staggerLeft > 0 ? m_staggerLeft : std::numeric_limits<double>::infinity();
    for (const Animation& animation : m_animations) {
        if (animation.status == Status::Running)
            time = std::min(time, timeLeft(animation));
    }
    return time;
}

void AnimationGraph::elapse(double seconds)
{
    m_staggerLeft = m_staggerLeft - seconds > instant ? m_staggerLeft - seconds : 0;
    for (Animation& animation : m_animations) {
        if (animation.status == Status::Running)
            animation.progress =
                timeLeft(animation) - seconds > instant ? animation.progress + seconds / animation.duration : 1;
    }
}

Landing AnimationGraph::landingOf(const Animation& animation) const
{
    Landing landing{.action = animation.action, .token = animation.token, .element = animation.element};
    if (animation.fix >= 0) {
        const FixState& state = *std::ranges::find(m_fixes, animation.fix, &FixState::id);
        landing.fix = state.id;
        landing.kind = state.kind;
        landing.rule = state.rule;
        landing.endsFix = state.animations == 1;
    }
    return landing;
}

Animation AnimationGraph::end(int id, Status status)
{
    const int index = indexOf(id);
    Animation ended = std::move(m_animations[index]);
    ended.status = status;
    m_animations.erase(m_animations.begin() + index);
    m_openBlockers.erase(m_openBlockers.begin() + index);
    for (int later = index; later < std::ssize(m_animations); ++later)
        m_openBlockers[later] -= static_cast<int>(std::ranges::count(m_animations[later].blockers, id));

    if (ended.fix >= 0) {
        const auto fix = std::ranges::find(m_fixes, ended.fix, &FixState::id);
        if (--fix->animations == 0)
            m_fixes.erase(fix);
    }
    if (m_animations.empty())
        m_staggerLeft = 0;
    return ended;
}

} // namespace espalier::spell
