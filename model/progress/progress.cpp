#include "model/progress/progress.h"

#include "model/content/text.h"
#include "model/progress/respec.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <utility>

namespace espalier::progress {

Progress::Progress(content::ContentPointer content)
    : m_content(std::move(content)), m_rules(std::make_shared<const Rulebook>(*m_content))
{
    reset();
}

void Progress::supply(std::string_view name, std::optional<std::int64_t> value)
{
    if (value)
        m_supplies[content::lowered(name)] = *value;
    else
        m_supplies.erase(content::lowered(name));
}

Holding Progress::holdingOf(int skill) const
{
    Holding holding(rankOf(skill));
    for (auto grant = m_grants.lower_bound({skill, 0}); grant != m_grants.end() && grant->first == skill; ++grant)
        holding[grant->second - 1] = true;
    return holding;
}

std::vector<Holding> Progress::holdings() const
{
    std::vector<Holding> all(m_owned.size());
    for (int skill = 0; skill < std::ssize(all); ++skill) {
        if (rankOf(skill) > 0)
            all[skill] = holdingOf(skill);
    }
    return all;
}

Standing Progress::standingOf(int skill) const
{
    if (rankOf(skill) > 0)
        return rankOf(skill) < content().skills[skill].ranks ? Standing::Owned : Standing::Mastered;
    return obstaclesTo(skill).empty() ? Standing::Available : Standing::Locked;
}

bool Progress::isVisible(int skill) const
{
    const content::Visibility visible = content().skills[skill].visible;
    if (visible == content::Visibility::Always || rankOf(skill) > 0)
        return true;
    return visible == content::Visibility::Available && std::ranges::all_of(obstaclesTo(skill), &Obstacle::isPrice);
}

std::int64_t Progress::spent() const
{
    return std::reduce(m_spent.begin(), m_spent.end());
}

std::int64_t Progress::spentFrom(std::string_view pool) const
{
    const int index = m_rules->findPool(pool);
    return index == content::none ? 0 : m_poolSpent[index];
}

std::optional<std::int64_t> Progress::balanceOf(std::string_view pool) const
{
    const auto earned = m_supplies.find(content::lowered(pool));
    return earned == m_supplies.end() ? std::nullopt : std::optional(earned->second - spentFrom(pool));
}

bool Progress::isUnlocked(content::Kind kind, int index) const
{
    const bool locked =
        kind == content::Kind::Element ? content().elements[index].locked : content().spells[index].locked;
    return !locked || std::ranges::any_of(m_rules->unlockersOf(kind, index), [this](const Unlocker& unlocker) {
        return unlocker.option == content::none ? rankOf(unlocker.skill) > 0
                                                : optionOf(unlocker.skill) == unlocker.option;
    });
}

Obstacles Progress::obstaclesTo(int skill) const
{
    const content::Skill& entry = content().skills[skill];
    if (rankOf(skill) >= entry.ranks)
        return {{.type = Obstacle::Type::TopRank, .needed = entry.ranks}};

    const int group = m_rules->groupOf(skill);
    Obstacles found = obstaclesToDiscipline(group);
    if (const content::Tier* tier = m_rules->tierOf(skill))
        addAmounts(conditionOf(*tier), group, Obstacle::Owner::Tier, found);
    const content::Condition condition = conditionOf(content(), skill, rankOf(skill) + 1);
    addLinks(condition, Obstacle::Owner::Skill, found);
    addTagCounts(skill, Obstacle::Owner::Skill, found);
    addOtherStart(skill, found);
    addRivals(skill, found);
    addAmounts(condition, group, Obstacle::Owner::Skill, found);
    addPrice(skill, found);
    return found;
}

Obstacles Progress::obstaclesToDiscipline(int discipline) const
{
    const content::Condition condition = conditionOf(content(), m_rules->gateOf(discipline));
    Obstacles found;
    addLinks(condition, Obstacle::Owner::Discipline, found);
    addTagCounts(m_rules->gateOf(discipline), Obstacle::Owner::Discipline, found);
    addAmounts(condition, discipline, Obstacle::Owner::Discipline, found);
    return found;
}

Obstacles Progress::obstaclesToTier(int discipline, int tier) const
{
    Obstacles found;
    addAmounts(conditionOf(content().disciplines[discipline].tiers[tier]), discipline, Obstacle::Owner::Tier, found);
    return found;
}

Obstacles Progress::obstaclesToRefund(int skill) const
{
    if (rankOf(skill) == 0)
        return {{.type = Obstacle::Type::NotOwned}};
    if (content().skills[skill].permanent)
        return {{.type = Obstacle::Type::Permanent}};

    // Counting the points that remain would let skills pay for one another's `min_spent`, so all is bought anew.
    std::vector<Holding> remaining = holdings();
    remaining[skill].pop_back();
    const Reach reach = retrace(*m_rules, remaining);
    Obstacles found;
    const auto addIfStranded = [&](int other) {
        if (reach.rankOf(other) < std::ssize(remaining[other])) {
            found.push_back({.type = Obstacle::Type::NeededBy, .skill = other});
            remaining[other].clear();
        }
    };
    // Direct children explain the refusal best, so they are listed first.
    for (const content::Link& link : m_rules->linksHelpedBy(skill)) {
        if (!m_rules->links().isGate(link.to))
            addIfStranded(link.to);
    }
    for (int other = 0; other < m_rules->skillCount(); ++other)
        addIfStranded(other);
    return found;
}

Obstacles Progress::unlock(int skill, std::string_view option)
{
    return takeUnless(obstaclesTo(skill), skill, option, false);
}

Obstacles Progress::grant(int skill, std::string_view option)
{
    if (rankOf(skill) >= content().skills[skill].ranks)
        return obstaclesTo(skill);
    Obstacles found;
    addRivals(skill, found);
    return takeUnless(std::move(found), skill, option, true);
}

Obstacles Progress::swapOption(int skill, std::string_view option)
{
    const int picked = content().skills[skill].findOption(option);
    if (picked == content::none)
        return {{.type = Obstacle::Type::UnknownOption, .name = std::string(option)}};
    if (rankOf(skill) == 0)
        return {{.type = Obstacle::Type::NotOwned}};
    m_owned[skill].option = picked;
    return {};
}

Obstacles Progress::refund(int skill)
{
    Obstacles found = obstaclesToRefund(skill);
    if (found.empty())
        removeRank(skill);
    return found;
}

int Progress::respec(int discipline)
{
    const std::vector<Holding> kept = keptByRespec(*m_rules, holdings(), discipline);
    int refunded = 0;
    for (int skill = 0; skill < m_rules->skillCount(); ++skill) {
        const Owned before = m_owned[skill];
        if (before.rank == std::ssize(kept[skill]))
            continue;
        while (rankOf(skill) > 0)
            removeRank(skill);
        for (const bool isGranted : kept[skill])
            addRank(skill, isGranted);
        if (rankOf(skill) > 0)
            m_owned[skill].option = before.option;
        refunded += before.rank - rankOf(skill);
    }
    return refunded;
}

void Progress::reset()
{
    m_owned.assign(m_rules->skillCount(), {});
    m_grants.clear();
    m_tagged.assign(content().tags.size(), 0);
    m_spent.assign(m_rules->groupCount(), 0);
    m_poolSpent.assign(m_rules->pools().size(), 0);
}

void Progress::replaceHoldings(std::span<const Holding> holdings)
{
    Supplies supplies = std::exchange(m_supplies, {});
    reset();
    const Reach reach = retrace(*m_rules, holdings);
    for (const auto& [skill, rank] : reach.steps()) {
        for (bool isTaken = true; isTaken && rankOf(skill) < rank;)
            isTaken = (holdings[skill][rankOf(skill)] ? grant(skill) : unlock(skill)).empty();
    }
    // A granted rank is kept even where a bought rank before it was lost.
    for (int skill = 0; skill < m_rules->skillCount(); ++skill) {
        const Holding& holding = holdings[skill];
        for (auto left = std::count(holding.begin() + rankOf(skill), holding.end(), true); left > 0; --left)
            grant(skill);
    }
    m_supplies = std::move(supplies);
}

Obstacles Progress::takeUnless(Obstacles found, int skill, std::string_view option, bool isGranted)
{
    const int picked = option.empty() ? content::none : content().skills[skill].findOption(option);
    if (!option.empty() && picked == content::none)
        found.insert(found.begin(), {.type = Obstacle::Type::UnknownOption, .name = std::string(option)});
    if (!found.empty())
        return found;
    addRank(skill, isGranted);
    if (picked != content::none)
        m_owned[skill].option = picked;
    return found;
}

void Progress::addRank(int skill, bool isGranted)
{
    Owned& owned = m_owned[skill];
    if (++owned.rank == 1 && !content().skills[skill].options.empty())
        owned.option = 0;
    if (isGranted)
        m_grants.emplace(skill, owned.rank);
    account(skill, isGranted, +1);
}

void Progress::removeRank(int skill)
{
    Owned& owned = m_owned[skill];
    account(skill, m_grants.erase({skill, owned.rank}) > 0, -1);
    if (--owned.rank == 0)
        owned.option = content::none;
}

void Progress::account(int skill, bool isGranted, int sign)
{
    if (rankOf(skill) == 1) {
        for (const int tag : content().skills[skill].tags)
            m_tagged[tag] += sign;
    }
    if (isGranted)
        return;
    const int group = m_rules->groupOf(skill);
    for (const auto& [pool, amount] : m_rules->pricesOf(skill, rankOf(skill))) {
        m_poolSpent[pool] += sign * amount;
        if (pool == m_rules->poolOf(group))
            m_spent[group] += sign * amount;
    }
}

void Progress::addLinks(const content::Condition& condition, Obstacle::Owner owner, Obstacles& found) const
{
    const auto isMet = [this](const content::Link& link) { return rankOf(link.from) >= link.rank; };
    for (const content::Clause& clause : condition.clauses) {
        const int shortfall = clause.shortfall(isMet);
        if (shortfall <= 0)
            continue;
        if (clause.isChoice()) {
            const bool hasNeighbours = isTwoWay(clause.links.back().kind);
            found.push_back({hasNeighbours ? Obstacle::Type::NoWayIn : Obstacle::Type::RequiresAny,
                             owner,
                             content::none,
                             {},
                             clause.needed,
                             clause.needed - shortfall});
            continue;
        }
        for (const content::Link& link : clause.links) {
            if (!isMet(link))
                found.push_back({Obstacle::Type::Requires, owner, link.from, {}, link.rank, rankOf(link.from)});
        }
    }
}

void Progress::addTagCounts(int node, Obstacle::Owner owner, Obstacles& found) const
{
    for (const content::TagCount& asked : m_rules->links().tagCountsOf(node)) {
        const int others = m_tagged[asked.tag] - (m_rules->hasTag(node, asked.tag) && rankOf(node) > 0);
        if (others < asked.count)
            found.push_back({Obstacle::Type::TagCount, owner, content::none, {}, asked.count, others, asked.tag});
    }
}

void Progress::addOtherStart(int skill, Obstacles& found) const
{
    if (rankOf(skill) > 0 || !m_rules->isRivalStart(skill))
        return;
    const std::span<const int> starts = m_rules->rivalStartsIn(m_rules->groupOf(skill));
    const auto other = std::ranges::find_if(starts, [this](int start) { return rankOf(start) > 0; });
    const content::Clause waysIn = m_rules->waysInOf(skill);
    const int shortfall =
        waysIn.shortfall([this](const content::Link& link) { return rankOf(link.from) >= link.rank; });
    if (other != starts.end() && shortfall > 0)
        found.push_back({.type = Obstacle::Type::OtherStart,
                         .skill = *other,
                         .needed = waysIn.isSatisfiable() ? waysIn.needed : 0,
                         .have = waysIn.needed - shortfall});
}

void Progress::addAmounts(const content::Condition& condition, int group, Obstacle::Owner owner, Obstacles& found) const
{
    if (m_spent[group] < condition.minSpent)
        found.push_back({Obstacle::Type::MinSpent, owner, content::none, {}, condition.minSpent, m_spent[group]});
    for (const content::Need& need : condition.needs) {
        const auto supplied = m_supplies.find(need.counter);
        if (supplied != m_supplies.end() && supplied->second < need.least.wholeAt(condition.rank))
            found.push_back({Obstacle::Type::Needs, owner, content::none, need.counter,
                             need.least.wholeAt(condition.rank), supplied->second});
    }
}

void Progress::addRivals(int skill, Obstacles& found) const
{
    for (const content::Link& exclusion : m_rules->links().exclusionsOf(skill)) {
        if (rankOf(exclusion.from) > 0)
            found.push_back({.type = Obstacle::Type::Excluded, .skill = exclusion.from});
    }
    for (const int tag : content().skills[skill].tags) {
        if (const std::optional<int> max = content().tags[tag].max; max && rankOf(skill) == 0 && m_tagged[tag] >= *max)
            found.push_back({.type = Obstacle::Type::TagMax, .needed = *max, .have = m_tagged[tag], .tag = tag});
    }
}

void Progress::addPrice(int skill, Obstacles& found) const
{
    const int group = m_rules->groupOf(skill);
    const std::optional<int> budget = m_rules->group(group).budget;
    for (const Price& price : m_rules->pricesOf(skill, rankOf(skill) + 1)) {
        const std::string& pool = m_rules->pools()[price.pool];
        const auto require = [&](Obstacle::Type type, std::int64_t left) {
            if (price.amount > left)
                found.push_back({type, Obstacle::Owner::Discipline, content::none, pool, price.amount, left});
        };
        if (budget && price.pool == m_rules->poolOf(group))
            require(Obstacle::Type::Budget, *budget - m_spent[group]);
        if (const auto earned = m_supplies.find(pool); earned != m_supplies.end())
            require(Obstacle::Type::Points, earned->second - m_poolSpent[price.pool]);
    }
}

std::span<const int> ChangeTracker::changesIn(const Progress& progress)
{
    constexpr std::size_t blockSize = 64;
    const std::span<const Owned> now = progress.owned();
    m_seen.resize(now.size());
    m_changed.clear();
    for (std::size_t first = 0; first < now.size(); first += blockSize) {
        const std::size_t end = std::min(first + blockSize, now.size());
        if (std::memcmp(&now[first], &m_seen[first], (end - first) * sizeof(Owned)) == 0)
            continue;
        for (std::size_t skill = first; skill < end; ++skill) {
            if (std::exchange(m_seen[skill], now[skill]) != now[skill])
                m_changed.push_back(static_cast<int>(skill));
        }
    }
    return m_changed;
}

} // namespace espalier::progress
