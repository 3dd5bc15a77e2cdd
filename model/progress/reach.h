#pragma once

#include "model/progress/rulebook.h"

namespace espalier::progress {

/// What to buy of a skill, once its grounds are there.
struct Goal {
    int rank = 0;
    std::int64_t price = 0;
};

/// Starts with nothing, and buys each goal as soon as its grounds are there: prerequisites, the discipline's gate and
/// points spent. Buying never takes grounds away, so this finds an order whenever there is one, in linear time.
/// Exclusions, budgets and whatever the game supplies are not its concern.
class Reach {
public:
    Reach(const Rulebook& rules, std::vector<Goal> goals);

    /// Hands out a rank, or credits points as spent, and buys all that this opens.
    void give(int skill, int rank);
    void credit(int group, std::int64_t points);

    bool hasGrounds(int skill) const { return m_lacking[skill] == 0; }
    bool isGateOpen(int group) const { return m_gateLacking[group] == 0; }
    int rankOf(int skill) const { return m_ranks[skill]; }
    std::int64_t spentIn(int group) const { return m_spent[group]; }
    /// The skills that have their grounds, as they got them.
    const std::vector<int>& order() const { return m_order; }

private:
    void raise(int skill, int rank);
    void spend(int group, std::int64_t points);
    void meetOne(int skill);
    void buyAllThatIsOpen();

    const Rulebook& m_rules;
    std::vector<Goal> m_goals;
    std::vector<int> m_ranks;
    std::vector<int> m_lacking; ///< each of `requires`, `requires_any` as a whole, the gate and the points count one
    std::vector<int> m_anyLacking;
    std::vector<int> m_gateLacking;
    std::vector<std::int64_t> m_spent;
    std::vector<std::vector<std::pair<int, int>>> m_awaitingPoints; ///< `min_spent` and skill, the lowest last
    std::vector<int> m_order;
    std::size_t m_bought = 0;
};

} // namespace espalier::progress
