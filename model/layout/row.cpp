#include "model/layout/row.h"

#include "model/layout/graph.h"

#include <algorithm>
#include <cstdlib>

namespace espalier::layout {

int PinnedSlots::capacityWith(int slot) const
{
    const auto next = m_pinned.lower_bound(slot);
    const int left = next == m_pinned.begin() ? -2 : *std::prev(next);
    const int right = next == m_pinned.end() ? m_slots + 1 : *next;
    if (slot - left < 2 || right - slot < 2)
        return 0;
    return m_capacity - (right - left) / 2 + (slot - left) / 2 + (right - slot) / 2;
}

void PinnedSlots::add(int slot)
{
    m_capacity = capacityWith(slot);
    m_pinned.insert(slot);
}

void Row::clear()
{
    m_seats.clear();
    m_pins = PinnedSlots(m_slots);
}

int Row::gapAt(int slot) const
{
    return static_cast<int>(std::ranges::lower_bound(m_seats, slot, {}, &Seat::slot) - m_seats.begin());
}

bool Row::isFree(int slot) const
{
    const int gap = gapAt(slot);
    return slot - leftOf(gap) >= 2 && rightOf(gap) - slot >= 2;
}

int Row::nearestFree(int wish) const
{
    // Filling a very wide row from one spot would otherwise take quadratic time.
    constexpr int patience = 64;

    const int count = sizeOf(m_seats);
    const int start = gapAt(wish);
    int best = none;
    const auto consider = [&](int gap) {
        if (gap < 0 || gap > count || rightOf(gap) - leftOf(gap) < 4)
            return;
        const int slot = std::clamp(wish, leftOf(gap) + 2, rightOf(gap) - 2);
        if (best == none || std::pair(std::abs(slot - wish), -slot) < std::pair(std::abs(best - wish), -best))
            best = slot;
    };
    for (int step = 0; step <= count && (best == none || 2 * step - 2 <= std::abs(best - wish)); ++step) {
        consider(start + step);
        consider(start - step);
        if (step == patience)
            consider(count);
        if (step >= patience && best != none)
            break;
    }
    return best;
}

/// With no slot free, gaps have at most one to spare. Moving the skills between two such gaps joins their spares.
void Row::makeRoom(int wish)
{
    std::pair best{sizeOf(m_seats) + 1, 0};
    int bestFirst = 0;
    for (int gap = 0, first = none; gap <= sizeOf(m_seats); ++gap) {
        if (m_pins.holds(leftOf(gap)))
            first = none;
        if (rightOf(gap) - leftOf(gap) < 3)
            continue;
        if (const std::pair cost{gap - first, std::abs(leftOf(gap) - wish)}; first != none && cost < best) {
            best = cost;
            bestFirst = first;
        }
        first = gap;
    }
    const std::span between(m_seats.begin() + bestFirst, best.first);
    const int shift = 2 * wish < between.front().slot + between.back().slot ? 1 : -1;
    for (Seat& each : between)
        each.slot += shift;
}

void Row::seat(int skill, int wish)
{
    int slot = nearestFree(wish);
    if (slot == none) {
        makeRoom(wish);
        slot = nearestFree(wish);
    }
    m_seats.insert(m_seats.begin() + gapAt(slot), {slot, skill});
}

std::vector<Row::Seat> Row::pin(int skill, int slot)
{
    const auto first = m_seats.begin() + gapAt(slot - 1);
    const auto end = m_seats.begin() + gapAt(slot + 2);
    std::vector<Seat> evicted(first, end);
    m_seats.insert(m_seats.erase(first, end), {slot, skill});
    m_pins.add(slot);
    return evicted;
}

} // namespace espalier::layout
