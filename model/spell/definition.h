#pragma once

#include "model/spell/timing.h"

#include <string>
#include <vector>

namespace espalier::spell {

enum class RuleKind { Combine, Cancel, Absorb, Limit };
enum class Match { Exact, AnyOrder, Contains };
enum class WhenFull { Reject, DropOldest };

struct Element {
    std::string id;
    std::string key; ///< Empty if only a rule makes it.
    bool locked = false;

    bool operator==(const Element&) const = default;
};

struct Rule {
    RuleKind kind = RuleKind::Cancel;
    /// Each part lists the elements that can fill it. Absorb has two, the absorbed and the absorber, and Limit has
    /// one. A rule without parts never fires.
    std::vector<std::vector<int>> parts;
    int product = -1; ///< Of Combine.
    int max = 1;      ///< Of Limit.

    bool operator==(const Rule&) const = default;
};

struct Spell {
    std::string id;
    std::vector<int> recipe; ///< A spell without a recipe is never cast.
    Match match = Match::Exact;
    std::string mode; ///< In lower case; empty for the plain cast button.
    bool locked = false;

    bool operator==(const Spell&) const = default;
};

/// A rule table as plain values, in which every element is an index into `elements`.
struct Definition {
    int slots = 5;
    WhenFull whenFull = WhenFull::Reject;
    bool chain = true;
    bool keepAfterCast = false;
    std::vector<Element> elements;
    std::vector<Rule> rules;
    std::vector<Spell> spells;

    bool operator==(const Definition&) const = default;
};

} // namespace espalier::spell
