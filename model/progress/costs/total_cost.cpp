#include "model/progress/costs/total_cost.h"

#include "model/content/links/traversal.h"
#include "model/progress/costs/ancestry.h"
#include "model/progress/search/route_search.h"

#include <algorithm>
#include <limits>

namespace espalier::progress {
namespace {

using content::Clause;
using content::Link;

/// For each skill, the price of what comes before it; none if it cannot be had.
using LeadUps = std::vector<std::optional<std::int64_t>>;
/// For each node, as many alternatives of each clause as it needs, and for a skill a link from its gate.
using ChosenLinks = std::vector<std::vector<Link>>;

constexpr std::int64_t beyondPrice = std::int64_t{1} << 61;

template <typename PriceOfLink>
void chooseCheapest(const Clause& clause, const PriceOfLink& priceOf, std::vector<Link>& chosen)
{
    std::vector<std::pair<std::int64_t, std::span<const Link>>> alternatives;
    clause.forEachAlternative([&](std::span<const Link> links) {
        std::int64_t price = 0;
        for (const Link& link : links)
            price = std::min(beyondPrice, price + priceOf(link));
        alternatives.emplace_back(price, links);
    });
    std::ranges::stable_sort(alternatives, {}, [](const auto& alternative) { return alternative.first; });
    alternatives.resize(std::min<std::size_t>(alternatives.size(), clause.needed));
    for (const auto& [price, links] : alternatives)
        chosen.insert(chosen.end(), links.begin(), links.end());
}

/// In a web only the skills that come earlier by their floors are chosen, so that the choices form no circle.
ChosenLinks chooseLinks(const Rulebook& rules, const Floors& floors, const LeadUps& leadUps, bool hasWeb)
{
    const auto priceOf = [&](const Link& link) {
        const int position = floors.positions[link.from];
        const bool isLater = position == content::none || position > floors.positions[link.to];
        if (hasWeb && isLater && floors.positions[link.to] != content::none)
            return beyondPrice;
        return leadUps[link.from].value_or(beyondPrice) + rules.priceOf(link.from, link.rank);
    };
    ChosenLinks chosen(rules.links().nodeCount());
    for (int node = 0; node < std::ssize(chosen); ++node) {
        for (const Clause& clause : rules.links().clausesOf(node)) {
            if (clause.isChoice())
                chooseCheapest(clause, priceOf, chosen[node]);
            else
                chosen[node].assign(clause.links.begin(), clause.links.end());
        }
        if (!rules.links().isGate(node))
            chosen[node].push_back({rules.gateOf(rules.groupOf(node)), node});
    }
    return chosen;
}

LeadUps traceLeadUps(const Rulebook& rules, const ChosenLinks& chosen)
{
    const auto priceOf = [&](int node, int rank) { return rules.links().isGate(node) ? 0 : rules.priceOf(node, rank); };
    LeadUps leadUps = traceAncestry(std::vector<std::span<const Link>>(chosen.begin(), chosen.end()), priceOf).prices;
    leadUps.resize(rules.skillCount());
    return leadUps;
}

/// What one pass down the chosen links can tell of the way to a node.
struct Way {
    bool isForced = true;       ///< it leaves no choice
    bool isSufficient = true;   ///< its links meet every `min_spent`, and it has no count by tag
    int contested = 0;          ///< its skills that another could rule out, counted up to 2
    std::int64_t spentHere = 0; ///< that it surely spends in the node's discipline before it
    std::int64_t budget = std::numeric_limits<std::int64_t>::max(); ///< the lowest on it
};

int contestsOf(const Rulebook& rules, int skill)
{
    const content::Skill& entry = rules.content().skills[skill];
    const auto maxOf = [&](int tag) { return rules.content().tags[tag].max; };
    if (std::ranges::any_of(entry.tags, [&](int tag) { return maxOf(tag) == 0; }))
        return 2;
    return rules.isRivalStart(skill) || !rules.links().exclusionsOf(skill).empty() ||
           std::ranges::any_of(entry.tags, [&](int tag) { return maxOf(tag).has_value(); });
}

Way wayTo(const Rulebook& rules, int node, std::span<const Link> chosen, std::span<const Way> ways)
{
    const content::LinkGraph& links = rules.links();
    Way way{.isForced = std::ranges::none_of(links.clausesOf(node), &Clause::isChoice),
            .isSufficient = links.tagCountsOf(node).empty()};
    for (const Link& link : chosen) {
        const Way& before = ways[link.from];
        way.isForced = way.isForced && before.isForced;
        way.isSufficient = way.isSufficient && before.isSufficient;
        way.contested += before.contested;
        way.budget = std::min(way.budget, before.budget);
        if (links.isGate(link.from))
            continue;
        const bool ranksDiffer = !rules.content().skills[link.from].minSpent.isConstant();
        way.isSufficient = way.isSufficient && !(link.rank > 1 && ranksDiffer);
        if (rules.groupOf(link.from) == rules.groupOf(node))
            way.spentHere = std::max(way.spentHere, before.spentHere + rules.priceOf(link.from, link.rank));
    }
    if (const std::optional<int> budget = rules.group(rules.groupOf(node)).budget)
        way.budget = std::min<std::int64_t>(way.budget, *budget);
    if (!links.isGate(node)) {
        way.isSufficient = way.isSufficient && rules.minSpentOf(node) <= way.spentHere;
        way.contested += contestsOf(rules, node);
    }
    way.contested = std::min(way.contested, 2);
    return way;
}

std::vector<Way> waysAlong(const Rulebook& rules, const ChosenLinks& chosen)
{
    const auto towardsChosen = [&](int node, std::vector<int>& next) {
        std::ranges::transform(chosen[node], std::back_inserter(next), &Link::from);
    };
    std::vector<Way> ways(chosen.size());
    for (const int node : content::componentsOf(static_cast<int>(chosen.size()), towardsChosen).order)
        ways[node] = wayTo(rules, node, chosen[node], ways);
    return ways;
}

} // namespace

std::vector<std::optional<TotalCost>> totalCosts(const content::Content& content)
{
    const Rulebook rules(content);
    const Outset outset(rules);
    const Floors floors(outset);
    const std::span<const Clause> clauses = rules.links().clauses();
    const bool hasWeb =
        std::ranges::any_of(clauses, [](const Clause& clause) { return isTwoWay(clause.links.back().kind); });

    LeadUps leadUps(rules.skillCount());
    for (const int skill : floors.order)
        leadUps[skill] = floors.before[skill].points;
    ChosenLinks chosen = chooseLinks(rules, floors, leadUps, hasWeb);
    leadUps = traceLeadUps(rules, chosen);
    // The floors miss side branches, so choices are made again from the real sums.
    if (std::ranges::any_of(clauses, &Clause::isChoice)) {
        chosen = chooseLinks(rules, floors, leadUps, hasWeb);
        leadUps = traceLeadUps(rules, chosen);
    }

    const std::vector<Way> ways = waysAlong(rules, chosen);
    std::vector<std::optional<TotalCost>> totals(rules.skillCount());
    std::vector<int> doubtful;
    for (int skill = 0; skill < rules.skillCount(); ++skill) {
        const bool isLinked = floors.positions[skill] != content::none;
        if (!leadUps[skill] && !isLinked)
            continue;
        const Way& way = ways[skill];
        const std::int64_t floor = floors.before[skill].points;
        const std::int64_t total = std::max(leadUps[skill].value_or(0), floor) + rules.priceOf(skill, 1);
        const bool isLeast = leadUps[skill] == floor && way.contested < 2 && total <= way.budget;
        totals[skill] = {total, isLinked && leadUps[skill] && way.isSufficient && (way.isForced || isLeast)};
        if (isLinked && !totals[skill]->exact)
            doubtful.push_back(skill);
    }

    // The table is worked out after every edit. Most searches end early, so each may take more than its share.
    constexpr std::int64_t mostForOne = 200'000;
    std::int64_t workLeft = 10'000'000;
    RouteSearch search(outset, floors);
    for (std::ptrdiff_t waiting = std::ssize(doubtful); const int skill : doubtful) {
        if (workLeft <= 0)
            break;
        const Route route =
            search.find(skill, RouteSearch::Aim::Cheapest, std::min({mostForOne, workLeft, 4 * workLeft / waiting--}));
        if (route.outlay)
            totals[skill] = {route.outlay->points, route.isProved};
        workLeft -= route.work;
    }
    return totals;
}

} // namespace espalier::progress
