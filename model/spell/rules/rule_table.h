#pragma once

#include "model/spell/rules/bar.h"
#include "model/spell/rules/definition.h"
#include "model/spell/rules/work.h"

#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <unordered_map>

namespace espalier::spell {

/// A definition, indexed so that a press or a cast looks only at the rules and spells that can concern it.
class RuleTable {
public:
    /// Rules and spells that are malformed, or that name no element of the table, are kept but never apply.
    explicit RuleTable(Definition definition = {});

    const Definition& definition() const { return m_definition; }
    int slots() const { return m_definition.slots; }
    const std::vector<Element>& elements() const { return m_definition.elements; }
    const std::vector<Rule>& rules() const { return m_definition.rules; }
    const std::vector<Spell>& spells() const { return m_definition.spells; }

    /// The first element on a key, whatever the letter case, or -1.
    int elementForKey(std::string_view key) const;

    /// The cast buttons. The first is the main one, whose id is empty, and the spellbar's own come next.
    const std::vector<std::string>& modes() const { return m_modes; }
    /// An index into modes(), whatever the letter case, or -1. The main one also answers to `main`.
    int findMode(std::string_view name) const;
    /// Empty if it has none.
    const std::string& keyOfMode(int mode) const { return m_modeKeys[mode]; }
    /// The first mode on a key, whatever the letter case, or -1. An element on the same key comes before it.
    int modeForKey(std::string_view key) const;
    /// The modes that a spell answers, ascending; never none.
    std::span<const int> modesOf(int spell) const { return m_spellIndex[spell].modes; }
    bool answers(int spell, int mode) const { return std::ranges::binary_search(modesOf(spell), mode); }

    /// A Bloom filter of elements: two sets whose signatures share no bit have no element in common.
    static std::uint64_t signature(int element) { return std::uint64_t{1} << (element & 63); }
    static std::uint64_t signature(const Bar& bar)
    {
        std::uint64_t bits = 0;
        for (const int element : bar)
            bits |= signature(element);
        return bits;
    }

    /// The rules that have an element among their parts, in the order in which they apply.
    std::span<const int> rulesWith(int element) const { return m_rulesWith[element]; }

    /// A quick filter: if it is false, no bar with this signature breaks the rule.
    bool mayBreak(int rule, std::uint64_t barSignature) const
    {
        return (m_filters[rule].first & barSignature) != 0 && (m_filters[rule].second & barSignature) != 0;
    }

    /// Whether taking an element off a bar can break a rule, by making neighbours of two others.
    bool hasAdjacentRules() const { return m_hasAdjacentRules; }

    /// What a comparison of signatures costs.
    Work workPerFilter() const { return m_fitsCpuCache ? 2 : 6; }

    /// The newest of the `usable` positions that together break a rule, or none.
    Positions breach(int rule, const Bar& bar, Positions usable, Work& work) const;
    /// Whether an element can stand for that part of a rule.
    bool fills(int rule, int part, int element) const;

    /// Calls `visit` with each spell whose recipe fits, in no particular order.
    template <typename Visit>
    void forEachFit(const Bar& bar, Work& work, Visit visit) const
    {
        const std::uint64_t absent = ~signature(bar);
        const auto tryAll = [&](std::span<const int> candidates, int position) {
            work += std::ssize(candidates) * workPerFilter();
            for (const int spell : candidates) {
                if ((m_spellSignatures[spell] & absent) == 0 && !isAnchoredBefore(spell, bar, position, work) &&
                    fits(spell, bar, work))
                    visit(spell);
            }
        };
        tryAll(spellsWithSameElements(bar), 0);
        for (int position = 0; position < bar.size(); ++position) {
            const std::vector<int>& anchored = m_anchoredSpells[bar[position]];
            if (!anchored.empty() && std::find(bar.begin(), bar.end(), bar[position]) == bar.begin() + position)
                tryAll(anchored, position);
        }
    }

private:
    struct IndexedSpell {
        std::vector<int> modes;
        int anchor = 0;        ///< The item of the recipe under whose elements m_anchoredSpells lists it.
        bool hasLists = false; ///< Some item can be filled by several elements.
    };

    void indexRule(int index);
    int indexMode(std::string_view id);
    void indexSpell(int index);
    bool isElement(int index) const;
    /// Sorts it, and drops repeats and what is no element.
    void normalise(std::vector<int>& elements) const;
    Positions fillers(int rule, int part, const Bar& bar) const;
    std::span<const int> spellsWithSameElements(const Bar& bar) const;
    /// Whether an older element of the bar has led to the spell already.
    bool isAnchoredBefore(int spell, const Bar& bar, int position, Work& work) const;
    bool fits(int spell, const Bar& bar, Work& work) const;

    Definition m_definition;
    bool m_fitsCpuCache = true;
    bool m_hasAdjacentRules = false;
    std::map<std::string, int> m_keys;

    std::vector<std::vector<int>> m_rulesWith;
    std::vector<std::vector<std::uint64_t>> m_partSignatures;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> m_filters;

    std::vector<std::string> m_modes;
    std::map<std::string, int> m_modeIndices;
    std::vector<std::string> m_modeKeys;
    std::map<std::string, int> m_modesByKey;

    std::vector<IndexedSpell> m_spellIndex;
    std::vector<std::uint64_t> m_spellSignatures; ///< Of the elements that a recipe cannot do without.
    std::unordered_map<std::uint64_t, std::vector<int>> m_wholeBarSpells; ///< By a hash that ignores order.
    std::vector<std::vector<int>> m_anchoredSpells;                       ///< Those that no hash finds, by element.
};

} // namespace espalier::spell
