#include "model/progress/rulebook.h"

#include "model/content/text.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <set>

namespace espalier::progress {
namespace {

std::int64_t sumOverRanks(const content::ByRank& amount, int from, int to)
{
    constexpr std::int64_t dearest = 1'000'000'000'000;
    const auto amountAt = [&](int rank) -> std::int64_t { return std::max(0, amount.wholeAt(rank)); };
    if (amount.isConstant())
        return std::min(dearest, std::max(0, to - from) * amountAt(1));
    std::int64_t sum = 0;
    for (int rank = from; rank < to; ++rank)
        sum += amountAt(rank + 1);
    return std::min(dearest, sum);
}

} // namespace

Rulebook::Rulebook(const content::Content& content)
    : m_content(content), m_tagged(content.tags.size()), m_rivalStarts(content.disciplines.size() + 1)
{
    for (const content::Discipline& discipline : content.disciplines) {
        addPool(discipline.pool);
        m_ownPools.push_back(findPool(discipline.pool));
    }
    const auto isHomeless = [](const content::Skill& skill) { return skill.discipline == content::none; };
    if (std::ranges::any_of(content.skills, isHomeless))
        addPool(m_noDiscipline.pool);
    m_ownPools.push_back(findPool(m_noDiscipline.pool));

    for (int skill = 0; skill < skillCount(); ++skill)
        addSkill(skill);
    for (int index = 0; index < groupCount(); ++index)
        m_groups.push_back(index);
    listCounters();
    groupHelpedLinks();
}

void Rulebook::addPool(const std::string& name)
{
    if (m_poolIndices.try_emplace(name, static_cast<int>(m_pools.size())).second)
        m_pools.push_back(name);
}

void Rulebook::addSkill(int index)
{
    const content::Skill& skill = m_content.skills[index];
    m_groups.push_back(links().gateOf(skill.discipline) - skillCount());
    if (isRivalStart(index))
        m_rivalStarts[skill.discipline].push_back(index);
    for (const int tag : skill.tags)
        m_tagged[tag].push_back(index);
    for (const content::Cost::Share& share : skill.cost.byPool)
        addPool(share.pool);
    for (const content::Unlock& unlock : skill.unlocks)
        m_unlockers[{unlock.kind, unlock.index}].push_back({index});
    for (int option = 0; option < std::ssize(skill.options); ++option) {
        for (const content::Unlock& unlock : skill.options[option].unlocks)
            m_unlockers[{unlock.kind, unlock.index}].push_back({index, option});
    }
}

void Rulebook::listCounters()
{
    std::set<std::string_view> names;
    const auto addNeedsOf = [&](const auto& holder) {
        for (const content::Need& need : holder.needs)
            names.insert(need.counter);
    };
    std::ranges::for_each(m_content.skills, addNeedsOf);
    for (const content::Discipline& discipline : m_content.disciplines) {
        addNeedsOf(discipline);
        std::ranges::for_each(discipline.tiers, addNeedsOf);
    }
    m_counters.assign(names.begin(), names.end());
}

void Rulebook::groupHelpedLinks()
{
    m_helpedStarts.resize(skillCount() + 1);
    for (const content::Clause& clause : links().clauses()) {
        for (const content::Link& link : clause.links)
            ++m_helpedStarts[link.from];
    }
    std::partial_sum(m_helpedStarts.begin(), m_helpedStarts.end(), m_helpedStarts.begin());
    m_helped.resize(m_helpedStarts.back());
    for (const content::Clause& clause : links().clauses() | std::views::reverse) {
        for (const content::Link& link : clause.links)
            m_helped[--m_helpedStarts[link.from]] = link;
    }
}

const content::Discipline& Rulebook::group(int group) const
{
    return group == groupCount() - 1 ? m_noDiscipline : m_content.disciplines[group];
}

int Rulebook::findPool(std::string_view name) const
{
    const auto found = m_poolIndices.find(content::lowered(name));
    return found == m_poolIndices.end() ? content::none : found->second;
}

std::vector<Price> Rulebook::pricesBetween(int skill, int from, int to) const
{
    std::vector<Price> prices;
    const int ownPool = poolOf(groupOf(skill));
    if (const std::int64_t own = priceBetween(skill, from, to); own > 0)
        prices.push_back({ownPool, own});
    for (const content::Cost::Share& share : m_content.skills[skill].cost.byPool) {
        const Price price{m_poolIndices.at(share.pool), sumOverRanks(share.amount, from, to)};
        if (price.pool != ownPool && price.amount > 0)
            prices.push_back(price);
    }
    return prices;
}

std::int64_t Rulebook::priceBetween(int skill, int from, int to) const
{
    const content::Skill& entry = m_content.skills[skill];
    return sumOverRanks(entry.cost.own, from, std::min(to, entry.ranks));
}

const content::Tier* Rulebook::tierOf(int skill) const
{
    const std::vector<content::Tier>& tiers = group(groupOf(skill)).tiers;
    const int tier = m_content.skills[skill].tier;
    return tier < std::ssize(tiers) ? &tiers[tier] : nullptr;
}

int Rulebook::minSpentOf(int skill, int rank) const
{
    const content::Tier* tier = tierOf(skill);
    return std::max(m_content.skills[skill].minSpent.wholeAt(rank), tier ? tier->minSpent : 0);
}

bool Rulebook::hasTag(int node, int tag) const
{
    return std::ranges::binary_search(m_tagged[tag], node);
}

content::Clause Rulebook::waysInOf(int skill) const
{
    content::Clause waysIn = links().clauseOf(skill, content::LinkKind::RequiresAny);
    waysIn.needed = m_content.skills[skill].anyCount;
    return waysIn;
}

std::span<const Unlocker> Rulebook::unlockersOf(content::Kind kind, int index) const
{
    const auto found = m_unlockers.find({kind, index});
    return found == m_unlockers.end() ? std::span<const Unlocker>() : found->second;
}

std::vector<int> costsByRank(const content::Skill& skill)
{
    std::vector<int> costs(skill.cost.own.isConstant() ? 1 : skill.ranks);
    for (int rank = 0; int& cost : costs)
        cost = skill.costOf(++rank);
    return costs;
}

} // namespace espalier::progress
