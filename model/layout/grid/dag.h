#pragma once

#include "model/layout/arrangement.h"
#include "model/layout/support/lists.h"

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

using Pins = std::vector<std::optional<Pin>>; ///< by skill

/// The first phase: the graph without its cycles, and all that follows from the links alone. Each link leads to a later
/// skill of `order`.
struct Dag {
    explicit Dag(const Graph& graph);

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
    /// Whether a parent has no other child, and its child no other parent.
    bool isChained(int parent, int child) const { return linksFrom(parent).size() == 1 && linksTo(child).size() == 1; }

    /// Whether adding a skill or two to this one's cohort would fill its rows. A full row has all its skills in even
    /// slots, so the search keeps such skills there and a later edit need not move them. Small trees and mirrored ones
    /// are exempt, because symmetry matters more to them.
    bool isNearlyCrowded(int skill) const
    {
        constexpr int fewest = 16;
        const int count = sizeOf(cohorts[cohort[skill]]);
        const int spare = rowCapacity() - 1 - (count - 1) % rowCapacity();
        return !compact && !isMirrored && skillCount() >= fewest &&
               (spare == 1 || (spare == 2 && count > rowCapacity()));
    }

    int slots = 0;
    bool compact = false;
    bool isMirrored = false; ///< set by a search that keeps the tree symmetric

    std::vector<Link> links;
    std::vector<int> graphLinks;  ///< the index in Graph::links of each of `links`
    std::vector<int> brokenLinks; ///< the indices in Graph::links of those left out to break cycles
    std::array<Lists, 2> linksAt; ///< the links that have a skill as their upper end, and as their lower

    std::vector<int> depth;
    std::vector<int> tier;
    std::vector<int> order; ///< by tier, then depth
    int tierCount = 0;

    std::vector<int> tree;
    int treeCount = 0;

    /// A cohort is a set of skills that must stand in as few rows as will hold them: those of one tree, tier and depth.
    /// With compact rows each skill is its own cohort. Cohorts are numbered along `order`.
    std::vector<int> cohort;
    Lists cohorts;
};

} // namespace espalier::layout
