#include "model/picture/discipline_graph.h"

#include "model/content/links/link_graph.h"

#include <algorithm>

namespace espalier::picture {

DisciplineGraph::DisciplineGraph(const content::Content& content, int discipline)
    : DisciplineGraph(content, discipline, content.disciplines[discipline].skills)
{
    addPins();
    if (this->discipline().shape == Shape::Grid)
        m_graph.tierCount = static_cast<int>(this->discipline().tiers.size());
}

DisciplineGraph::DisciplineGraph(const content::Content& content, int discipline, std::span<const int> skills)
    : m_content(content), m_discipline(discipline), m_skills(skills)
{
    const content::Discipline& settings = this->discipline();
    const bool isWeb = settings.shape == Shape::Web;
    if (!isWeb) {
        m_graph.slots = settings.slots;
        m_graph.compact = settings.rows == content::RowMode::Compact;
        m_graph.direction = settings.direction;
        m_graph.lines = settings.lines;
    }
    m_graph.skills.resize(skills.size());
    for (int index = 0; index < skillCount(); ++index) {
        if (isWeb)
            m_graph.skills[index].isStart = skill(index).start;
        else
            m_graph.skills[index].tier = skill(index).tier;
        addArrowsInto(index);
    }
}

void DisciplineGraph::addPins()
{
    const bool isWeb = discipline().shape == Shape::Web;
    for (int index = 0; index < skillCount(); ++index) {
        const std::optional<content::Pin>& pin = skill(index).pin;
        if (!pin || pin->centre.has_value() != isWeb)
            continue;
        if (isWeb)
            m_graph.skills[index].centre = {pin->centre->x, pin->centre->y};
        else
            m_graph.skills[index].pin = {pin->slot, pin->row};
    }
}

void DisciplineGraph::addArrowsInto(int child)
{
    std::vector<layout::Link>& links = m_graph.links;
    for (const content::Link& link : m_content.links->linksInto(m_skills[child])) {
        if (const int parent = link.isArrow ? indexOf(link.from) : content::none; parent != content::none)
            links.push_back({parent, child, link.kind});
    }
    addNeighboursOf(child);
    // A parent that is in both `requires` and `requires_any` gets one arrow, of the first kind.
    if (const auto added = std::span(links).subspan(m_firstLinkInto.back()); added.size() > 1) {
        std::ranges::sort(added, {}, [](const layout::Link& link) { return std::pair(link.from, link.kind); });
        links.resize(links.size() - std::ranges::unique(added, {}, &layout::Link::from).size());
    }
    for (layout::Link& link : std::span(links).subspan(m_firstLinkInto.back())) {
        if (link.kind == LinkKind::RequiresAny &&
            m_content.links->clauseOf(m_skills[child], link.kind).alternativeCount() == 1) {
            m_loneWaysIn.push_back(link);
            link.kind = LinkKind::Requires;
        }
    }
    m_firstLinkInto.push_back(static_cast<int>(links.size()));
}

/// Those that come before it, unless an arrow joins the two already.
void DisciplineGraph::addNeighboursOf(int skill)
{
    for (const content::Link& link : m_content.links->neighboursOf(m_skills[skill])) {
        const int other = link.isArrow && link.from < link.to ? indexOf(link.from) : content::none;
        if (other != content::none && findArrow(skill, other) == content::none)
            m_graph.links.push_back({other, skill, link.kind});
    }
}

int DisciplineGraph::indexOf(int skill) const
{
    if (m_skills.empty() || skill < m_skills.front())
        return content::none;
    // A discipline's skills usually stand together, which spares the search.
    if (const int guess = skill - m_skills.front(); guess < std::ssize(m_skills) && m_skills[guess] == skill)
        return guess;
    const auto found = std::ranges::lower_bound(m_skills, skill);
    return found != m_skills.end() && *found == skill ? static_cast<int>(found - m_skills.begin()) : content::none;
}

int DisciplineGraph::findSkill(std::string_view id) const
{
    return indexOf(m_content.find(content::Kind::Skill, id));
}

int DisciplineGraph::findLink(int from, int to) const
{
    if (const int link = findArrow(from, to); link != content::none)
        return link;
    const int reversed = findArrow(to, from);
    return reversed != content::none && isTwoWay(m_graph.links[reversed].kind) ? reversed : content::none;
}

int DisciplineGraph::findArrow(int from, int to) const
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
