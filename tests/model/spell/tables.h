#pragma once

#include "model/spell/instant_bar.h"
#include "tests/support/property.h"

namespace espalier::spell::samples {

enum Sample { Fire, Water, Lightning, Shield, Earth, Cold, Steam };

/// Fire and Water make Steam, Fire and Cold cancel, Water absorbs Lightning, and one Shield may stand.
Definition sample();

std::shared_ptr<const RuleTable> compile(Definition definition);
std::vector<int> listOf(const Bar& bar);

/// A table with every feature. Some have over 64 elements, of which only a few are in use.
Definition randomTable(test::Dice& dice, int mostSlots);
std::vector<int> keyedElements(const Definition& definition);

/// The rules as the manual words them, tried by brute force.
struct Reference {
    const Definition& table;
    std::vector<int> bar;

    /// Returns the rules that fired, with -1 for an overflow.
    std::vector<int> press(int element);
    bool fits(const Spell& spell) const;
    int spell(const std::string& mode) const;
};

} // namespace espalier::spell::samples
