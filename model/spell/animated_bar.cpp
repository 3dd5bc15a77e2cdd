#include "model/spell/animated_bar.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace espalier::spell {
namespace {

constexpr std::size_t historyLength = 48;

// Bounds the graph of a caller that presses faster than it lets the animations play.
constexpr int mostTokens = 96;

} // namespace

// Speed scales all times alike, so the time left tells exactly how fast the backlog must go to end in time.
void AnimatedBar::Row::planSpeed()
{
    constexpr double shortestCap = 1e-6;
    const double allowed = choreography.timing().longestBacklog();
    leastSpeed = std::isinf(allowed) ? 1 : std::max(1.0, choreography.timeLeft() / std::max(allowed, shortestCap));
}

double AnimatedBar::Row::speed() const
{
    constexpr double castHurry = 2;
    // A crowded bar must empty faster than it fills.
    constexpr double fixesPerExtraColumn = 0.5;
    if (choreography.graph().empty())
        return 1;
    const double speedUp = choreography.timing().speedUp;
    const int fixes = choreography.graph().unfinishedFixes();
    if (isCast && fixes == 0)
        return leastSpeed;
    const double backlog = std::max(0, fixes - 1) + fixesPerExtraColumn * choreography.stage().overhang();
    return std::max({leastSpeed, 1 + speedUp * backlog, isCast && speedUp > 0 ? castHurry : 1});
}

void AnimatedBar::Row::advance(double seconds, Record* record)
{
    if (isCast)
        choreography.stage().rise(seconds);
    while (seconds > 0 && !choreography.graph().empty()) {
        const double rate = speed();
        const double wanted = seconds * rate;
        const double played = choreography.step(wanted, record);
        seconds = played < wanted ? seconds - played / rate : 0;
    }
}

AnimatedBar::AnimatedBar(int slots, const Timing& timing, const Bar& bar) : m_rows{{.choreography = {slots, timing}}}
{
    for (const int element : bar)
        m_rows.back().choreography.press(element, {}, nullptr);
    skipToRest();
}

void AnimatedBar::press(int element, std::span<const Fix> fixes)
{
    if (std::exchange(m_dismissed, false))
        m_record.ended.clear();
    if (tokenCount() >= mostTokens)
        skipToRest();
    m_rows.back().choreography.press(element, fixes, &m_record);
    m_rows.back().planSpeed();
    trimHistory();
}

void AnimatedBar::cast()
{
    if (m_rows.back().choreography.stage().size() == 0)
        return;
    m_rows.back().isCast = true;
    m_rows.back().choreography.cast(&m_record);
    // Earlier casts make way, unless they are only fading.
    for (Row& row : m_rows) {
        if (&row == &m_rows.back() || row.choreography.graph().unfinishedFixes() > 0)
            row.choreography.stage().raise();
    }
    startRow();
}

void AnimatedBar::clear()
{
    if (m_rows.back().choreography.stage().size() == 0)
        return;
    m_rows.back().choreography.clear(&m_record);
    startRow();
}

void AnimatedBar::startRow()
{
    m_rows.back().planSpeed();
    m_rows.push_back({.choreography = m_rows.back().choreography.successor()});
    m_dismissed = true;
    trimHistory();
}

void AnimatedBar::advance(double seconds)
{
    m_record.landings.clear();
    for (Row& row : m_rows)
        row.advance(seconds, &m_record);
    const auto hasLeft = [](const Row& row) { return row.choreography.graph().empty(); };
    m_rows.erase(std::remove_if(m_rows.begin(), m_rows.end() - 1, hasLeft), m_rows.end() - 1);
    trimHistory();
}

void AnimatedBar::skipToRest()
{
    m_rows.erase(m_rows.begin(), m_rows.end() - 1);
    m_rows.back().advance(std::numeric_limits<double>::infinity(), nullptr);
}

void AnimatedBar::trimHistory()
{
    while (m_record.ended.size() > historyLength)
        m_record.ended.pop_front();
}

int AnimatedBar::tokenCount() const
{
    int count = 0;
    for (const Row& row : m_rows)
        count += row.choreography.stage().size();
    return count;
}

std::vector<Token> AnimatedBar::tokens() const
{
    std::vector<Token> all;
    all.reserve(tokenCount());
    for (const Row& row : m_rows)
        row.choreography.stage().appendTokens(all);
    return all;
}

std::vector<Animation> AnimatedBar::animations() const
{
    std::vector<Animation> all(m_record.ended.begin(), m_record.ended.end());
    for (const Row& row : m_rows) {
        const std::span<const Animation> open = row.choreography.graph().animations();
        all.insert(all.end(), open.begin(), open.end());
    }
    std::ranges::sort(all, {}, &Animation::id);
    return all;
}

int AnimatedBar::mergesInFlight() const
{
    int count = 0;
    for (const Row& row : m_rows)
        count += row.choreography.graph().mergesInFlight();
    return count;
}

double AnimatedBar::speed() const
{
    double fastest = 1;
    for (const Row& row : m_rows)
        fastest = std::max(fastest, row.speed());
    return fastest;
}

} // namespace espalier::spell
