#pragma once

#include "model/base/stop_token.h"
#include "model/spell/explorer/reachable_bars.h"
#include "model/spell/rules/rule_table.h"

#include <memory>
#include <optional>

namespace espalier::spell {

/// What a search of the reachable bars found. Every sequence is a shortest one.
struct Exploration {
    struct SpellFinding {
        std::optional<Sequence> fit;  ///< Makes a bar that fits the recipe.
        std::optional<Sequence> cast; ///< Casts the spell, with no spell locked.
        int winner = -1;              ///< The spell that `fit` casts.
        int mode = 0;                 ///< The button for `cast`, or without that for `fit`.
        /// Whether some bar casts it while the spells marked `locked` that come before it are still locked.
        bool canWin = false;
    };

    /// If false, the search hit its bound or was stopped, and what it did not find may still exist.
    bool complete = false;
    int bars = 0; ///< The empty one included.
    Work work = 0;
    std::vector<std::optional<Sequence>> elements; ///< Presses or makes the element.
    std::vector<std::optional<Sequence>> rules;    ///< Fires the rule.
    std::vector<SpellFinding> spells;

    /// Adds what another search of the same table found and this one did not.
    void include(const Exploration& other);
};

struct ExploreOptions {
    /// Enough for a million bars of an ordinary table.
    static constexpr Work defaultBudget = 600'000'000;

    Work budget = defaultBudget;
    std::vector<int> lockedElements; ///< All others count as unlocked.
    StopToken stop;
};

/// Tries every key on every reachable bar, breadth first. Its memory is bounded too.
Exploration explore(const std::shared_ptr<const RuleTable>& table, const ExploreOptions& options = {});

/// The same search, for the bars themselves.
ReachableBars listBars(const std::shared_ptr<const RuleTable>& table, const ExploreOptions& options = {});

} // namespace espalier::spell
