#include "model/progress/cheapest_path.h"

#include "model/progress/search/route_search.h"

#include <algorithm>

namespace espalier::progress {
namespace {

/// What the game supplies that a search heeds.
enum class Limits : std::uint8_t { None, Counters, CountersAndPools };

int highestRankByCounters(const Progress& progress, int skill)
{
    const Rulebook& rules = progress.rules();
    const auto holdAt = [&](std::span<const content::Need> needs, int rank) {
        return std::ranges::all_of(needs, [&](const content::Need& need) {
            const auto supplied = progress.supplies().find(need.counter);
            return supplied == progress.supplies().end() || supplied->second >= need.least.wholeAt(rank);
        });
    };
    const content::Skill& entry = progress.content().skills[skill];
    const content::Tier* tier = rules.tierOf(skill);
    int rank = progress.rankOf(skill);
    if (!holdAt(rules.group(rules.groupOf(skill)).needs, 1) || (tier && !holdAt(tier->needs, 1)))
        return rank;
    const bool ranksDiffer = !std::ranges::all_of(entry.needs, &content::ByRank::isConstant, &content::Need::least);
    while (rank < entry.ranks && holdAt(entry.needs, rank + 1))
        rank = ranksDiffer ? rank + 1 : entry.ranks;
    return rank;
}

bool isRuledOut(const Progress& progress, int skill)
{
    const auto isOwned = [&](const content::Link& link) { return progress.rankOf(link.from) > 0; };
    const auto isFull = [&](int tag) {
        const std::optional<int> max = progress.content().tags[tag].max;
        return max && progress.rankOf(skill) == 0 && progress.countTagged(tag) >= *max;
    };
    return std::ranges::any_of(progress.rules().links().exclusionsOf(skill), isOwned) ||
           std::ranges::any_of(progress.content().skills[skill].tags, isFull);
}

Outset outsetOf(const Progress& progress, Limits limits)
{
    const Rulebook& rules = progress.rules();
    Outset outset(rules);
    outset.weighsOtherPools = true;
    for (int skill = 0; skill < rules.skillCount(); ++skill) {
        outset.ranks[skill] = progress.rankOf(skill);
        if (isRuledOut(progress, skill))
            outset.caps[skill] = progress.rankOf(skill);
        else if (limits != Limits::None)
            outset.caps[skill] = highestRankByCounters(progress, skill);
    }
    for (int group = 0; group < rules.groupCount(); ++group) {
        outset.spent[group] = progress.spentIn(group);
        if (std::optional<std::int64_t>& budget = outset.budgets[group])
            *budget -= outset.spent[group];
    }
    if (limits == Limits::CountersAndPools) {
        for (const std::string& pool : rules.pools())
            outset.balances.push_back(progress.balanceOf(pool));
    }
    return outset;
}

/// The takes up to the goal. What a search buys after that is free, and of no use.
Path pathOf(const Progress& progress, int goal, const Route& route)
{
    Path path{.isAffordable = route.outlay.has_value(), .isProved = route.isProved};
    Progress played = progress;
    std::map<int, int> ranks;
    std::map<int, std::int64_t> sums;
    for (const auto& [skill, highest] : route.purchases) {
        const int last = skill == goal ? progress.rankOf(goal) + 1 : highest;
        for (int& rank = ranks.try_emplace(skill, progress.rankOf(skill)).first->second; rank < last;) {
            path.takes.push_back(skill);
            path.isAffordable = path.isAffordable && played.unlock(skill).empty();
            for (const auto& [pool, amount] : progress.rules().pricesOf(skill, ++rank))
                sums[pool] += amount;
        }
        if (skill == goal)
            break;
    }
    for (const auto& [pool, amount] : sums)
        path.prices.push_back({pool, amount});
    return path;
}

Path searchPath(const Progress& progress, int skill, Limits limits)
{
    const Outset outset = outsetOf(progress, limits);
    const Floors floors(outset);
    const std::int64_t workAllowed = 100'000 + std::int64_t{100} * progress.rules().skillCount();
    return pathOf(progress, skill, RouteSearch(outset, floors).find(skill, RouteSearch::Aim::Cheapest, workAllowed));
}

} // namespace

Path cheapestPath(const Progress& progress, int skill)
{
    const Rulebook& rules = progress.rules();
    if (progress.obstaclesTo(skill).empty()) {
        std::vector<Price> prices = rules.pricesOf(skill, progress.rankOf(skill) + 1);
        std::ranges::sort(prices, {}, &Price::pool);
        return {{skill}, std::move(prices), true};
    }
    if (progress.rankOf(skill) >= progress.content().skills[skill].ranks)
        return {};

    Path path = searchPath(progress, skill, Limits::Counters);
    const bool isProved = path.isProved;
    const auto isSupplied = [&](const std::string& counter) { return progress.supplies().contains(counter); };
    if (path.takes.empty() && std::ranges::any_of(rules.counters(), isSupplied)) {
        path = searchPath(progress, skill, Limits::None);
    } else if (!path.takes.empty() && !path.isAffordable && rules.pools().size() > 1) {
        // A dearer path may draw on other pools.
        Path affordable = searchPath(progress, skill, Limits::CountersAndPools);
        if (affordable.isAffordable)
            return affordable;
        path.isProved = affordable.isProved;
    }
    path.isProved = path.isProved && isProved;
    return path;
}

} // namespace espalier::progress
