#pragma once

#include "model/content/links/link_graph.h"

namespace espalier::progress {

/// Lookups that the rules of unlocking need often, worked out once. The content must outlive it.
class Rulebook {
public:
    explicit Rulebook(const content::Content& content);

    const content::Content& content() const { return m_content; }
    const content::LinkGraph& links() const { return *m_content.links; }
    int skillCount() const { return static_cast<int>(m_content.skills.size()); }

    /// Groups are the disciplines, and a last one without rules for the broken skills that have no discipline.
    int groupCount() const { return static_cast<int>(m_content.disciplines.size()) + 1; }
    /// Of a skill or a gate.
    int groupOf(int node) const;
    int gateOf(int group) const { return skillCount() + group; }
    const content::Discipline& group(int group) const;
    /// The first group with the same pool.
    int poolOf(int group) const { return m_pools[group]; }

    std::span<const int> unlockersOf(content::Kind kind, int index) const;

    /// Null if its discipline has no tiers.
    const content::Tier* tierOf(int skill) const;
    /// The higher of its own `min_spent` and its tier's.
    int minSpentOf(int skill) const;
    /// The cost of all ranks up to this one. It is capped far above any budget, so that sums cannot overflow.
    std::int64_t priceOf(int skill, int rank) const;

private:
    void addSkill(int index);

    const content::Content& m_content;
    content::Discipline m_noDiscipline;
    std::vector<int> m_pools;
    std::vector<std::vector<std::int64_t>> m_runningCosts; ///< only where the cost differs by rank
    std::map<std::pair<content::Kind, int>, std::vector<int>> m_unlockers;
};

/// The one cost of all ranks, or the cost of each if they may differ.
std::vector<int> costsByRank(const content::Skill& skill);

} // namespace espalier::progress
