#include "editor/canvas/highlights.h"

#include "editor/canvas/shown_tree.h"
#include "editor/document/document.h"

#include <algorithm>

namespace espalier::editor {
namespace {

std::span<const std::string> skillsMarkedFor(const content::Diagnostic& problem)
{
    if (problem.code == content::Code::Cycle)
        return problem.ids;
    if (problem.subject && problem.subject->kind == content::Kind::Skill)
        return {&problem.subject->id, 1};
    return {};
}

} // namespace

bool concernsSkill(const content::Diagnostic& problem, const std::string& skill)
{
    const auto skills = skillsMarkedFor(problem);
    return std::ranges::find(skills, skill) != skills.end();
}

Highlights::Highlights(Document& document, const ShownTree& tree) : m_document(document), m_tree(tree)
{
    connect(&document.selection(), &Selection::changed, this, &Highlights::forget);
    connect(&document, &Document::problemsChanged, this, &Highlights::forget);
    connect(&tree, &ShownTree::figureChanged, this, [this] {
        m_lineage.reset();
        forget();
    });
}

void Highlights::setHovered(Hit hit)
{
    if (hit == m_hovered)
        return;
    if (hit.skill != m_hovered.skill)
        m_lineage.reset();
    m_hovered = std::move(hit);
    Q_EMIT changed();
}

painting::Emphasis Highlights::emphasisOf(int skill, const painting::Theme& theme)
{
    if (m_flags.empty())
        findFlags();
    painting::Emphasis emphasis{.selected = m_flags[skill].selected, .problem = m_flags[skill].problem};
    switch (m_lineage ? m_lineage->kinOf(skill) : Lineage::Kin::None) {
    case Lineage::Kin::Self:
        emphasis.edge = theme.accent;
        break;
    case Lineage::Kin::Needed:
        emphasis.edge = theme.needed;
        break;
    case Lineage::Kin::LedTo:
        emphasis.edge = theme.ledTo;
        break;
    case Lineage::Kin::None:
        break;
    }
    return emphasis;
}

const painting::Ink& Highlights::selectedLinks()
{
    if (!m_selectedLinks) {
        std::vector<painting::Stroke> strokes;
        for (const edit::Link& link : m_document.selection().links()) {
            if (const picture::Arrow* arrow = arrowOf(*m_tree.figure(), link))
                strokes.push_back(painting::strokeOf(*arrow, painting::unitSize));
        }
        m_selectedLinks.emplace(strokes);
    }
    return *m_selectedLinks;
}

const Lineage* Highlights::lineage(const QRectF& seen)
{
    if (!m_lineage && !m_hovered.skill.empty() && !m_tree.glide()) {
        if (const int skill = m_tree.figure()->indexOf(m_hovered.skill); skill != content::none)
            m_lineage.emplace(*m_tree.figure(), skill, seen);
    }
    return m_lineage ? &*m_lineage : nullptr;
}

void Highlights::forget()
{
    m_flags.clear();
    m_selectedLinks.reset();
    Q_EMIT changed();
}

void Highlights::findFlags()
{
    const painting::Figure& figure = *m_tree.figure();
    m_flags.resize(figure.count());
    for (const content::Target& target : m_document.selection().entries()) {
        const int skill = target.kind == content::Kind::Skill ? figure.indexOf(target.id) : content::none;
        if (skill != content::none)
            m_flags[skill].selected = true;
    }
    for (const content::Diagnostic& problem : m_document.problems()) {
        for (const std::string& id : skillsMarkedFor(problem)) {
            const int skill = figure.indexOf(id);
            if (skill != content::none && m_flags[skill].problem != content::Severity::Error)
                m_flags[skill].problem = content::severityOf(problem.code);
        }
    }
}

} // namespace espalier::editor
