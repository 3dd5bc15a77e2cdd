#include "model/check/terrain.h"

#include "model/content/fields.h"
#include "model/progress/reach.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace espalier::check {
namespace {

constexpr int plenty = std::numeric_limits<int>::max();

/// For each discipline, whether a budget or a `min_spent` makes costs matter there.
std::vector<bool> groupsThatCountPoints(const progress::Rulebook& rules)
{
    std::vector<bool> counts(rules.groupCount());
    for (int skill = 0; skill < rules.skillCount(); ++skill) {
        const int group = rules.groupOf(skill);
        counts[group] = counts[group] || rules.group(group).budget || rules.minSpentOf(skill) > 0;
    }
    return counts;
}

void excuseFaultySkills(Terrain& terrain, const Cycles& cycles)
{
    const progress::Rulebook& rules = terrain.rules;
    const std::vector<bool> countsPoints = groupsThatCountPoints(rules);
    terrain.credit.assign(rules.groupCount(), rules.content().whole ? 0 : plenty);
    for (int skill = 0; skill < rules.skillCount(); ++skill) {
        const content::Skill& entry = rules.content().skills[skill];
        const int group = rules.groupOf(skill);
        const bool priceUnknown = isMisread(content::Kind::Skill, entry, {"cost", "ranks", "like"});
        terrain.excused.push_back(cycles.caught[skill] || entry.broken || entry.discipline == content::none ||
                                  (priceUnknown && countsPoints[group]));
        if (terrain.excused.back())
            terrain.credit[group] += priceUnknown ? plenty : rules.priceOf(skill, entry.ranks);
    }
    // A skill without a discipline might belong to any.
    const std::int64_t homeless = terrain.credit.back();
    for (std::int64_t& credit : terrain.credit)
        credit = std::min<std::int64_t>(credit + homeless, plenty);
}

void buyEverything(Terrain& terrain)
{
    const progress::Rulebook& rules = terrain.rules;
    std::vector<progress::Goal> goals(rules.skillCount());
    for (int skill = 0; skill < rules.skillCount(); ++skill) {
        const int ranks = rules.content().skills[skill].ranks;
        if (!terrain.excused[skill])
            goals[skill] = {ranks, rules.priceOf(skill, ranks)};
    }
    progress::Reach reach(rules, std::move(goals));
    for (int skill = 0; skill < rules.skillCount(); ++skill)
        reach.give(skill, terrain.excused[skill] ? plenty : 0);
    for (int group = 0; group < rules.groupCount(); ++group)
        reach.credit(group, terrain.credit[group]);

    terrain.positions.assign(rules.skillCount(), content::none);
    terrain.orderWithin.resize(rules.groupCount());
    terrain.highestMinSpent.resize(rules.groupCount());
    for (const int skill : reach.order()) {
        if (terrain.excused[skill])
            continue;
        terrain.positions[skill] = static_cast<int>(terrain.order.size());
        terrain.order.push_back(skill);
        const int group = rules.groupOf(skill);
        terrain.orderWithin[group].push_back(skill);
        terrain.highestMinSpent[group] = std::max(terrain.highestMinSpent[group], rules.minSpentOf(skill));
    }
    for (int group = 0; group < rules.groupCount(); ++group)
        terrain.mostSpent.push_back(reach.spentIn(group));
}

void findFeedingGroups(Terrain& terrain)
{
    const progress::Rulebook& rules = terrain.rules;
    terrain.feedingGroups.resize(rules.groupCount());
    for (int group = 0; group < rules.groupCount(); ++group) {
        for (const int skill : terrain.orderWithin[group]) {
            for (const progress::Dependent& dependent : rules.dependentsOf(skill)) {
                const bool isGate = dependent.type == progress::Dependent::Type::Gate;
                const int fed = isGate ? dependent.index : rules.groupOf(dependent.index);
                std::vector<int>& feeding = terrain.feedingGroups[fed];
                if (fed != group && (feeding.empty() || feeding.back() != group))
                    feeding.push_back(group);
            }
        }
    }
}

/// If all that can be bought before a `min_spent` of 5 costs 2, it takes 6.
void roundUpMinSpent(Terrain& terrain, int group)
{
    const progress::Rulebook& rules = terrain.rules;
    std::vector<std::pair<int, int>> byMinSpent;
    for (const int skill : terrain.orderWithin[group])
        byMinSpent.emplace_back(rules.minSpentOf(skill), skill);
    std::ranges::sort(byMinSpent);
    std::int64_t stride = terrain.credit[group] > 0 ? 1 : 0;
    auto earlier = byMinSpent.begin();
    for (const auto& [minSpent, skill] : byMinSpent) {
        for (; earlier->first < minSpent; ++earlier) {
            for (const int cost : rules.content().skills[earlier->second].cost)
                stride = std::gcd(stride, cost);
        }
        terrain.leastSpentBefore[skill] = stride > 0 ? (minSpent + stride - 1) / stride * stride : minSpent;
    }
}

/// The least that is spent in a discipline once `count` of these links are met.
std::int64_t leastSpentToMeet(const Terrain& terrain, int group, std::span<const content::Prerequisite> links,
                              int count)
{
    if (count == 0 || count > std::ssize(links))
        return 0;
    std::int64_t earliest = std::numeric_limits<std::int64_t>::max();
    std::vector<std::int64_t> prices;
    std::vector<std::int64_t> totals;
    for (const content::Prerequisite& link : links) {
        const bool counts = !terrain.excused[link.skill] && terrain.rules.groupOf(link.skill) == group;
        const std::int64_t before = counts ? terrain.leastSpentBefore[link.skill] : 0;
        earliest = std::min(earliest, before);
        prices.push_back(counts ? terrain.rules.priceOf(link.skill, link.rank) : 0);
        totals.push_back(before + prices.back());
    }
    std::ranges::sort(prices);
    std::ranges::sort(totals);
    return std::max(totals[count - 1], std::reduce(prices.begin(), prices.begin() + count, earliest));
}

void boundSpending(Terrain& terrain)
{
    const progress::Rulebook& rules = terrain.rules;
    terrain.leastSpentBefore.resize(rules.skillCount());
    for (int group = 0; group < rules.groupCount(); ++group) {
        if (rules.group(group).budget)
            roundUpMinSpent(terrain, group);
    }
    for (const int skill : terrain.parentsFirst) {
        const int group = rules.groupOf(skill);
        if (terrain.excused[skill] || !rules.group(group).budget)
            continue;
        const content::Skill& entry = rules.content().skills[skill];
        const std::int64_t least =
            std::max({terrain.leastSpentBefore[skill],
                      leastSpentToMeet(terrain, group, entry.requiresAll, static_cast<int>(entry.requiresAll.size())),
                      leastSpentToMeet(terrain, group, entry.requiresAny, rules.anyCountOf(skill))});
        terrain.leastSpentBefore[skill] = std::min<std::int64_t>(least, plenty);
    }
}

} // namespace

Terrain::Terrain(const progress::Rulebook& rulebook, const Cycles& cycles)
    : rules(rulebook), parentsFirst(cycles.parentsFirst)
{
    excuseFaultySkills(*this, cycles);
    buyEverything(*this);
    findFeedingGroups(*this);
    boundSpending(*this);
}

} // namespace espalier::check
