#include "model/progress/progress.h"

#include "model/content/text.h"

#include <algorithm>
#include <numeric>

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

std::optional<std::int64_t> Progress::balanceOf(std::string_view pool) const
{
    const auto earned = m_supplies.find(content::lowered(pool));
    if (earned == m_supplies.end())
        return std::nullopt;
    for (int group = 0; group < m_rules->groupCount(); ++group) {
        if (m_rules->group(group).pool == earned->first)
            return earned->second - m_poolSpent[group];
    }
    return earned->second;
}

bool Progress::isUnlocked(content::Kind kind, int index) const
{
    const bool locked =
        kind == content::Kind::Element ? content().elements[index].locked : content().spells[index].locked;
    return !locked ||
           std::ranges::any_of(m_rules->unlockersOf(kind, index), [&](int skill) { return rankOf(skill) > 0; });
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
    const content::Condition condition = conditionOf(content(), skill);
    addLinks(condition, Obstacle::Owner::Skill, found);
    addExclusions(skill, found);
    addAmounts(condition, group, Obstacle::Owner::Skill, found);
    addPrice(skill, found);
    return found;
}

Obstacles Progress::obstaclesToDiscipline(int discipline) const
{
    const content::Condition condition = conditionOf(content(), m_rules->gateOf(discipline));
    Obstacles found;
    addLinks(condition, Obstacle::Owner::Discipline, found);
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

    // Counting the points that remain would let skills pay for one another's `min_spent`, so all is bought anew.
    std::vector<Holding> remaining = m_holdings;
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
    for (const content::Link& link : m_rules->links().linksOutOf(skill)) {
        if (!m_rules->links().isGate(link.to))
            addIfStranded(link.to);
    }
    for (int other = 0; other < m_rules->skillCount(); ++other)
        addIfStranded(other);
    return found;
}

Obstacles Progress::unlock(int skill)
{
    Obstacles found = obstaclesTo(skill);
    if (found.empty()) {
        m_holdings[skill].push_back(false);
        pay(skill, content().skills[skill].costOf(rankOf(skill)));
    }
    return found;
}

Obstacles Progress::grant(int skill)
{
    if (rankOf(skill) >= content().skills[skill].ranks)
        return obstaclesTo(skill);
    Obstacles found;
    addExclusions(skill, found);
    if (found.empty())
        m_holdings[skill].push_back(true);
    return found;
}

Obstacles Progress::refund(int skill)
{
    Obstacles found = obstaclesToRefund(skill);
    if (found.empty()) {
        if (!m_holdings[skill].back())
            pay(skill, -content().skills[skill].costOf(rankOf(skill)));
        m_holdings[skill].pop_back();
    }
    return found;
}

void Progress::reset()
{
    m_holdings.assign(m_rules->skillCount(), {});
    m_spent.assign(m_rules->groupCount(), 0);
    m_poolSpent.assign(m_rules->groupCount(), 0);
}

void Progress::pay(int skill, std::int64_t points)
{
    const int group = m_rules->groupOf(skill);
    m_spent[group] += points;
    m_poolSpent[m_rules->poolOf(group)] += points;
}

void Progress::addLinks(const content::Condition& condition, Obstacle::Owner owner, Obstacles& found) const
{
    const auto isMet = [this](const content::Link& link) { return rankOf(link.from) >= link.rank; };
    for (const content::Clause& clause : condition.clauses) {
        const int shortfall = clause.shortfall(isMet);
        if (shortfall <= 0)
            continue;
        if (clause.isChoice()) {
            found.push_back(
                {Obstacle::Type::RequiresAny, owner, content::none, {}, clause.needed, clause.needed - shortfall});
            continue;
        }
        for (const content::Link& link : clause.links) {
            if (!isMet(link))
                found.push_back({Obstacle::Type::Requires, owner, link.from, {}, link.rank, rankOf(link.from)});
        }
    }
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

void Progress::addExclusions(int skill, Obstacles& found) const
{
    for (const content::Link& exclusion : m_rules->links().exclusionsOf(skill)) {
        if (rankOf(exclusion.from) > 0)
            found.push_back({.type = Obstacle::Type::Excluded, .skill = exclusion.from});
    }
}

void Progress::addPrice(int skill, Obstacles& found) const
{
    const int cost = content().skills[skill].costOf(rankOf(skill) + 1);
    const int group = m_rules->groupOf(skill);
    const content::Discipline& discipline = m_rules->group(group);
    const auto require = [&](Obstacle::Type type, std::int64_t left) {
        if (cost > 0 && cost > left)
            found.push_back({type, Obstacle::Owner::Discipline, content::none, discipline.pool, cost, left});
    };
    if (discipline.budget)
        require(Obstacle::Type::Budget, *discipline.budget - m_spent[group]);
    if (const auto earned = m_supplies.find(discipline.pool); earned != m_supplies.end())
        require(Obstacle::Type::Points, earned->second - m_poolSpent[m_rules->poolOf(group)]);
}

} // namespace espalier::progress
