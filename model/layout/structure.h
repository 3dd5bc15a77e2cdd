#pragma once

#include "model/layout/arrangement.h"
#include "model/layout/lists.h"

#include <array>

namespace espalier::layout {

/// The two ends of a link or bundle, for code that treats them alike.
enum Side : int { Upper, Lower };

inline constexpr std::array bothSides{Upper, Lower};

constexpr Side opposite(Side side)
{
    return side == Upper ? Lower : Upper;
}

constexpr int endOf(const Link& link, Side side)
{
    return side == Upper ? link.from : link.to;
}

/// The first phase: what follows from the links alone.
/// After: `links` has no cycle, and each link leads to a later skill of `order`.
struct Structure {
    explicit Structure(const Graph& graph);

    int skillCount() const { return sizeOf(depth); }
    /// Skills and links together, which is what work grows with.
    int size() const { return skillCount() + sizeOf(links); }
    bool isAuto() const { return slots == Graph::autoSlots; }
    /// The slots that a row has, or may come to have.
    int slotLimit() const { return isAuto() ? mostSlots : slots; }
    int rowCapacity() const { return (slotLimit() + 1) / 2; }

    std::span<const int> linksFrom(int skill) const { return linksAt[Upper][skill]; }
    std::span<const int> linksTo(int skill) const { return linksAt[Lower][skill]; }
    bool isLone(int skill) const { return linksFrom(skill).empty() && linksTo(skill).empty(); }

    /// Whether one more skill in its cohort may fill a row, which then needs all its skills in even slots.
    /// The search keeps those out of odd slots, except in a tree so small that symmetry matters more.
    bool isNearlyCrowded(int skill) const
    {
        constexpr int fewest = 16;
        const int count = sizeOf(cohorts[cohort[skill]]);
        const int spare = rowCapacity() - 1 - (count - 1) % rowCapacity();
        return !compact && skillCount() >= fewest && (spare == 1 || (spare == 2 && count > rowCapacity()));
    }

    int slots = 0;
    bool compact = false;

    std::vector<Link> links;
    std::vector<int> graphLinks;  ///< where each of `links` is in the graph
    std::vector<int> brokenLinks; ///< in the graph
    std::array<Lists, 2> linksAt; ///< the links that have a skill as their upper end, and as their lower

    std::vector<int> depth;
    std::vector<int> tier;
    std::vector<int> order; ///< by tier, then depth
    int tierCount = 0;

    std::vector<int> tree;
    int treeCount = 0;

    /// A cohort takes as few rows as will hold it: a tree's skills of one tier and depth or, with compact rows, one
    /// skill. Cohorts are numbered along `order`.
    std::vector<int> cohort;
    Lists cohorts;
};

} // namespace espalier::layout
