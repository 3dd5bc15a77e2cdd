#pragma once

#include "model/content/content.h"
#include "model/picture/engine.h"

namespace espalier::picture {

/// A discipline as an engine's input: its skills in the content's order, and its arrows by child, then by parent.
/// A two-way link counts as an arrow from the earlier skill to the later.
class DisciplineGraph {
public:
    DisciplineGraph(const content::Content& content, int discipline);
    /// Only these skills of it, which ascend and must outlive the graph, without their pins.
    DisciplineGraph(const content::Content& content, int discipline, std::span<const int> skills);

    const content::Content& content() const { return m_content; }
    const content::Discipline& discipline() const { return m_content.disciplines[m_discipline]; }
    const layout::Graph& layoutGraph() const { return m_graph; }
    const Engine& engine() const { return engineFor(discipline()); }
    std::string shape() const { return engine().shapeOf(m_graph); }

    int skillCount() const { return static_cast<int>(m_graph.skills.size()); }
    const content::Skill& skill(int index) const { return m_content.skills[m_skills[index]]; }
    /// As Tree::loneWaysIn.
    const std::vector<layout::Link>& loneWaysIn() const { return m_loneWaysIn; }

    /// These give an index in the graph, or `none`. A skill is also found by a former id.
    int findSkill(std::string_view id) const;
    int findLink(int from, int to) const;

    /// A hint that knows no skill and no link.
    layout::Arrangement blankHint() const;
    /// Whether a hint places enough of the skills for the others to be fitted in.
    bool isWorthKeeping(const layout::Arrangement& hint) const;

private:
    void addPins();
    void addArrowsInto(int child);
    void addNeighboursOf(int skill);
    int indexOf(int skill) const;
    int findArrow(int from, int to) const;

    const content::Content& m_content;
    int m_discipline;
    std::span<const int> m_skills;
    layout::Graph m_graph;
    std::vector<layout::Link> m_loneWaysIn;
    std::vector<int> m_firstLinkInto{0}; ///< for each skill, and one past the last
};

} // namespace espalier::picture
