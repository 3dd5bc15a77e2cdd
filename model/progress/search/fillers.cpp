#include "model/progress/search/fillers.h"

#include <set>

namespace espalier::progress {

Fillers::Fillers(const Outset& outset, const Floors& floors, Playthrough& play)
    : m_outset(outset), m_rules(outset.rules), m_play(play), m_skills(m_rules.groupCount()),
      m_lastTaken(m_rules.groupCount()), m_rivalRefusals(m_rules.skillCount()),
      m_tagRefusals(m_rules.content().tags.size()), m_budgetRefusals(m_rules.groupCount())
{
    for (const int skill : floors.order)
        m_skills[m_rules.groupOf(skill)].push_back(skill);
}

void Fillers::findFeedingGroups()
{
    std::vector<std::set<int>> askers(m_tagRefusals.size());
    for (int node = 0; node < m_rules.links().nodeCount(); ++node) {
        for (const content::TagCount& asked : m_rules.links().tagCountsOf(node))
            askers[asked.tag].insert(m_rules.groupOf(node));
    }
    m_feedingGroups.resize(m_rules.groupCount());
    for (int group = 0; group < m_rules.groupCount(); ++group) {
        std::set<int> fed;
        std::set<int> tags;
        for (const int skill : m_skills[group]) {
            for (const content::Link& link : m_rules.linksHelpedBy(skill))
                fed.insert(m_rules.groupOf(link.to));
            tags.insert(m_rules.content().skills[skill].tags.begin(), m_rules.content().skills[skill].tags.end());
        }
        for (const int tag : tags)
            fed.insert(askers[tag].begin(), askers[tag].end());
        for (const int other : fed)
            m_feedingGroups[other].push_back(group);
    }
}

int Fillers::next(int group, std::optional<std::int64_t> gap)
{
    if (const int skill = nextWithin(group, gap); skill != content::none)
        return skill;
    if (m_feedingGroups.empty())
        findFeedingGroups();
    std::vector<int> groups{group};
    std::set<int> seen{group};
    for (std::size_t index = 0; index < groups.size(); ++index) {
        for (const int feeding : m_feedingGroups[groups[index]]) {
            m_play.addWork(1);
            if (!seen.insert(feeding).second)
                continue;
            if (const int skill = nextWithin(feeding, std::nullopt); skill != content::none)
                return skill;
            groups.push_back(feeding);
        }
    }
    return content::none;
}

int Fillers::nextWithin(int group, std::optional<std::int64_t> gap)
{
    const std::vector<int>& skills = m_skills[group];
    int misfit = content::none;
    for (std::int64_t offset = 0; offset < std::ssize(skills); ++offset) {
        const std::int64_t index = (m_lastTaken[group] + offset) % std::ssize(skills);
        const int skill = skills[index];
        if (!canBuy(skill))
            continue;
        const Outlay price = m_outset.outlayBetween(skill, m_play.owned(skill), m_play.owned(skill) + 1);
        if (!gap || (price.points > 0 && price.points <= *gap && price.others == 0)) {
            m_play.change(m_lastTaken[group], index);
            return skill;
        }
        misfit = misfit == content::none ? skill : misfit;
    }
    return misfit;
}

bool Fillers::canBuy(int skill)
{
    m_play.addWork(1);
    const int owned = m_play.owned(skill);
    if (owned < m_play.planned(skill) || owned >= m_play.capOf(skill) || !m_play.isOpen(skill))
        return false;
    const std::optional<DeadEnd> conflict = m_play.conflictOf(skill, owned + 1);
    if (!conflict)
        return true;
    if (conflict->type == DeadEnd::Type::Exclusion)
        ++m_rivalRefusals[conflict->rival];
    else if (conflict->type == DeadEnd::Type::TagMax)
        ++m_tagRefusals[conflict->tag];
    else
        ++(conflict->type == DeadEnd::Type::Budget ? m_budgetRefusals[m_rules.groupOf(skill)] : m_poolRefusals);
    return false;
}

std::int64_t Fillers::timesInTheWay(int skill) const
{
    std::int64_t times = m_budgetRefusals[m_rules.groupOf(skill)] + m_poolRefusals;
    if (m_play.owned(skill) > 0)
        return times;
    for (const int tag : m_rules.content().skills[skill].tags)
        times += m_tagRefusals[tag];
    return times + m_rivalRefusals[skill];
}

} // namespace espalier::progress
