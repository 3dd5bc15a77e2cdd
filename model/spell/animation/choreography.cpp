#include "model/spell/animation/choreography.h"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

namespace espalier::spell {
namespace {

std::pair<double, Easing> paceOf(Action action, const Timing& timing)
{
    switch (action) {
    case Action::Appear:
        return {timing.appear, timing.growEasing};
    case Action::Grow:
        return {timing.grow, timing.growEasing};
    case Action::Move:
        return {timing.move, timing.moveEasing};
    case Action::Hide:
        return {timing.hide, Easing::Linear};
    case Action::Morph:
    case Action::Pulse:
        return {timing.morph, Easing::Linear};
    case Action::Burst:
    case Action::Fade:
        return {timing.fade, Easing::Linear};
    case Action::Slide:
        return {timing.slide, timing.slideEasing};
    case Action::Leave:
        break;
    }
    return {timing.cast, Easing::In};
}

} // namespace

Choreography Choreography::successor() const
{
    Choreography next(0, m_timing);
    next.m_stage = m_stage.successor();
    next.m_graph = m_graph.successor();
    return next;
}

int Choreography::queue(Action action, int token, int fix, std::vector<int> blockers, int towards)
{
    Stage::Actor& actor = m_stage.actor(token);
    blockers.push_back(actor.lastAnimation);
    Animation animation{.action = action,
                        .token = token,
                        .element = actor.finalElement,
                        .towards = towards,
                        .fix = fix,
                        .blockers = std::move(blockers)};
    std::tie(animation.duration, animation.easing) = paceOf(action, m_timing);
    return actor.lastAnimation = m_graph.add(std::move(animation));
}

void Choreography::press(int element, std::span<const Fix> fixes, Record* record)
{
    queue(Action::Appear, m_stage.enter(element).token.id, -1);
    for (const Fix& fix : fixes)
        replay(fix);
    startUnblocked(-1, record);
}

// A fix starts only once all its elements have ended their earlier animations. So a partner stands still, and a
// running fix never waits for one that is held back.
void Choreography::replay(const Fix& fix)
{
    std::vector<int> removed;
    std::vector<int> kept;
    std::vector<int> earlier;
    int position = 0;
    for (Stage::Actor& actor : m_stage.actors()) {
        if (actor.role != Stage::Role::Staying)
            continue;
        const Positions here = only(position++);
        if ((fix.parts & here) == 0)
            continue;
        earlier.push_back(actor.lastAnimation);
        if (fix.removed & here)
            actor.role = Stage::Role::Removed;
        (fix.removed & here ? removed : kept).push_back(actor.token.id);
    }

    const int id = m_graph.addFix(fix.kind, fix.rule);
    if (!isMerge(fix.kind)) {
        for (const int token : kept)
            queue(Action::Pulse, token, id, earlier);
        queue(Action::Fade, removed.front(), id, std::move(earlier));
    } else if (fix.kind == FixKind::Cancel) {
        queue(Action::Grow, removed.front(), id, earlier);
        const std::vector<int> moves = queueMoves(std::span(removed).subspan(1), removed.front(), id, earlier);
        for (const int token : removed)
            queue(Action::Burst, token, id, moves);
    } else {
        queueMoves(removed, kept.front(), id, earlier);
        std::vector<int> hides(removed.size());
        std::ranges::transform(removed, hides.begin(), [&](int token) { return queue(Action::Hide, token, id); });
        if (fix.kind == FixKind::Combine)
            m_stage.actor(kept.front()).finalElement = fix.product;
        queue(fix.kind == FixKind::Combine ? Action::Morph : Action::Pulse, kept.front(), id, std::move(hides));
    }
}

// Returns the ids of the moves.
std::vector<int> Choreography::queueMoves(std::span<const int> movers, int target, int fix,
                                          const std::vector<int>& earlier)
{
    std::vector<int> moves;
    moves.reserve(movers.size());
    for (const int token : movers) {
        queue(Action::Grow, token, fix, earlier, target);
        moves.push_back(queue(Action::Move, token, fix, {}, target));
    }
    return moves;
}

AnimationGraph::Reach Choreography::reachOf(int fix)
{
    AnimationGraph::Reach reach{.first = std::numeric_limits<int>::max()};
    for (const Animation& animation : m_graph.animations()) {
        if (animation.fix != fix)
            continue;
        const int column = m_stage.actor(animation.token).column;
        reach = {std::min(reach.first, column), std::max(reach.last, column)};
    }
    return reach;
}

void Choreography::cast(Record* record)
{
    m_stage.dismiss();
    m_graph.keepFixesInOrder();
    std::vector<int> earlier;
    earlier.reserve(m_stage.actors().size());
    for (const Stage::Actor& actor : m_stage.actors())
        earlier.push_back(actor.lastAnimation);
    for (const Stage::Actor& actor : m_stage.actors()) {
        if (actor.role == Stage::Role::Leaving)
            queue(Action::Leave, actor.token.id, -1, earlier);
    }
    startUnblocked(-1, record);
}

void Choreography::clear(Record* record)
{
    while (!m_graph.empty())
        end(m_graph.animations().front().id, Status::Skipped, record);
    m_stage.dismiss();
    for (Stage::Actor& actor : m_stage.actors()) {
        actor.token.becoming = -1;
        actor.finalElement = actor.token.element;
        queue(Action::Fade, actor.token.id, -1);
    }
    startUnblocked(-1, record);
}

double Choreography::step(double seconds, Record* record)
{
    seconds = std::min(seconds, m_graph.timeToNextEvent());
    m_graph.elapse(seconds);
    int removal = -1;
    for (std::size_t index = 0; index < m_graph.animations().size();) {
        const Animation& animation = m_graph.animations()[index];
        if (animation.status == Status::Running && !m_isRehearsal)
            m_stage.show(animation);
        if (animation.progress < 1) {
            ++index;
            continue;
        }
        if (removes(animation.action))
            removal = animation.id;
        finish(animation, record);
    }
    startUnblocked(removal, record);
    return seconds;
}

double Choreography::timeLeft() const
{
    Choreography rehearsal = *this;
    rehearsal.m_isRehearsal = true;
    double seconds = 0;
    while (!rehearsal.m_graph.empty())
        seconds += rehearsal.step(std::numeric_limits<double>::infinity(), nullptr);
    return seconds;
}

void Choreography::finish(const Animation& animation, Record* record)
{
    if (record) {
        Landing& landing = record->landings.emplace_back(m_graph.landingOf(animation));
        const Token token = m_stage.token(animation.token);
        landing.position = token.position;
        landing.lift = token.lift;
    }
    m_stage.finish(animation);
    end(animation.id, Status::Finished, record);
}

void Choreography::end(int id, Status status, Record* record)
{
    Animation ended = m_graph.end(id, status);
    if (record)
        record->ended.push_back(std::move(ended));
}

void Choreography::startUnblocked(int cause, Record* record)
{
    const AnimationGraph::ReachOfFix reachOfFix = [this](int fix) { return reachOf(fix); };
    do {
        while (const Animation* animation = m_graph.startNext(m_timing, reachOfFix)) {
            if (!m_stage.begin(*animation))
                end(animation->id, Status::Skipped, record);
        }
    } while (queueSlides(cause));
}

// Slides are queued when a gap opens and not with the fix, or they would hold up the merges of later presses.
bool Choreography::queueSlides(int cause)
{
    bool queued = false;
    for (Stage::Actor& actor : m_stage.actors()) {
        if (actor.role == Stage::Role::Staying && !actor.slideWaits && m_stage.slideTarget(actor) != actor.column) {
            queue(Action::Slide, actor.token.id, -1, {cause});
            actor.slideWaits = queued = true;
        }
    }
    return queued;
}

} // namespace espalier::spell
