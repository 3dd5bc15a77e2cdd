#pragma once

#include "model/check/spells/spell_evidence.h"

namespace espalier::check {

/// Finds out which dead rules would fire if they stood higher. All its searches share one bound.
class RuleRevival {
public:
    /// `bar` must have nothing locked.
    RuleRevival(spell::InstantBar& bar, StopToken stop) : m_bar(bar), m_stop(std::move(stop)) {}

    /// Presses on which the rule would fire if it stood just before the rule of the attempt's obstacle. `likely` is
    /// tried before any search.
    std::optional<Attempt> find(int rule, const spell::Sequence& likely);

private:
    std::optional<Attempt> compare(spell::InstantBar& moved, const spell::Sequence& presses);

    spell::InstantBar& m_bar;
    StopToken m_stop;
    spell::Work m_workLeft = spell::ExploreOptions::defaultBudget / 8;
};

} // namespace espalier::check
