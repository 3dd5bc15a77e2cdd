#include "editor/canvas/scene/highlights.h"

#include "editor/canvas/scene/search.h"
#include "editor/canvas/scene/shown_tree.h"
#include "editor/document/document.h"
#include "model/content/text.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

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
        m_matches.reset();
        forget();
    });
}

void Highlights::setHovered(Hit hit)
{
    if (hit == m_hovered)
        return;
    if (hit.skill != m_hovered.skill)
        m_knowsLineage = false;
    m_hovered = std::move(hit);
    Q_EMIT changed();
}

void Highlights::setSearch(const QString& text)
{
    m_searchedWords = text.simplified().split(u' ', Qt::SkipEmptyParts);
    m_matches.reset();
    Q_EMIT changed();
}

const std::vector<int>& Highlights::matches()
{
    if (!m_matches)
        m_matches = isSearching() && m_tree.treeScene() ? skillsMatching(*m_tree.treeScene(), m_searchedWords)
                                                        : std::vector<int>();
    return *m_matches;
}

void Highlights::setHeat(Heat heat)
{
    m_heat = std::move(heat);
    std::erase_if(m_heat.values, [](const auto& value) { return !std::isfinite(value.second); });
    if (!m_heat.values.empty()) {
        const auto [least, greatest] = std::ranges::minmax(m_heat.values | std::views::values);
        m_heatRange =
            m_heat.isAroundZero ? std::pair(std::min(least, 0.0), std::max(greatest, 0.0)) : std::pair(least, greatest);
    }
    m_knowsLineage = false;
    Q_EMIT heatChanged();
    Q_EMIT changed();
}

void Highlights::setComparing(bool isComparing)
{
    if (std::exchange(m_isComparing, isComparing) != isComparing)
        forget();
}

QColor Highlights::heatOf(int skill) const
{
    const auto value = m_heat.values.find(m_tree.treeScene()->tree().ids[skill]);
    if (value == m_heat.values.end())
        return {};
    const auto [least, greatest] = m_heatRange;
    if (m_heat.isAroundZero) {
        // The root keeps small values apart beside one that is far out.
        const double part = value->second == 0 ? 0 : value->second / (value->second < 0 ? least : greatest);
        return painting::Theme::ofHeat(0.5 + std::copysign(std::sqrt(part), value->second) / 2);
    }
    // Halved, so that the difference of two huge values is finite.
    const double span = greatest / 2 - least / 2;
    return painting::Theme::ofHeat(span > 0 ? (value->second / 2 - least / 2) / span : 0.5);
}

painting::Emphasis Highlights::emphasisOf(int skill, const painting::Theme& theme)
{
    painting::Emphasis emphasis{.selected = isSelected(skill), .problem = worstProblemOf(skill), .heat = heatOf(skill)};
    if (isSearching()) {
        const bool isMatch = std::ranges::binary_search(matches(), skill);
        emphasis.dimmed = !isMatch && !emphasis.selected && m_hovered.skill != m_tree.treeScene()->tree().ids[skill];
        if (isMatch)
            emphasis.edge = theme.accent;
        return emphasis;
    }
    switch (lineage() ? lineage()->kinOf(skill) : Lineage::Kin::None) {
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

Lineage* Highlights::lineage()
{
    if (!std::exchange(m_knowsLineage, true)) {
        const painting::TreeScene& treeScene = *m_tree.treeScene();
        const std::vector<content::Target>& selected = m_document.selection().entries();
        int skill = treeScene.indexOf(m_hovered.skill);
        // A lasting lineage would hide the colours of the heat.
        if (skill == content::none && selected.size() == 1 && selected.front().kind == content::Kind::Skill &&
            m_heat.values.empty() && !m_isComparing)
            skill = treeScene.indexOf(selected.front().id);
        m_lineage.reset();
        if (skill != content::none)
            m_lineage.emplace(treeScene, skill);
    }
    return m_lineage ? &*m_lineage : nullptr;
}

void Highlights::forget()
{
    m_selected.clear();
    m_selectedLinks.reset();
    m_knowsLineage = false;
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
