#pragma once

#include "model/content/content.h"

namespace espalier::progress {

/// A prerequisite, seen from the skill that it asks for.
struct Dependent {
    enum class Type : std::uint8_t { AllOf, AnyOf, Gate };

    Type type = Type::AllOf;
    int index = content::none; ///< of a skill; for a gate, of a discipline
    int rank = 1;
};

/// What the rules ask of some content again and again, worked out once. The content must outlive it.
class Rulebook {
public:
    explicit Rulebook(const content::Content& content);

    const content::Content& content() const { return m_content; }
    int skillCount() const { return static_cast<int>(m_content.skills.size()); }

    /// Disciplines, and one more with no rules of its own for the broken skills that have none.
    int groupCount() const { return static_cast<int>(m_content.disciplines.size()) + 1; }
    int groupOf(int skill) const;
    const content::Discipline& group(int group) const;
    /// The first group with the same pool.
    int poolOf(int group) const { return m_pools[group]; }

    std::span<const Dependent> dependentsOf(int skill) const { return m_dependents[skill]; }
    /// The skills that it excludes and that exclude it.
    std::span<const int> rivalsOf(int skill) const { return m_rivals[skill]; }
    std::span<const int> unlockersOf(content::Kind kind, int index) const;

    /// How many of `requires_any` the skill needs; 0 if it has none.
    int anyCountOf(int skill) const;
    /// Null if its discipline has no tiers.
    const content::Tier* tierOf(int skill) const;
    /// The higher of its own `min_spent` and its tier's.
    int minSpentOf(int skill) const;
    /// Of all ranks up to this one. It stops growing far above any budget, so that sums cannot overflow.
    std::int64_t priceOf(int skill, int rank) const;

private:
    void addSkill(int index);

    const content::Content& m_content;
    content::Discipline m_noDiscipline;
    std::vector<int> m_pools;
    std::vector<std::vector<Dependent>> m_dependents;
    std::vector<std::vector<int>> m_rivals;
    std::vector<std::vector<std::int64_t>> m_runningCosts; ///< only where the cost differs by rank
    std::map<std::pair<content::Kind, int>, std::vector<int>> m_unlockers;
};

} // namespace espalier::progress
