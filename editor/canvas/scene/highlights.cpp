#include "editor/canvas/scene/highlights.h"

#include "editor/canvas/scene/shown_tree.h"
#include "editor/document/document.h"
#include "model/content/text.h"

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

Highlights::Severities severitiesOf(const std::vector<content::Diagnostic>& problems)
{
    Highlights::Severities severities;
    severities.reserve(std::ssize(problems));
    for (const content::Diagnostic& problem : problems) {
        for (const std::string& id : skillsMarkedFor(problem)) {
            if (auto& worst = severities[id]; worst != content::Severity::Error)
                worst = content::severityOf(problem.code);
        }
    }
    return severities;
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
    connect(&document, &Document::problemsChanged, this, [this] {
        m_severities.reset();
        Q_EMIT changed();
    });
    connect(&tree, &ShownTree::treeSceneChanged, this, [this] {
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
    painting::Emphasis emphasis{.selected = isSelected(skill), .problem = worstProblemOf(skill)};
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
            if (const picture::Arrow* arrow = arrowOf(*m_tree.treeScene(), link))
                strokes.push_back(m_tree.treeScene()->strokeOf(*arrow));
        }
        m_selectedLinks.emplace(strokes);
    }
    return *m_selectedLinks;
}

const Lineage* Highlights::lineage(const QRectF& seen)
{
    if (!m_lineage && !m_hovered.skill.empty() && !m_tree.glide()) {
        if (const int skill = m_tree.treeScene()->indexOf(m_hovered.skill); skill != content::none)
            m_lineage.emplace(*m_tree.treeScene(), skill, seen);
    }
    return m_lineage ? &*m_lineage : nullptr;
}

void Highlights::forget()
{
    m_selected.clear();
    m_selectedLinks.reset();
    Q_EMIT changed();
}

bool Highlights::isSelected(int skill)
{
    if (m_selected.empty()) {
        const painting::TreeScene& treeScene = *m_tree.treeScene();
        m_selected.resize(treeScene.count());
        for (const content::Target& target : m_document.selection().entries()) {
            const int index = target.kind == content::Kind::Skill ? treeScene.indexOf(target.id) : content::none;
            if (index != content::none)
                m_selected[index] = true;
        }
    }
    return m_selected[skill];
}

std::optional<content::Severity> Highlights::worstProblemOf(int skill)
{
    if (!m_severities)
        m_severities = severitiesOf(m_document.problems());
    if (m_severities->isEmpty())
        return std::nullopt;
    const auto severityUnder = [this](std::string_view id) { return m_severities->value(id); };
    const std::string& id = m_tree.treeScene()->tree().ids[skill];
    std::optional<content::Severity> severity = severityUnder(id);
    // Until the checks have run again, the problems of a renamed skill name its former id.
    for (const std::string& alias : m_tree.treeScene()->skill(skill).aliases) {
        if (!severity)
            severity =
                severityUnder(std::string(content::modPart(id)) + ':' + content::lowered(content::localPart(alias)));
    }
    return severity;
}

} // namespace espalier::editor
