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

#ifdef TUNING
int tuned(const char* name, int value);
extern int runSeed;
#define T(name, value)                                                                                                 \
    ([] {                                                                                                              \
        static const int v = tuned(#name, value);                                                                      \
        return v;                                                                                                      \
    }())
#else
#define T(name, value) (value)
constexpr int runSeed = 0;
#endif

/// The prices that the search varies.
struct Prices {
    int crossing = 400;
    int bend = T(BEND, 10);
    int row = T(LEN, 50);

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
inline const int slotOfBar = T(INK, 8);
inline const int leg = T(LEG, 40);
inline const int offCentre =
    T(OFF, 40); ///< for the first slot by which a bar's two sides are not centred on each other
inline const int rowOfTrunk = T(TRUNK, 8);
inline const int slotFromMiddle = T(MID, 1);
inline const int oddSlot = T(ODD, 60); ///< see Structure::isNearlyCrowded
inline const int stray = T(STRAY, 90); ///< for a skill that an edit moves from its slot
} // namespace price

inline int looksOf(const Bar& bar)
{
    const Legs& up = bar.legs[Upper];
    const Legs& down = bar.legs[Lower];
    const int skew = std::abs((up.first - down.first) / 2 + (up.last - down.last) / 2);
    const int legs = up.count() + down.count() - (bar.trunk[Upper] != none) - (bar.trunk[Lower] != none);
    return (bar.right - bar.left + skew / 2) / 64 * price::slotOfBar / (slotPitch / 64) + legs * price::leg +
           std::min(skew, slotPitch) * price::offCentre / slotPitch;
}

} // namespace espalier::layout
