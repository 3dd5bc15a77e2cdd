#include "model/check/skill_search.h"

#include <algorithm>
#include <set>

namespace espalier::check {

SkillSearch::SkillSearch(const Terrain& terrain)
    : m_terrain(terrain), m_rules(terrain.rules), m_play(terrain),
      m_workAllowed(30'000'000 + std::int64_t{500} * m_rules.skillCount()), m_plan(m_rules.skillCount()),
      m_gatePlanned(m_rules.groupCount()), m_nextFiller(m_rules.groupCount()), m_rivalsRefused(m_rules.skillCount()),
      m_budgetRefusals(m_rules.groupCount())
{
}

Verdict SkillSearch::find(std::span<const content::Prerequisite> targets)
{
    // One hard skill must leave work for the others.
    m_workAtStart = m_play.work();
    const std::int64_t workLimit = std::min(m_workAllowed, m_workAtStart + m_workAllowed / 8);
    if (m_workAtStart >= workLimit)
        return {};

    m_choices.clear();
    m_firstDeadEnd.reset();
    Step step = planAll(targets) ? Step::Advanced : Step::Stuck;
    while (step != Step::Done && m_play.work() < workLimit) {
        if (step == Step::Advanced)
            step = m_settled < m_planSize ? planNextChoice() : buyNext();
        else if (m_choices.empty())
            break;
        else if (backtrack())
            step = Step::Advanced;
    }
    m_play.rewind(0);
    if (step == Step::Done)
        return {Verdict::Type::Reachable};
    if (step == Step::Stuck && m_choices.empty())
        return {Verdict::Type::Unreachable, m_firstDeadEnd.value_or(DeadEnd{})};
    return {};
}

bool SkillSearch::planAll(std::span<const content::Prerequisite> links)
{
    m_toPlan.clear();
    for (const content::Prerequisite& link : links)
        m_toPlan.emplace_back(link.skill, link.rank);
    while (!m_toPlan.empty()) {
        const auto [skill, rank] = m_toPlan.back();
        m_toPlan.pop_back();
        m_play.addWork(1);
        if (m_play.planned(skill) < rank && !m_terrain.excused[skill] && !planOne(skill, rank))
            return false;
    }
    return true;
}

bool SkillSearch::planOne(int skill, int rank)
{
    if (rank > m_play.capOf(skill))
        return note({DeadEnd::Type::Prerequisite, skill});
    if (const int rival = m_play.plannedRivalOf(skill); rival != content::none)
        return note({DeadEnd::Type::Exclusion, skill, rival});
    const content::Skill& entry = m_rules.content().skills[skill];
    const content::Discipline& discipline = m_rules.group(entry.discipline);
    const std::int64_t least = std::max(m_play.overBudget(skill, rank).value_or(0),
                                        m_terrain.leastSpentBefore[skill] + m_rules.priceOf(skill, rank));
    if (discipline.budget && least > *discipline.budget)
        return note({DeadEnd::Type::Budget, skill, content::none, least});

    const bool isNew = m_play.planned(skill) == 0;
    m_play.plan(skill, rank);
    if (!isNew)
        return true;
    m_plan[m_planSize] = skill;
    m_play.change(m_planSize, m_planSize + 1);
    for (const content::Prerequisite& link : entry.requiresAll)
        m_toPlan.emplace_back(link.skill, link.rank);
    if (m_gatePlanned[entry.discipline] == 0) {
        m_play.change(m_gatePlanned[entry.discipline], 1);
        for (const content::Prerequisite& link : discipline.requiresAll)
            m_toPlan.emplace_back(link.skill, link.rank);
    }
    return true;
}

SkillSearch::Step SkillSearch::planNextChoice()
{
    const int skill = m_plan[m_settled];
    const auto priceOf = [&](const content::Prerequisite& link) {
        return m_terrain.leastSpentBefore[link.skill] + m_rules.priceOf(link.skill, link.rank);
    };
    int lacking = m_rules.anyCountOf(skill);
    int open = 0;
    const content::Prerequisite* cheapest = nullptr;
    for (const content::Prerequisite& link : m_rules.content().skills[skill].requiresAny) {
        m_play.addWork(1);
        if (m_play.planned(link.skill) >= link.rank || m_terrain.excused[link.skill]) {
            --lacking;
        } else if (link.rank <= m_play.capOf(link.skill)) {
            ++open;
            if (!cheapest || priceOf(link) < priceOf(*cheapest))
                cheapest = &link;
        }
    }
    if (lacking <= 0) {
        m_play.change(m_settled, m_settled + 1);
        return Step::Advanced;
    }
    if (open < lacking) {
        note({DeadEnd::Type::Prerequisite, skill});
        return Step::Stuck;
    }
    if (open > lacking)
        m_choices.push_back({m_play.mark(), cheapest->skill, cheapest->rank});
    return planAll({cheapest, 1}) ? Step::Advanced : Step::Stuck;
}

// Without this, a ladder of choices that all lead down to one excluded skill would be tried in every combination.
bool SkillSearch::capDeadOptions()
{
    const auto countAlive = [&](const std::vector<content::Prerequisite>& links) {
        m_play.addWork(1 + links.size());
        return std::ranges::count_if(links, [&](const content::Prerequisite& link) {
            return link.rank <= m_play.capOf(link.skill) || m_terrain.excused[link.skill];
        });
    };
    for (const int skill : m_terrain.parentsFirst) {
        const content::Skill& entry = m_rules.content().skills[skill];
        const bool alive = countAlive(entry.requiresAll) == std::ssize(entry.requiresAll) &&
                           countAlive(entry.requiresAny) >= m_rules.anyCountOf(skill) &&
                           m_play.plannedRivalOf(skill) == content::none;
        if (alive || m_play.capOf(skill) == 0)
            continue;
        if (m_play.planned(skill) > 0)
            return false;
        m_play.cap(skill, 0);
    }
    return true;
}

// All that can be bought only after so many points are spent comes on top of those points.
bool SkillSearch::planFitsBudgets()
{
    std::vector<int> lateFirst = m_shoppingList;
    std::ranges::sort(lateFirst, std::greater{},
                      [&](int skill) { return std::pair(m_rules.groupOf(skill), m_terrain.leastSpentBefore[skill]); });
    int group = content::none;
    std::int64_t onTop = 0;
    for (const int skill : lateFirst) {
        onTop = (m_rules.groupOf(skill) == group ? onTop : 0) + m_rules.priceOf(skill, m_play.planned(skill));
        group = m_rules.groupOf(skill);
        const std::int64_t least = m_terrain.leastSpentBefore[skill] + onTop;
        if (const std::optional<int> budget = m_rules.group(group).budget; budget && least > *budget)
            return note({DeadEnd::Type::Budget, skill, content::none, least});
    }
    return true;
}

SkillSearch::Step SkillSearch::buyNext()
{
    const bool isFirstTry = m_bought == content::none;
    if (isFirstTry) {
        m_shoppingList.assign(m_plan.begin(), m_plan.begin() + m_planSize);
        std::ranges::sort(m_shoppingList, {}, [&](int skill) { return m_terrain.positions[skill]; });
        m_play.addWork(4 * m_shoppingList.size());
        m_play.change(m_bought, 0);
    }
    const auto isPending = [&](int skill) { return m_play.owned(skill) < m_play.planned(skill); };
    const std::span<const int> rest = std::span(m_shoppingList).subspan(m_bought);
    bool boughtAny = false;
    m_play.addWork(rest.size());
    for (const int skill : rest) {
        if (isPending(skill) && m_play.hasGrounds(skill)) {
            m_play.buyPlanned(skill);
            boughtAny = true;
        }
    }
    const auto waiting = std::ranges::find_if(rest, isPending);
    if (waiting == rest.end())
        return Step::Done;
    m_play.change(m_bought, m_bought + (waiting - rest.begin()));
    if (isFirstTry && !planFitsBudgets())
        return Step::Stuck;
    if (boughtAny || buyFiller(m_rules.groupOf(*waiting)))
        return Step::Advanced;
    note({DeadEnd::Type::MinSpent, *waiting});
    return Step::Stuck;
}

// Only a rank in this discipline, or in one that it draws on, can help a skill that waits there.
bool SkillSearch::buyFiller(int group)
{
    std::vector<int> groups{group};
    std::set<int> seen{group};
    for (std::size_t next = 0; next < groups.size(); ++next) {
        const std::vector<int>& skills = m_terrain.orderWithin[groups[next]];
        std::int64_t& start = m_nextFiller[groups[next]];
        for (std::int64_t offset = 0; offset < std::ssize(skills); ++offset) {
            const std::int64_t index = (start + offset) % std::ssize(skills);
            if (tryFiller(skills[index])) {
                m_play.change(start, index);
                return true;
            }
        }
        for (const int feeding : m_terrain.feedingGroups[groups[next]]) {
            m_play.addWork(1);
            if (seen.insert(feeding).second)
                groups.push_back(feeding);
        }
    }
    return false;
}

bool SkillSearch::tryFiller(int skill)
{
    m_play.addWork(1);
    const std::int64_t owned = m_play.owned(skill);
    if (owned < m_play.planned(skill) || owned >= m_play.capOf(skill) || !m_play.hasGrounds(skill))
        return false;
    if (const int rival = m_play.plannedRivalOf(skill); rival != content::none) {
        ++m_rivalsRefused[rival];
        return false;
    }
    const int rank = static_cast<int>(owned) + 1;
    if (m_play.overBudget(skill, rank)) {
        ++m_budgetRefusals[m_rules.groupOf(skill)];
        return false;
    }
    m_choices.push_back({m_play.mark(), skill, rank, true, timesInTheWay(skill)});
    m_play.plan(skill, rank);
    m_play.buyPlanned(skill);
    return true;
}

std::int64_t SkillSearch::timesInTheWay(int skill) const
{
    const bool isFirstRank = m_play.owned(skill) == 0;
    return (isFirstRank ? m_rivalsRefused[skill] : 0) + m_budgetRefusals[m_rules.groupOf(skill)];
}

bool SkillSearch::backtrack()
{
    const Choice choice = m_choices.back();
    m_choices.pop_back();
    m_play.rewind(choice.mark);
    m_play.cap(choice.skill, choice.rank - 1);
    // Leaving out a filler that never stood in the way of another cannot help.
    if (choice.isFiller)
        return timesInTheWay(choice.skill) != choice.timesInTheWay;
    const bool isThrashing = m_play.work() - m_workAtStart > 4 * std::int64_t{m_rules.skillCount()};
    return !isThrashing || capDeadOptions();
}

bool SkillSearch::note(DeadEnd deadEnd)
{
    if (!m_firstDeadEnd) {
        deadEnd.oneOfSeveral = !m_choices.empty() && !m_choices.front().isFiller;
        m_firstDeadEnd = deadEnd;
    }
    return false;
}

} // namespace espalier::check
