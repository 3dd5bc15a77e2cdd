#pragma once

#include "editor/canvas/heat.h"
#include "editor/canvas/scene/hit.h"
#include "editor/canvas/scene/lineage.h"
#include "qml/shared/tree/skill_painter.h"

#include <QHash>
#include <QObject>

namespace espalier::editor {

class Document;
class ShownTree;

/// What stands out in the tree on show: the selection, the problems, what the pointer is over, what was searched
/// for, and the heat.
class Highlights : public QObject {
    Q_OBJECT

public:
    /// The worst problem of each skill that has one, by id.
    using Severities = QHash<std::string_view, std::optional<content::Severity>>;

    Highlights(Document& document, const ShownTree& tree);

    const Hit& hovered() const { return m_hovered; }
    void setHovered(Hit hit);

    /// Dims all but the skills that match; an empty text dims none.
    void setSearch(const QString& text);
    bool isSearching() const { return !m_searchedWords.empty(); }
    /// Ascending.
    const std::vector<int>& matches();

    const Heat& heat() const { return m_heat; }
    /// Values that are no finite number are left out.
    void setHeat(Heat heat);
    std::pair<double, double> heatRange() const { return m_heatRange; }

    /// The selected skill's lineage is then not lit, as it would pass for the marks of a comparison.
    void setComparing(bool isComparing);

    /// These need a tree on show. Each is worked out on first use after a change.
    painting::Emphasis emphasisOf(int skill, const painting::Theme& theme);
    const painting::Ink& selectedLinks();
    /// Of the skill under the pointer, or else of the only selected one; null if there is neither.
    Lineage* lineage();

Q_SIGNALS:
    void changed();
    void heatChanged();

private:
    void forget();
    bool isSelected(int skill);
    QColor heatOf(int skill) const;
    std::optional<content::Severity> worstProblemOf(int skill);

    Document& m_document;
    const ShownTree& m_tree;
    Hit m_hovered;
    std::vector<bool> m_selected;
    std::optional<Severities> m_severities; ///< its keys point into the document's problems
    std::optional<painting::Ink> m_selectedLinks;
    std::optional<Lineage> m_lineage;
    bool m_knowsLineage = false;
    bool m_isComparing = false;
    QStringList m_searchedWords;
    std::optional<std::vector<int>> m_matches;
    Heat m_heat;
    std::pair<double, double> m_heatRange;
};

/// Whether a skill's card is marked for a problem.
bool concernsSkill(const content::Diagnostic& problem, const std::string& skill);

} // namespace espalier::editor
