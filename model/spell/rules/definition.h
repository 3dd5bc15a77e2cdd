#pragma once

#include "model/content/entries.h"

#include <string>
#include <vector>

namespace espalier::spell {

using content::Match;
using content::WhenFull;
using RuleKind = content::Rule::Type;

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
    int product = -1;      ///< Of Combine.
    int max = 1;           ///< Of Limit.
    bool ordered = false;  ///< Of Combine and Cancel: the parts stand as written, oldest first.
    bool adjacent = false; ///< Likewise: nothing stands between them.

    bool operator==(const Rule&) const = default;
};

struct Spell {
    std::string id;
    /// Each item lists the elements that can fill it. A spell without a recipe is never cast.
    std::vector<std::vector<int>> recipe;
    Match match = Match::Exact;
    /// In lower case. The main button is the empty word, and is also meant if there are none.
    std::vector<std::string> modes;
    bool locked = false;
    std::vector<int> without; ///< Elements that must be absent.

    bool operator==(const Spell&) const = default;
};

/// A cast button that the spellbar declares. Spells may name others.
struct Mode {
    std::string id; ///< As in Spell::modes.
    std::string key;

    bool operator==(const Mode&) const = default;
};

/// The part of the content that decides what presses and casts do; equal definitions play alike. Every element is an
/// index into `elements`.
struct Definition {
    int slots = 5;
    WhenFull whenFull = WhenFull::Reject;
    bool chain = true;
    bool keepAfterCast = false;
    std::vector<Element> elements;
    std::vector<Rule> rules;
    std::vector<Spell> spells;
    std::vector<Mode> modes;

    bool operator==(const Definition&) const = default;
};

} // namespace espalier::spell
