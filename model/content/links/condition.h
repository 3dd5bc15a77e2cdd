#pragma once

#include "model/content/entries.h"
#include "model/content/links/link.h"

#include <algorithm>
#include <span>

namespace espalier::content {

/// "k of n": at least `needed` of these alternatives are met. Most alternatives are one link.
///
/// `requires` is n of n. A skill's ways in, which are the items of `requires_any` and then its neighbours, form one
/// clause of the kind RequiresAny. That of a start needs none.
///
/// The functions take the caller's test of one link, since a player, a search and an exporter each have their own.
struct Clause {
    std::span<const Link> links;
    int needed = 0;
    LinkKind kind = LinkKind::Requires;

    int alternativeCount() const { return links.empty() ? 0 : links.back().alternative + 1; }
    /// Whether the player picks among the alternatives, though there may be none to spare.
    bool isChoice() const { return traitsOf(kind).isWayIn; }
    /// False if it needs more alternatives than it has.
    bool isSatisfiable() const { return needed <= alternativeCount(); }

    /// Calls `visit(links)` for each alternative.
    template <typename Visit>
    void forEachAlternative(const Visit& visit) const
    {
        for (std::size_t first = 0, end = 0; first < links.size(); first = end) {
            while (end < links.size() && links[end].alternative == links[first].alternative)
                ++end;
            visit(links.subspan(first, end - first));
        }
    }

    /// How many more alternatives must be met; 0 or less once the clause holds.
    template <typename IsMet>
    int shortfall(const IsMet& isMet) const
    {
        int lacking = needed;
        forEachAlternative([&](std::span<const Link> all) { lacking -= std::ranges::all_of(all, isMet); });
        return lacking;
    }

    template <typename IsMet>
    bool holds(const IsMet& isMet) const
    {
        return shortfall(isMet) <= 0;
    }
};

template <typename IsMet>
bool allHold(std::span<const Clause> clauses, const IsMet& isMet)
{
    return std::ranges::all_of(clauses, [&](const Clause& clause) { return clause.holds(isMet); });
}

/// So many skills with a tag, other than the one that asks, are owned.
struct TagCount {
    int tag = none;
    int count = 1;
    int position = 0; ///< in `requires`
};

/// What a rank of a skill, a tier or a discipline asks of a player: all of this. It is a view into the content.
///
/// Conditions nest through the graph. A link may come from any node, and a node that is no skill, such as a
/// discipline's gate, is owned as soon as its own condition holds.
struct Condition {
    std::span<const Clause> clauses;
    int minSpent = 0;            ///< in the discipline
    std::span<const Need> needs; ///< each at `rank`
    std::span<const TagCount> tagCounts;
    int rank = 1;
};

inline Condition conditionOf(const Tier& tier)
{
    return {{}, tier.minSpent, tier.needs};
}

} // namespace espalier::content
