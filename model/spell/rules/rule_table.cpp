#include "model/spell/rules/rule_table.h"

#include "model/content/text.h"
#include "model/spell/rules/hash.h"
#include "model/spell/rules/matching.h"

#include <algorithm>
#include <array>

namespace espalier::spell {
namespace {

using content::folded;

int lookUp(const std::map<std::string, int>& indices, std::string_view name)
{
    const auto found = indices.find(folded(name));
    return found == indices.end() ? -1 : found->second;
}

std::uint64_t hashIgnoringOrder(std::span<const int> elements)
{
    std::uint64_t sum = 0;
    for (const int element : elements)
        sum += scramble(element + 1);
    return sum;
}

bool hasRightShape(const Rule& rule)
{
    switch (rule.kind) {
    case RuleKind::Absorb:
        return rule.parts.size() == 2;
    case RuleKind::Limit:
        return rule.parts.size() == 1 && rule.max >= 0;
    case RuleKind::Combine:
    case RuleKind::Cancel:
        break;
    }
    return rule.parts.size() >= 2 && rule.parts.size() <= barCapacity;
}

/// `elements` must be sorted.
Positions positionsOf(const std::vector<int>& elements, const Bar& bar, Work& work)
{
    work += 2 + bar.size() * static_cast<Work>(std::bit_width(elements.size()));
    Positions result = 0;
    for (int position = 0; position < bar.size(); ++position)
        result |= static_cast<Positions>(std::ranges::binary_search(elements, bar[position])) << position;
    return result;
}

/// For a recipe without lists, where any copy of an element serves as well as another.
bool holdsElements(const Spell& spell, const Bar& bar, Work& work)
{
    if (spell.match == Match::Exact)
        return std::ranges::equal(spell.recipe, bar, {}, [](const std::vector<int>& item) { return item.front(); });
    Positions unused = bar.positions();
    for (const std::vector<int>& item : spell.recipe) {
        work += 4 + bar.size() / 2;
        Positions rest = unused;
        while (rest != 0 && bar[oldest(rest)] != item.front())
            rest &= rest - 1;
        if (rest == 0)
            return false;
        unused &= ~only(oldest(rest));
    }
    return true;
}

bool fillsItems(const Spell& spell, const Bar& bar, Work& work)
{
    std::array<Positions, barCapacity> options{};
    for (std::size_t item = 0; item < spell.recipe.size(); ++item) {
        options[item] = positionsOf(spell.recipe[item], bar, work);
        if (options[item] == 0)
            return false;
    }
    const auto fillers = std::span(options).first(spell.recipe.size());
    return (spell.match == Match::Exact ? newestInOrder(fillers) : newestInAnyOrder(fillers, work)) != 0;
}

} // namespace

RuleTable::RuleTable(Definition definition)
    : m_definition(std::move(definition)), m_rulesWith(elements().size()), m_partSignatures(rules().size()),
      m_filters(rules().size()), m_anchoredSpells(elements().size())
{
    m_fitsCpuCache = rules().size() + spells().size() <= 2000;
    m_definition.slots = std::clamp(m_definition.slots, 1, maxSlots);
    for (int index = 0; index < std::ssize(elements()); ++index) {
        if (!elements()[index].key.empty())
            m_keys.emplace(folded(elements()[index].key), index);
    }
    for (int index = 0; index < std::ssize(rules()); ++index)
        indexRule(index);
    indexMode({});
    for (const Mode& declared : m_definition.modes) {
        const int mode = indexMode(declared.id);
        m_modeKeys[mode] = declared.key;
        if (!declared.key.empty())
            m_modesByKey.emplace(folded(declared.key), mode);
    }
    for (int index = 0; index < std::ssize(spells()); ++index)
        indexSpell(index);
}

bool RuleTable::isElement(int index) const
{
    return index >= 0 && index < std::ssize(elements());
}

void RuleTable::normalise(std::vector<int>& elements) const
{
    std::erase_if(elements, [this](int element) { return !isElement(element); });
    std::ranges::sort(elements);
    elements.erase(std::unique(elements.begin(), elements.end()), elements.end());
}

void RuleTable::indexRule(int index)
{
    Rule& rule = m_definition.rules[index];
    if (!hasRightShape(rule) || (rule.kind == RuleKind::Combine && !isElement(rule.product)))
        return;
    if (rule.kind != RuleKind::Combine && rule.kind != RuleKind::Cancel)
        rule.ordered = rule.adjacent = false;
    m_hasAdjacentRules |= rule.adjacent;
    std::vector<std::uint64_t>& signatures = m_partSignatures[index];
    for (std::vector<int>& part : rule.parts) {
        normalise(part);
        signatures.push_back(0);
        for (const int element : part) {
            signatures.back() |= signature(element);
            if (m_rulesWith[element].empty() || m_rulesWith[element].back() != index)
                m_rulesWith[element].push_back(index);
        }
    }
    m_filters[index] = {signatures.front(), signatures.back()};
}

int RuleTable::indexMode(std::string_view id)
{
    const auto [mode, isNew] = m_modeIndices.emplace(folded(id), static_cast<int>(m_modes.size()));
    if (isNew) {
        m_modes.push_back(mode->first);
        m_modeKeys.emplace_back();
    }
    return mode->second;
}

void RuleTable::indexSpell(int index)
{
    Spell& spell = m_definition.spells[index];
    IndexedSpell& indexed = m_spellIndex.emplace_back();
    for (const std::string& mode : spell.modes)
        indexed.modes.push_back(indexMode(mode));
    if (indexed.modes.empty())
        indexed.modes.push_back(0);
    std::ranges::sort(indexed.modes);
    indexed.modes.erase(std::unique(indexed.modes.begin(), indexed.modes.end()), indexed.modes.end());

    normalise(spell.without);
    Bar certain;
    for (std::vector<int>& item : spell.recipe) {
        normalise(item);
        if (item.size() == 1 && certain.size() < slots())
            certain.append(item.front());
    }
    m_spellSignatures.push_back(signature(certain));
    const auto shortest = std::ranges::min_element(spell.recipe, {}, [](const auto& item) { return item.size(); });
    if (spell.recipe.empty() || std::ssize(spell.recipe) > slots() || shortest->empty())
        return;

    indexed.anchor = static_cast<int>(shortest - spell.recipe.begin());
    indexed.hasLists = certain.size() < std::ssize(spell.recipe);
    if (spell.match != Match::Contains && !indexed.hasLists) {
        m_wholeBarSpells[hashIgnoringOrder({certain.begin(), certain.end()})].push_back(index);
        return;
    }
    for (const int element : *shortest)
        m_anchoredSpells[element].push_back(index);
}

int RuleTable::elementForKey(std::string_view key) const
{
    return lookUp(m_keys, key);
}

int RuleTable::findMode(std::string_view name) const
{
    // In a pack of format 1, `main` can be a mode of its own.
    const int mode = lookUp(m_modeIndices, name);
    return mode < 0 && content::equalIgnoringCase(name, content::mainModeWord) ? 0 : mode;
}

int RuleTable::modeForKey(std::string_view key) const
{
    return lookUp(m_modesByKey, key);
}

bool RuleTable::fills(int rule, int part, int element) const
{
    return (m_partSignatures[rule][part] & signature(element)) != 0 &&
           (elements().size() <= 64 || std::ranges::binary_search(rules()[rule].parts[part], element));
}

Positions RuleTable::fillers(int rule, int part, const Bar& bar) const
{
    const std::uint64_t wanted = m_partSignatures[rule][part];
    Positions result = 0;
    for (int position = 0; position < bar.size(); ++position)
        result |= static_cast<Positions>((wanted & signature(bar[position])) != 0) << position;
    if (elements().size() > 64) {
        for (Positions rest = result; rest != 0; rest &= rest - 1) {
            if (!fills(rule, part, bar[oldest(rest)]))
                result &= ~only(oldest(rest));
        }
    }
    return result;
}

Positions RuleTable::breach(int rule, const Bar& bar, Positions usable, Work& work) const
{
    const std::size_t parts = m_partSignatures[rule].size();
    std::array<Positions, barCapacity> options{};
    Positions candidates = 0;
    work += m_fitsCpuCache ? 4 : 120;
    for (int part = 0; part < static_cast<int>(parts); ++part) {
        const auto searchSteps = elements().size() > 64 ? std::bit_width(rules()[rule].parts[part].size()) : 0;
        work += 3 + bar.size() * (2 + 3 * static_cast<Work>(searchSteps)) / 3;
        options[part] = fillers(rule, part, bar) & usable;
        if (options[part] == 0)
            return 0;
        candidates |= options[part];
    }
    const Rule& wanted = rules()[rule];
    if (wanted.kind == RuleKind::Limit)
        return std::popcount(candidates) > wanted.max ? candidates : 0;
    const auto filling = std::span(options).first(parts);
    if (wanted.adjacent)
        return newestRun(filling, wanted.ordered, work);
    return wanted.ordered ? newestInOrder(filling) : newestInAnyOrder(filling, work);
}

std::span<const int> RuleTable::spellsWithSameElements(const Bar& bar) const
{
    const auto found = m_wholeBarSpells.find(hashIgnoringOrder({bar.begin(), bar.end()}));
    return found == m_wholeBarSpells.end() ? std::span<const int>() : found->second;
}

bool RuleTable::isAnchoredBefore(int spell, const Bar& bar, int position, Work& work) const
{
    const IndexedSpell& indexed = m_spellIndex[spell];
    return indexed.hasLists && oldest(positionsOf(spells()[spell].recipe[indexed.anchor], bar, work)) < position;
}

bool RuleTable::fits(int spell, const Bar& bar, Work& work) const
{
    const Spell& wanted = spells()[spell];
    work += m_fitsCpuCache ? 2 : 30;
    if (wanted.match != Match::Contains && std::ssize(wanted.recipe) != bar.size())
        return false;
    if (!wanted.without.empty() && positionsOf(wanted.without, bar, work) != 0)
        return false;
    return m_spellIndex[spell].hasLists ? fillsItems(wanted, bar, work) : holdsElements(wanted, bar, work);
}

} // namespace espalier::spell
