#include "model/check/skills/relaxation.h"

#include "model/content/fields/fields.h"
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

void excuseFaultySkills(Relaxation& relaxed, const Cycles& cycles)
{
    const progress::Rulebook& rules = relaxed.rules;
    const std::vector<bool> countsPoints = groupsThatCountPoints(rules);
    relaxed.credit.assign(rules.groupCount(), rules.content().whole ? 0 : plenty);
    for (int skill = 0; skill < rules.skillCount(); ++skill) {
        const content::Skill& entry = rules.content().skills[skill];
        const int group = rules.groupOf(skill);
        const bool priceUnknown = isMisread(content::Kind::Skill, entry, {"cost", "ranks", "like"});
        relaxed.excused.push_back(cycles.caught[skill] || entry.broken || entry.discipline == content::none ||
                                  (priceUnknown && countsPoints[group]));
        if (relaxed.excused.back())
            relaxed.credit[group] += priceUnknown ? plenty : rules.priceOf(skill, entry.ranks);
    }
    // A skill without a discipline might belong to any.
    const std::int64_t homeless = relaxed.credit.back();
    for (std::int64_t& credit : relaxed.credit)
        credit = std::min<std::int64_t>(credit + homeless, plenty);
}

void buyEverything(Relaxation& relaxed)
{
    const progress::Rulebook& rules = relaxed.rules;
    std::vector<progress::Goal> goals(rules.skillCount());
    for (int skill = 0; skill < rules.skillCount(); ++skill) {
        const int ranks = rules.content().skills[skill].ranks;
        if (!relaxed.excused[skill])
            goals[skill] = {ranks};
    }
    progress::Reach reach(rules, std::move(goals));
    for (int skill = 0; skill < rules.skillCount(); ++skill)
        reach.give(skill, relaxed.excused[skill] ? plenty : 0);
    for (int group = 0; group < rules.groupCount(); ++group)
        reach.credit(group, relaxed.credit[group]);

    relaxed.positions.assign(rules.skillCount(), content::none);
    relaxed.orderWithin.resize(rules.groupCount());
    relaxed.highestMinSpent.resize(rules.groupCount());
    for (const int skill : reach.order()) {
        if (relaxed.excused[skill])
            continue;
        relaxed.positions[skill] = static_cast<int>(relaxed.order.size());
        relaxed.order.push_back(skill);
        const int group = rules.groupOf(skill);
        relaxed.orderWithin[group].push_back(skill);
        relaxed.highestMinSpent[group] = std::max(relaxed.highestMinSpent[group], rules.minSpentOf(skill));
    }
    for (int group = 0; group < rules.groupCount(); ++group)
        relaxed.mostSpent.push_back(reach.spentIn(group));
}

void findFeedingGroups(Relaxation& relaxed)
{
    const progress::Rulebook& rules = relaxed.rules;
    relaxed.feedingGroups.resize(rules.groupCount());
    for (int group = 0; group < rules.groupCount(); ++group) {
        for (const int skill : relaxed.orderWithin[group]) {
            for (const content::Link& link : rules.links().linksOutOf(skill)) {
                const int fed = rules.groupOf(link.to);
                std::vector<int>& feeding = relaxed.feedingGroups[fed];
                if (fed != group && (feeding.empty() || feeding.back() != group))
                    feeding.push_back(group);
            }
        }
    }
}

/// Rounds each `min_spent` up to a sum that costs can make: 5 becomes 6 if every earlier skill costs 2.
void roundUpMinSpent(Relaxation& relaxed, int group)
{
    const progress::Rulebook& rules = relaxed.rules;
    std::vector<std::pair<int, int>> byMinSpent;
    for (const int skill : relaxed.orderWithin[group])
        byMinSpent.emplace_back(rules.minSpentOf(skill), skill);
    std::ranges::sort(byMinSpent);
    std::int64_t stride = relaxed.credit[group] > 0 ? 1 : 0;
    auto earlier = byMinSpent.begin();
    for (const auto& [minSpent, skill] : byMinSpent) {
        for (; earlier->first < minSpent; ++earlier) {
            for (const int cost : progress::costsByRank(rules.content().skills[earlier->second]))
                stride = std::gcd(stride, cost);
        }
        relaxed.leastSpentBefore[skill] = stride > 0 ? (minSpent + stride - 1) / stride * stride : minSpent;
    }
}

/// The least that is spent in a discipline once the clause holds.
std::int64_t leastSpentToMeet(const Relaxation& relaxed, int group, const content::Clause& clause)
{
    if (!clause.isSatisfiable())
        return 0;
    std::int64_t earliest = std::numeric_limits<std::int64_t>::max();
    std::vector<std::int64_t> prices;
    std::vector<std::int64_t> totals;
    for (const content::Link& link : clause.links) {
        const bool counts = !relaxed.excused[link.from] && relaxed.rules.groupOf(link.from) == group;
        const std::int64_t before = counts ? relaxed.leastSpentBefore[link.from] : 0;
        earliest = std::min(earliest, before);
        prices.push_back(counts ? relaxed.rules.priceOf(link.from, link.rank) : 0);
        totals.push_back(before + prices.back());
    }
    std::ranges::sort(prices);
    std::ranges::sort(totals);
    return std::max(totals[clause.needed - 1], std::reduce(prices.begin(), prices.begin() + clause.needed, earliest));
}

void boundSpending(Relaxation& relaxed)
{
    const progress::Rulebook& rules = relaxed.rules;
    relaxed.leastSpentBefore.resize(rules.skillCount());
    for (int group = 0; group < rules.groupCount(); ++group) {
        if (rules.group(group).budget)
            roundUpMinSpent(relaxed, group);
    }
    for (const int skill : relaxed.parentsFirst) {
        const int group = rules.groupOf(skill);
        if (relaxed.excused[skill] || !rules.group(group).budget)
            continue;
        std::int64_t least = relaxed.leastSpentBefore[skill];
        for (const content::Clause& clause : rules.links().clausesOf(skill))
            least = std::max(least, leastSpentToMeet(relaxed, group, clause));
        relaxed.leastSpentBefore[skill] = std::min<std::int64_t>(least, plenty);
    }
}

} // namespace

Relaxation::Relaxation(const progress::Rulebook& rulebook, const Cycles& cycles)
    : rules(rulebook), parentsFirst(cycles.parentsFirst)
{
    excuseFaultySkills(*this, cycles);
    buyEverything(*this);
    findFeedingGroups(*this);
    boundSpending(*this);
}

} // namespace espalier::check
