#pragma once

#include "model/layout/lists.h"

#include <set>

namespace espalier::layout {

/// The pinned slots of one row, and how many skills the row can hold with them.
class PinnedSlots {
public:
    explicit PinnedSlots(int slots) : m_slots(slots), m_capacity((slots + 1) / 2) {}

    int capacity() const { return m_capacity; }
    /// 0 if the slot is too close to a pinned one.
    int capacityWith(int slot) const;
    void add(int slot);
    bool holds(int slot) const { return m_pinned.contains(slot); }

private:
    int m_slots;
    int m_capacity;
    std::set<int> m_pinned;
};

/// The skills of a row while it is being filled. They always stand at least two slots apart.
class Row {
public:
    struct Seat {
        int slot;
        int skill;
    };

    explicit Row(int slots) : m_slots(slots), m_pins(slots) {}

    std::span<const Seat> seats() const { return m_seats; }
    const PinnedSlots& pins() const { return m_pins; }
    void clear();

    bool isFree(int slot) const;
    /// `none` if there is no room without moving others.
    int nearestFree(int wish) const;

    /// Takes the nearest free slot, or else makes room by moving the fewest. The row must be below its capacity.
    void seat(int skill, int wish);
    /// Gives the seats that had to make way, to be seated again.
    std::vector<Seat> pin(int skill, int slot);

private:
    /// Gap `n` lies before seat `n`; these are the slots of the skills on either side of it.
    int leftOf(int gap) const { return gap == 0 ? -2 : m_seats[gap - 1].slot; }
    int rightOf(int gap) const { return gap == sizeOf(m_seats) ? m_slots + 1 : m_seats[gap].slot; }
    int gapAt(int slot) const;
    void makeRoom(int wish);

    int m_slots;
    PinnedSlots m_pins;
    std::vector<Seat> m_seats;
};

} // namespace espalier::layout
