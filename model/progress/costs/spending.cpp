#include "model/progress/costs/spending.h"

#include <algorithm>
#include <numeric>

namespace espalier::progress {

ExtraSpending::ExtraSpending(const Rulebook& rules, std::span<const std::int64_t> thresholds)
    : m_rules(rules), m_thresholds(thresholds), m_groups(rules.groupCount()), m_owned(rules.skillCount()),
      m_passedOver(rules.skillCount())
{
    for (int skill = 0; skill < rules.skillCount(); ++skill) {
        Group& group = m_groups[rules.groupOf(skill)];
        group.skills.push_back(skill);
        for (const int cost : costsByRank(rules.content().skills[skill]))
            group.unit = std::gcd(group.unit, cost);
        const auto isElsewhere = [&](const content::Link& link) {
            return rules.links().isGate(link.to) || rules.groupOf(link.to) != rules.groupOf(skill);
        };
        if (!group.opensOthers && std::ranges::any_of(rules.links().linksOutOf(skill), isElsewhere)) {
            group.opensOthers = true;
            m_openers.push_back(rules.groupOf(skill));
        }
    }
}

std::optional<std::int64_t> ExtraSpending::least(std::span<const int> route, std::span<const int> wanted,
                                                 std::int64_t limit, Effort& effort)
{
    m_wanted = wanted;
    m_best = limit;
    m_effort = &effort;
    effort.take(std::ssize(route));
    // The route lists skills from the target backwards.
    std::vector<int> waiting(route.rbegin(), route.rend());
    const bool fitsBudgets = plan(waiting);
    std::vector<int> groups;
    for (const int skill : route)
        groups.push_back(m_rules.groupOf(skill));
    std::ranges::sort(groups);
    groups.erase(std::ranges::unique(groups).begin(), groups.end());

    std::int64_t bound = 0;
    for (const int group : groups)
        bound += m_groups[group].leastExtra;
    if (fitsBudgets)
        search(std::move(waiting), bound, 0);
    for (const int group : groups)
        m_groups[group].planned = m_groups[group].leastExtra = 0;
    return m_best < limit ? std::optional(m_best) : std::nullopt;
}

/// Works out the least extra spending in each discipline: a threshold, less the price of the route's skills with lower
/// ones. False if that breaks a budget.
bool ExtraSpending::plan(std::vector<int>& route)
{
    std::ranges::stable_sort(route, {}, [this](int skill) { return m_thresholds[skill]; });
    bool fitsBudgets = true;
    for (const int skill : route) {
        Group& group = m_groups[m_rules.groupOf(skill)];
        const std::int64_t unit = std::max<std::int64_t>(group.unit, 1);
        group.leastExtra = std::max(group.leastExtra, (m_thresholds[skill] - group.planned + unit - 1) / unit * unit);
        group.planned += m_rules.priceOf(skill, m_wanted[skill]);
        const std::optional<int>& budget = m_rules.group(m_rules.groupOf(skill)).budget;
        fitsBudgets = fitsBudgets && (!budget || group.planned + group.leastExtra <= *budget);
    }
    return fitsBudgets;
}

/// Tries each skill on offer with one more rank, and then leaves it out of the later tries. `bound` is a lower bound on
/// the extra spending of any solution from here.
void ExtraSpending::search(std::vector<int> waiting, std::int64_t bound, int depth)
{
    if (bound >= m_best || !m_effort->allows(depth))
        return;
    const std::size_t boughtBefore = m_bought.size();
    const std::optional<Gap> gap = buyWhatIsOpen(waiting);
    if (waiting.empty())
        m_best = bound;
    std::vector<int> passedOver;
    while (gap && bound < m_best && m_effort->allows(depth)) {
        const int skill = nextExtra(waiting, *gap);
        if (skill == content::none)
            break;
        Group& group = m_groups[m_rules.groupOf(skill)];
        const int cost = m_rules.content().skills[skill].costOf(m_owned[skill] + 1);
        const std::int64_t counted = std::max(group.extra, group.leastExtra);
        group.extra += cost;
        setRank(skill, m_owned[skill] + 1);
        search(waiting, bound + std::max<std::int64_t>(0, group.extra - counted), depth + 1);
        setRank(skill, m_owned[skill] - 1);
        group.extra -= cost;
        m_passedOver[skill] = true;
        passedOver.push_back(skill);
    }
    for (const int skill : passedOver)
        m_passedOver[skill] = false;
    for (; m_bought.size() > boughtBefore; m_bought.pop_back())
        setRank(m_bought.back(), 0);
}

/// Buys the route's skills as they open, since to wait never helps. Returns the smallest gap that holds up the rest.
std::optional<ExtraSpending::Gap> ExtraSpending::buyWhatIsOpen(std::vector<int>& waiting)
{
    std::optional<Gap> narrowest;
    const auto buyIfOpen = [&](int skill) {
        if (!hasPrerequisites(skill))
            return false;
        const Gap gap{m_rules.groupOf(skill), m_rules.minSpentOf(skill) - m_groups[m_rules.groupOf(skill)].spent};
        if (gap.points <= 0) {
            setRank(skill, m_wanted[skill]);
            m_bought.push_back(skill);
        } else if (!narrowest || gap.points < narrowest->points) {
            narrowest = gap;
        }
        return gap.points <= 0;
    };
    do
        narrowest.reset();
    while (std::erase_if(waiting, buyIfOpen) > 0 && m_effort->allows(0));
    return narrowest;
}

/// Prefers a rank whose cost fits into the gap, so that the first solution is usually the best.
int ExtraSpending::nextExtra(std::span<const int> waiting, Gap gap)
{
    int tooDear = content::none;
    for (const int skill : m_groups[gap.group].skills) {
        if (!canBuyExtra(skill))
            continue;
        if (m_rules.content().skills[skill].costOf(m_owned[skill] + 1) <= gap.points)
            return skill;
        tooDear = tooDear == content::none ? skill : tooDear;
    }
    if (tooDear != content::none)
        return tooDear;
    // A purchase in another discipline may open more skills in this one, or close a gap there.
    std::vector<int> others = m_openers;
    for (const int skill : waiting)
        others.push_back(m_rules.groupOf(skill));
    others.erase(std::ranges::unique(others).begin(), others.end());
    for (const int group : others) {
        const std::vector<int>& skills = m_groups[group].skills;
        const auto found = std::ranges::find_if(skills, [this](int skill) { return canBuyExtra(skill); });
        if (found != skills.end())
            return *found;
        if (!m_effort->allows(0))
            break;
    }
    return content::none;
}

bool ExtraSpending::hasPrerequisites(int skill)
{
    const content::LinkGraph& links = m_rules.links();
    const int gate = m_rules.gateOf(m_rules.groupOf(skill));
    const auto isMet = [this](const content::Link& link) { return m_owned[link.from] >= link.rank; };
    m_effort->take(1 + std::ssize(links.linksInto(skill)) + std::ssize(links.linksInto(gate)));
    return allHold(links.clausesOf(skill), isMet) && allHold(links.clausesOf(gate), isMet);
}

bool ExtraSpending::canBuyExtra(int skill)
{
    const content::Skill& entry = m_rules.content().skills[skill];
    const Group& group = m_groups[m_rules.groupOf(skill)];
    m_effort->take(1);
    if (m_passedOver[skill] || m_owned[skill] >= entry.ranks || m_owned[skill] < m_wanted[skill] ||
        group.spent < m_rules.minSpentOf(skill))
        return false;
    const std::optional<int>& budget = m_rules.group(m_rules.groupOf(skill)).budget;
    const auto isTaken = [this](const content::Link& link) {
        return m_owned[link.from] > 0 || m_wanted[link.from] > 0;
    };
    const std::span<const content::Link> exclusions = m_rules.links().exclusionsOf(skill);
    m_effort->take(std::ssize(exclusions));
    return (!budget || group.planned + group.extra + entry.costOf(m_owned[skill] + 1) <= *budget) &&
           std::ranges::none_of(exclusions, isTaken) && hasPrerequisites(skill);
}

void ExtraSpending::setRank(int skill, int rank)
{
    m_groups[m_rules.groupOf(skill)].spent += m_rules.priceOf(skill, rank) - m_rules.priceOf(skill, m_owned[skill]);
    m_owned[skill] = rank;
}

} // namespace espalier::progress
