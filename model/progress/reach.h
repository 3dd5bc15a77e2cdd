#pragma once

#include "model/progress/openings.h"

namespace espalier::progress {

/// For each rank that a player has of a skill, whether it was granted and not paid for.
using Holding = std::vector<bool>;

/// What to get of a skill.
struct Goal {
    int rank = 0;
    int owned = 0;                    ///< from the outset, and for nothing
    const Holding* holding = nullptr; ///< tells the ranks that are granted when their turn comes
};

/// Gets each rank of the goals as soon as the links, the counts by tag, the discipline's gate and `min_spent` allow.
/// No purchase closes any of these, so this finds an order whenever there is one, in about linear time. It ignores
/// exclusions, a tag's `max`, budgets and whatever the game supplies.
class Reach {
public:
    /// A skill is raised to a rank.
    struct Step {
        int skill = 0;
        int rank = 0;
    };

    /// `firstStarts` has for each group the start that comes before its rivals. With none, `one_start` is ignored.
    Reach(const Rulebook& rules, std::vector<Goal> goals, std::vector<int> firstStarts = {});

    /// Hands out a rank, or credits points as spent, and gets all that this opens.
    void give(int skill, int rank);
    void credit(int group, std::int64_t points);

    int rankOf(int skill) const { return m_ranks[skill]; }
    std::int64_t spentIn(int group) const { return m_spent[group]; }
    bool isOpen(int node) const { return m_openings.isOpen(node); }
    const std::vector<Step>& steps() const { return m_steps; }

private:
    void advanceAll();
    /// Takes one step, if it can.
    bool advance(int skill);
    /// The highest rank that one step can get now.
    int nextStepOf(int skill);
    void raise(int skill, int rank);
    void spend(int group, std::int64_t points);

    const Rulebook& m_rules;
    std::vector<Goal> m_goals;
    std::vector<int> m_firstStarts;
    Openings m_openings;
    std::vector<int> m_ranks;
    std::vector<std::int64_t> m_spent;
    std::vector<MinHeap<std::pair<int, int>>> m_awaitingPoints; ///< by group: `min_spent` and skill
    std::vector<Step> m_steps;
};

} // namespace espalier::progress
