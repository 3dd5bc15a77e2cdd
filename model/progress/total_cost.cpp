#include "model/progress/total_cost.h"

#include "model/progress/ancestry.h"
#include "model/progress/rulebook.h"

#include <algorithm>

namespace espalier::progress {
namespace {

/// For each skill, the price of what comes before it; none if it cannot be had.
using LeadUps = std::vector<std::optional<std::int64_t>>;

constexpr std::int64_t beyondPrice = std::int64_t{1} << 61;

std::int64_t priceWithLeadUp(const Rulebook& rules, const LeadUps& leadUps, Want want)
{
    return leadUps[want.node].value_or(beyondPrice) + rules.priceOf(want.node, want.rank);
}

/// All of `requires`, and the cheapest of `requires_any`.
std::vector<Want> chosenWants(const Rulebook& rules, const LeadUps& leadUps, int skill)
{
    const content::Skill& entry = rules.content().skills[skill];
    std::vector<Want> wants;
    wants.reserve(entry.requiresAny.size() + entry.requiresAll.size() + 1);
    for (const content::Prerequisite& link : entry.requiresAny)
        wants.push_back({link.skill, link.rank});
    std::ranges::stable_sort(wants, {}, [&](Want want) { return priceWithLeadUp(rules, leadUps, want); });
    wants.resize(std::min<std::size_t>(wants.size(), entry.anyCount));
    for (const content::Prerequisite& link : entry.requiresAll)
        wants.push_back({link.skill, link.rank});
    return wants;
}

/// The dearest single chain to each skill.
LeadUps estimateLeadUps(const Rulebook& rules)
{
    LeadUps leadUps(rules.skillCount());
    for (const int skill : componentsOf(linkGraphOf(rules.content())).order) {
        std::int64_t dearest = 0;
        for (const Want want : chosenWants(rules, leadUps, skill))
            dearest = std::max(dearest, priceWithLeadUp(rules, leadUps, want));
        leadUps[skill] = std::min(dearest, beyondPrice);
    }
    return leadUps;
}

LeadUps traceLeadUps(const Rulebook& rules, const LeadUps& estimates)
{
    // Each discipline's gate is a node after the skills.
    const int skillCount = rules.skillCount();
    WantGraph graph;
    for (int skill = 0; skill < skillCount; ++skill) {
        graph.push_back(chosenWants(rules, estimates, skill));
        graph.back().push_back({skillCount + rules.groupOf(skill)});
    }
    for (int group = 0; group < rules.groupCount(); ++group) {
        std::vector<Want>& wants = graph.emplace_back();
        for (const content::Prerequisite& link : rules.group(group).requiresAll)
            wants.push_back({link.skill, link.rank});
    }
    const auto priceOf = [&](Want want) { return want.node < skillCount ? rules.priceOf(want.node, want.rank) : 0; };
    LeadUps leadUps = traceAncestry(graph, priceOf).prices;
    leadUps.resize(skillCount);
    return leadUps;
}

} // namespace

std::vector<std::optional<std::int64_t>> totalCosts(const content::Content& content)
{
    const Rulebook rules(content);
    LeadUps totals = traceLeadUps(rules, estimateLeadUps(rules));
    // The estimates miss gates and side branches, so choices are made again from the real sums.
    if (std::ranges::any_of(content.skills, [](const content::Skill& skill) { return !skill.requiresAny.empty(); }))
        totals = traceLeadUps(rules, totals);
    for (int skill = 0; skill < rules.skillCount(); ++skill) {
        if (totals[skill])
            *totals[skill] += rules.priceOf(skill, 1);
    }
    return totals;
}

} // namespace espalier::progress
