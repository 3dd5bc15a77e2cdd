#pragma once

#include "model/progress/reach.h"

namespace espalier::progress {

/// What purchases take: points from each skill's own pool, and then, to break ties, all else.
struct Outlay {
    std::int64_t points = 0;
    std::int64_t others = 0;

    Outlay operator+(Outlay more) const { return {points + more.points, others + more.others}; }
    auto operator<=>(const Outlay&) const = default;
};

/// Where a search begins, and within what limits it stays.
struct Outset {
    /// A new player with endless points and counters.
    explicit Outset(const Rulebook& rulebook);

    /// For the ranks above `from`, up to `to`.
    Outlay outlayBetween(int skill, int from, int to) const;
    Outlay outlayOf(int skill, int rank) const { return outlayBetween(skill, ranks[skill], rank); }
    bool meets(const content::Link& link) const { return ranks[link.from] >= link.rank; }
    /// The points still to be spent in its discipline before that rank.
    std::int64_t gapBefore(int skill, int rank) const;
    /// The owned start that makes its rivals need a way in, or none.
    int startIn(int group) const;
    /// How far the player gets with these highest ranks, by skill, if nothing rules out anything else.
    Reach reach(std::span<const int> highest, std::vector<int> firstStarts = {}) const;

    const Rulebook& rules;
    std::vector<int> ranks;
    std::vector<int> caps;                             ///< the highest rank that may be bought
    std::vector<bool> excused;                         ///< owned, but in no other skill's way
    std::vector<std::int64_t> spent;                   ///< by group
    std::vector<std::optional<std::int64_t>> budgets;  ///< what is left of each group's
    std::vector<std::optional<std::int64_t>> balances; ///< by pool; empty if no pool sets a limit
    bool weighsOtherPools = false;
};

} // namespace espalier::progress
