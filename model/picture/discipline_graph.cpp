#include "model/picture/discipline_graph.h"

#include "model/content/links/link_graph.h"

#include <algorithm>

namespace espalier::picture {

DisciplineGraph::DisciplineGraph(const content::Content& content, int discipline)
    : m_content(content), m_discipline(discipline)
{
    m_graph.slots = this->discipline().slots;
    m_graph.compact = this->discipline().rows == content::RowMode::Compact;
    m_graph.skills.resize(this->discipline().skills.size());
    for (int index = 0; index < skillCount(); ++index) {
        const content::Skill& child = skill(index);
        m_graph.skills[index].tier = child.tier;
        if (child.pin && !child.pin->centre)
            m_graph.skills[index].pin = {child.pin->slot, child.pin->row};
        addArrowsInto(index);
    }
}

void DisciplineGraph::addArrowsInto(int child)
{
    std::vector<layout::Link>& links = m_graph.links;
    for (const content::Link& link : m_content.links->linksInto(discipline().skills[child])) {
        if (link.isArrow)
            links.push_back({indexOf(link.from), child, link.kind});
    }
    // A parent that is in both `requires` and `requires_any` gets one arrow, of the first kind.
    if (const auto added = std::span(links).subspan(m_firstLinkInto.back()); added.size() > 1) {
        std::ranges::sort(added, {}, [](const layout::Link& link) { return std::pair(link.from, link.kind); });
        links.resize(links.size() - std::ranges::unique(added, {}, &layout::Link::from).size());
    }
    m_firstLinkInto.push_back(static_cast<int>(links.size()));
}

int DisciplineGraph::indexOf(int skill) const
{
    // A discipline's skills usually stand together, which spares the search.
    const std::vector<int>& skills = discipline().skills;
    if (const int guess = skill - skills.front(); guess < std::ssize(skills) && skills[guess] == skill)
        return guess;
    return static_cast<int>(std::ranges::lower_bound(skills, skill) - skills.begin());
}

int DisciplineGraph::findSkill(std::string_view id) const
{
    const int skill = m_content.find(content::Kind::Skill, id);
    return skill != content::none && m_content.skills[skill].discipline == m_discipline ? indexOf(skill)
                                                                                        : content::none;
}

int DisciplineGraph::findLink(int from, int to) const
{
    if (to == content::none)
        return content::none;
    const auto links = m_graph.links.begin();
    const auto end = links + m_firstLinkInto[to + 1];
    const auto link = std::ranges::lower_bound(links + m_firstLinkInto[to], end, from, {}, &layout::Link::from);
    return link != end && link->from == from ? static_cast<int>(link - links) : content::none;
}

layout::Arrangement DisciplineGraph::blankHint() const
{
    return {std::vector<layout::GridPosition>(m_graph.skills.size()), std::vector<layout::Route>(m_graph.links.size())};
}

bool DisciplineGraph::isWorthKeeping(const layout::Arrangement& hint) const
{
    const auto known = std::ranges::count_if(hint.places, &layout::GridPosition::isKnown);
    return known > 0 && skillCount() <= 10 * known + 50;
}

} // namespace espalier::picture
