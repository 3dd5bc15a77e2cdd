#include "model/progress/search/playthrough.h"

#include <algorithm>

namespace espalier::progress {

Playthrough::Playthrough(const Outset& outset)
    : m_outset(outset), m_rules(outset.rules), m_planned(outset.ranks.begin(), outset.ranks.end()), m_owned(m_planned),
      m_caps(outset.caps.begin(), outset.caps.end()), m_isBarred(m_rules.skillCount()),
      m_reserved(m_rules.groupCount()), m_spent(outset.spent), m_taggedPlanned(m_rules.content().tags.size()),
      m_taggedOwned(m_taggedPlanned), m_drawn(outset.balances.size())
{
    for (int group = 0; group < m_rules.groupCount(); ++group) {
        const std::span<const content::Link> links = m_rules.links().linksInto(m_rules.gateOf(group));
        m_gateLacking.push_back(std::ranges::count_if(links, [&](const auto& link) { return !outset.meets(link); }));
        m_firstStarts.push_back(outset.startIn(group));
    }
    for (int skill = 0; skill < m_rules.skillCount(); ++skill) {
        m_workOfProspects += 4 + std::ssize(m_rules.linksHelpedBy(skill));
        for (const int tag : m_rules.content().skills[skill].tags) {
            m_taggedOwned[tag] += owned(skill) > 0;
            m_taggedPlanned[tag] += owned(skill) > 0 && !outset.excused[skill];
        }
    }
}

bool Playthrough::hasLinks(int skill)
{
    const auto isMet = [this](const content::Link& link) { return m_owned[link.from] >= link.rank; };
    addWork(1 + m_rules.links().clauseLinksOf(skill).size());
    const int group = m_rules.groupOf(skill);
    const bool isLaterStart =
        owned(skill) == 0 && m_rules.isRivalStart(skill) && firstStartIn(group) != skill && !canBeFirst(skill);
    return isGateOpen(group) && allHold(m_rules.links().clausesOf(skill), isMet) && hasTagCounts(skill) &&
           (!isLaterStart || m_rules.waysInOf(skill).holds(isMet));
}

std::int64_t Playthrough::gapOf(int skill) const
{
    return m_rules.minSpentOf(skill, owned(skill) + 1) - m_spent[m_rules.groupOf(skill)];
}

bool Playthrough::waitsForStart(int skill) const
{
    if (owned(skill) > 0 || !m_rules.isRivalStart(skill))
        return false;
    const int first = firstStartIn(m_rules.groupOf(skill));
    return first == content::none ? m_isBarred[skill] != 0 : first != skill && owned(first) == 0;
}

bool Playthrough::isGateOpen(int group) const
{
    return m_gateLacking[group] == 0 && hasTagCounts(m_rules.gateOf(group));
}

bool Playthrough::hasTagCounts(int node) const
{
    return std::ranges::all_of(m_rules.links().tagCountsOf(node), [&](const content::TagCount& asked) {
        return m_taggedOwned[asked.tag] - (m_rules.hasTag(node, asked.tag) && owned(node) > 0) >= asked.count;
    });
}

bool Playthrough::canBeFirst(int skill) const
{
    return firstStartIn(m_rules.groupOf(skill)) == content::none && m_isBarred[skill] == 0 &&
           m_rules.isRivalStart(skill);
}

std::optional<std::int64_t> Playthrough::roomIn(int tag) const
{
    const std::optional<int> max = m_rules.content().tags[tag].max;
    return max ? std::optional(std::max<std::int64_t>(*max - m_taggedPlanned[tag], 0)) : std::nullopt;
}

std::optional<DeadEnd> Playthrough::conflictOf(int skill, int rank)
{
    const std::span<const content::Link> exclusions = m_rules.links().exclusionsOf(skill);
    addWork(1 + exclusions.size());
    for (const content::Link& link : exclusions) {
        if (planned(link.from) > 0 && !m_outset.excused[link.from])
            return DeadEnd{DeadEnd::Type::Exclusion, skill, link.from};
    }
    for (const int tag : m_rules.content().skills[skill].tags) {
        if (planned(skill) == 0 && roomIn(tag) == 0)
            return DeadEnd{.type = DeadEnd::Type::TagMax, .skill = skill, .tag = tag};
    }
    const int group = m_rules.groupOf(skill);
    if (const std::optional<std::int64_t> budget = m_outset.budgets[group]) {
        const std::int64_t reserved = m_reserved[group] + m_rules.priceBetween(skill, planned(skill), rank);
        if (reserved > *budget)
            return DeadEnd{.type = DeadEnd::Type::Budget, .skill = skill, .amount = reserved};
    }
    if (!m_drawn.empty() && overdrawsPool(skill, rank))
        return DeadEnd{DeadEnd::Type::Pool, skill};
    return std::nullopt;
}

bool Playthrough::overdrawsPool(int skill, int rank) const
{
    return std::ranges::any_of(m_rules.pricesBetween(skill, planned(skill), rank), [this](const Price& price) {
        const std::optional<std::int64_t> balance = m_outset.balances[price.pool];
        return balance && m_drawn[price.pool] + price.amount > *balance;
    });
}

void Playthrough::plan(int skill, int rank)
{
    const Outlay more = m_outset.outlayBetween(skill, planned(skill), rank);
    std::int64_t& reserved = m_reserved[m_rules.groupOf(skill)];
    change(reserved, reserved + more.points);
    change(m_outlay.points, m_outlay.points + more.points);
    if (more.others > 0)
        change(m_outlay.others, m_outlay.others + more.others);
    if (!m_drawn.empty()) {
        for (const auto& [pool, amount] : m_rules.pricesBetween(skill, planned(skill), rank))
            change(m_drawn[pool], m_drawn[pool] + amount);
    }
    for (const int tag : m_rules.content().skills[skill].tags)
        change(m_taggedPlanned[tag], m_taggedPlanned[tag] + (planned(skill) == 0));
    change(m_planned[skill], rank);
}

void Playthrough::buyPlanned(int skill)
{
    if (canBeFirst(skill))
        makeFirst(skill);
    const bool ranksDiffer = !m_rules.content().skills[skill].minSpent.isConstant();
    while (owned(skill) < planned(skill) && gapOf(skill) <= 0)
        buyUpTo(skill, ranksDiffer ? owned(skill) + 1 : planned(skill));
}

void Playthrough::buyUpTo(int skill, int rank)
{
    addWork(m_rules.linksHelpedBy(skill).size());
    for (const content::Link& link : m_rules.linksHelpedBy(skill)) {
        std::int64_t& lacking = m_gateLacking[m_rules.groupOf(link.to)];
        if (m_rules.links().isGate(link.to) && owned(skill) < link.rank && link.rank <= rank)
            change(lacking, lacking - 1);
    }
    for (const int tag : m_rules.content().skills[skill].tags)
        change(m_taggedOwned[tag], m_taggedOwned[tag] + (owned(skill) == 0));
    std::int64_t& spent = m_spent[m_rules.groupOf(skill)];
    change(spent, spent + m_rules.priceBetween(skill, owned(skill), rank));
    change(m_owned[skill], rank);
    m_purchases.resize(m_purchaseCount);
    m_purchases.push_back({skill, rank});
    change(m_purchaseCount, m_purchaseCount + 1);
}

Reach Playthrough::prospects(int first)
{
    m_work += m_workOfProspects;
    std::vector<int> highest(m_rules.skillCount());
    for (int skill = 0; skill < m_rules.skillCount(); ++skill) {
        const bool canRise = planned(skill) < capOf(skill) && !conflictOf(skill, planned(skill) + 1);
        highest[skill] = canRise ? capOf(skill) : planned(skill);
    }
    std::vector<int> firstStarts(m_rules.groupCount());
    for (int group = 0; group < m_rules.groupCount(); ++group)
        firstStarts[group] = firstStartIn(group);
    if (first != content::none)
        firstStarts[m_rules.groupOf(first)] = first;
    return m_outset.reach(highest, std::move(firstStarts));
}

void Playthrough::change(std::int64_t& variable, std::int64_t value)
{
    ++m_work;
    m_trail.emplace_back(&variable, variable);
    variable = value;
}

void Playthrough::rewind(std::size_t mark)
{
    for (; m_trail.size() > mark; m_trail.pop_back())
        *m_trail.back().first = m_trail.back().second;
}

} // namespace espalier::progress
