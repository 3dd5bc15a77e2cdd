#pragma once

#include "model/layout/bar.h"

#include <cstdint>
#include <cstdlib>

namespace espalier::layout {

/// What a plan costs, or what a move changes.
struct Score {
    std::int64_t crossings = 0;
    std::int64_t bends = 0;
    std::int64_t length = 0; ///< of the links, in rows
    std::int64_t looks = 0;  ///< the rest, already weighted

    /// For choosing between whole plans: looks only break a tie.
    bool operator<(const Score& other) const;

    Score& operator+=(const Score& other)
    {
        crossings += other.crossings;
        bends += other.bends;
        length += other.length;
        looks += other.looks;
        return *this;
    }
    Score& operator-=(const Score& other)
    {
        return *this += {-other.crossings, -other.bends, -other.length, -other.looks};
    }
};

/// The prices that the search varies.
struct Prices {
    int crossing = 400;
    int bend = 10;
    int row = 50;

    std::int64_t of(const Score& score) const
    {
        return score.crossings * crossing + score.bends * bend + score.length * row + score.looks;
    }
};

inline bool Score::operator<(const Score& other) const
{
    return std::pair(crossings, Prices{}.of(*this)) < std::pair(other.crossings, Prices{}.of(other));
}

/// The fixed prices of looks.
namespace price {
inline constexpr int slotOfBar = 8;
inline constexpr int slotOfFan = 12; ///< on top of that, between skills on one side of a bar
inline constexpr int leg = 40;
inline constexpr int offCentre = 40; ///< for the first slot by which a bar's two sides are not centred on each other
inline constexpr int rowOfTrunk = 8;
inline constexpr int slotFromMiddle = 1;
inline constexpr int oddSlot = 300;    ///< see Structure::isNearlyCrowded
inline constexpr int stray = 90;       ///< for a skill that an edit moves from its slot or row
inline constexpr int straySibling = 5; ///< likewise for a leaf beside a new skill, so that the fan stays centred
} // namespace price

inline int looksOf(const Bar& bar)
{
    const Legs& up = bar.legs[Upper];
    const Legs& down = bar.legs[Lower];
    const int skew = std::abs((up.first - down.first) / 2 + (up.last - down.last) / 2);
    const int legs = up.count() + down.count() - (bar.trunk[Upper] != none) - (bar.trunk[Lower] != none);
    const int fan = (bar.trunk[Upper] == none) * (up.last - up.first) / 2 +
                    (bar.trunk[Lower] == none) * (down.last - down.first) / 2;
    const std::int64_t ink =
        std::int64_t{bar.right - bar.left + skew / 2} * price::slotOfBar + std::int64_t{2} * fan * price::slotOfFan;
    return static_cast<int>(ink / slotPitch) + legs * price::leg +
           std::min(skew, slotPitch) * price::offCentre / slotPitch;
}

} // namespace espalier::layout
