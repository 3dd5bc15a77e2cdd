#pragma once

#include "model/content/links/link_graph.h"

namespace espalier::progress {

/// An amount from one of Rulebook::pools.
struct Price {
    int pool = 0;
    std::int64_t amount = 0;

    bool operator==(const Price&) const = default;
};

/// A skill that frees an element or a spell.
struct Unlocker {
    int skill = content::none;
    int option = content::none; ///< that must be picked, if any
};

/// Lookups that the rules of unlocking need often, worked out once. The content must outlive it.
class Rulebook {
public:
    explicit Rulebook(const content::Content& content);

    const content::Content& content() const { return m_content; }
    const content::LinkGraph& links() const { return *m_content.links; }
    int skillCount() const { return links().skillCount(); }

    /// Groups are the disciplines, and a last one without rules for the broken skills that have no discipline.
    int groupCount() const { return static_cast<int>(m_ownPools.size()); }
    /// Of a skill or a gate.
    int groupOf(int node) const { return m_groups[node]; }
    int gateOf(int group) const { return skillCount() + group; }
    const content::Discipline& group(int group) const;

    /// Those of the disciplines, then those that only costs name. All names are in lower case.
    const std::vector<std::string>& pools() const { return m_pools; }
    /// In any letter case; `none` if the content has no such pool.
    int findPool(std::string_view name) const;
    int poolOf(int group) const { return m_ownPools[group]; }
    /// All that any `needs` names, sorted.
    const std::vector<std::string>& counters() const { return m_counters; }

    /// What one rank costs in each pool that it takes anything from, the discipline's own first.
    std::vector<Price> pricesOf(int skill, int rank) const { return pricesBetween(skill, rank - 1, rank); }
    /// Likewise for all ranks above `from`, up to `to`.
    std::vector<Price> pricesBetween(int skill, int from, int to) const;
    /// In the discipline's own pool. It is capped far above any budget, so that sums cannot overflow.
    std::int64_t priceBetween(int skill, int from, int to) const;
    std::int64_t priceOf(int skill, int rank) const { return priceBetween(skill, 0, rank); }

    /// Null if its discipline has no tiers.
    const content::Tier* tierOf(int skill) const;
    /// The higher of its own `min_spent` and its tier's.
    int minSpentOf(int skill, int rank = 1) const;

    /// The links of all clauses that a skill counts towards, those to its neighbours too.
    std::span<const content::Link> linksHelpedBy(int skill) const
    {
        return {m_helped.data() + m_helpedStarts[skill], m_helped.data() + m_helpedStarts[skill + 1]};
    }
    /// Ascending.
    std::span<const int> skillsTagged(int tag) const { return m_tagged[tag]; }
    bool hasTag(int node, int tag) const;
    /// Whether it is a start in a discipline with `one_start`.
    bool isRivalStart(int skill) const { return m_content.skills[skill].start && group(groupOf(skill)).oneStart; }
    std::span<const int> rivalStartsIn(int group) const { return m_rivalStarts[group]; }
    /// What a skill needs if it is no start, or not the first one. It cannot hold if the skill has no way in.
    content::Clause waysInOf(int skill) const;

    std::span<const Unlocker> unlockersOf(content::Kind kind, int index) const;

private:
    void addPool(const std::string& name);
    void addSkill(int index);
    void listCounters();
    void groupHelpedLinks();

    const content::Content& m_content;
    content::Discipline m_noDiscipline;
    std::vector<int> m_groups;
    std::vector<std::string> m_pools;
    std::map<std::string, int, std::less<>> m_poolIndices;
    std::vector<int> m_ownPools;
    std::vector<std::string> m_counters;
    std::vector<content::Link> m_helped;
    std::vector<int> m_helpedStarts;
    std::vector<std::vector<int>> m_tagged;
    std::vector<std::vector<int>> m_rivalStarts;
    std::map<std::pair<content::Kind, int>, std::vector<Unlocker>> m_unlockers;
};

/// The one cost of all ranks, or the cost of each if they may differ.
std::vector<int> costsByRank(const content::Skill& skill);

} // namespace espalier::progress
