#pragma once

#include "model/content/source.h"

#include <span>
#include <vector>

/// The search for the best build knows the rules of unlocking only in this form: yes-or-no variables, what each
/// requires of those before it, and capacities that they share.
namespace espalier::balance {

using content::none;

struct Term {
    int variable = 0;
    double weight = 1;
};

/// The weights of the variables that were set earlier come to at least `needed`.
struct Requirement {
    std::vector<Term> terms;
    double needed = 1;
};

struct Variable {
    enum class Role : std::uint8_t {
        Rank,       ///< the skill is bought at this rank
        Pick,       ///< likewise, with this option
        FirstStart, ///< the skill is the one start of its discipline that needs no way in
        Condition,  ///< free, and set as soon as its requirements hold
    };

    Role role = Role::Condition;
    int skill = none;
    int rank = 0;
    int option = none;
    std::vector<Requirement> requirements;
    /// Its first requirement is a link or a few, along which a build stays connected.
    bool isFed = false;
    bool isPossible = true;

    /// One of these is set before it. Empty unless `isFed`.
    std::span<const Term> feeders() const { return isFed ? requirements.front().terms : std::span<const Term>(); }
};

/// The weights of all variables that are set come to at most `most`.
struct Capacity {
    std::vector<Term> terms;
    double most = 0;
    bool isPrice = false; ///< a pool or a budget, as opposed to a limit on rivals
    int pool = none;      ///< as Rulebook::pools
};

/// The variables of one skill: its ranks, and after them its picks, option by option.
struct SkillVariables {
    int first = 0;
    int ownedRank = 0; ///< before the search
    int rankCount = 0;
    int optionCount = 0; ///< 0 if the search has no option to pick
    int ownedOption = none;

    /// For `ownedRank + 1 + step`.
    int rankAt(int step) const { return first + step; }
    int pickAt(int option, int step) const { return first + (option + 1) * rankCount + step; }
};

struct Program {
    std::vector<Variable> variables;
    std::vector<Capacity> capacities;
    std::vector<SkillVariables> skills;

    int size() const { return static_cast<int>(variables.size()); }
};

/// The variables that are set, in an order that meets their requirements.
using Selection = std::vector<int>;

} // namespace espalier::balance
