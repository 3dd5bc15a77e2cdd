#pragma once

#include "model/layout/grid/route/segment.h"

#include <cstdint>
#include <cstdlib>

namespace espalier::layout {

/// What a solution costs, or what a move changes.
struct Score {
    std::int64_t crossings = 0;
    std::int64_t bends = 0;
    std::int64_t kinks = 0;      ///< the bends in chains; not counted after an edit
    std::int64_t length = 0;     ///< of the links, in rows
    std::int64_t aesthetics = 0; ///< the weighted sum of everything in namespace `price`

    /// For choosing between whole solutions: aesthetics only break a tie.
    bool operator<(const Score& other) const;

    Score& operator+=(const Score& other)
    {
        crossings += other.crossings;
        bends += other.bends;
        kinks += other.kinks;
        length += other.length;
        aesthetics += other.aesthetics;
        return *this;
    }
    Score& operator-=(const Score& other)
    {
        return *this += {-other.crossings, -other.bends, -other.kinks, -other.length, -other.aesthetics};
    }
};

/// The prices that the search varies.
struct Prices {
    int crossing = 400;
    int bend = 10;
    int kink = 50;
    int row = 50;

    std::int64_t of(const Score& score) const
    {
        return score.crossings * crossing + score.bends * bend + score.kinks * kink + score.length * row +
               score.aesthetics;
    }
};

inline bool Score::operator<(const Score& other) const
{
    return std::pair(crossings, Prices{}.of(*this)) < std::pair(other.crossings, Prices{}.of(other));
}

/// The fixed prices of aesthetics.
namespace price {
inline constexpr int slotOfSegment = 8;
/// Added for each slot between the outermost skills on one side of a segment.
inline constexpr int slotOfFan = 12;
inline constexpr int leg = 40;
/// For the first slot by which a segment's two sides are not centred on each other.
inline constexpr int offCentre = 40;
inline constexpr int rowOfTrunk = 8;
inline constexpr int slotFromMiddle = 1;
inline constexpr int unlike = 250;   ///< see Likeness
inline constexpr int oddSlot = 300;  ///< see Dag::isNearlyCrowded
inline constexpr int displaced = 90; ///< for a skill that an edit moves from its slot or row
/// Likewise for a leaf beside a new skill, so that the fan stays centred.
inline constexpr int displacedSibling = 5;
} // namespace price

inline int aestheticsOf(const Segment& segment)
{
    const Legs& up = segment.legs[Upper];
    const Legs& down = segment.legs[Lower];
    const int skew = std::abs((up.first - down.first) / 2 + (up.last - down.last) / 2);
    const int legs = up.count() + down.count() - (segment.trunk[Upper] != none) - (segment.trunk[Lower] != none);
    const int fan = (segment.trunk[Upper] == none) * (up.last - up.first) / 2 +
                    (segment.trunk[Lower] == none) * (down.last - down.first) / 2;
    const std::int64_t ink = std::int64_t{segment.right - segment.left + skew / 2} * price::slotOfSegment +
                             std::int64_t{2} * fan * price::slotOfFan;
    return static_cast<int>(ink / slotPitch) + legs * price::leg +
           std::min(skew, slotPitch) * price::offCentre / slotPitch;
}

} // namespace espalier::layout
