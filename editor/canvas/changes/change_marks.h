#pragma once

#include "editor/canvas/changes/comparison.h"
#include "editor/canvas/scene/hit.h"

#include <QObject>

namespace espalier::editor {

class ShownTree;

/// Where a comparison's changes lie in the tree on show.
class ChangeMarks : public QObject {
    Q_OBJECT

public:
    struct MarkedArrow {
        int arrow = 0; ///< in picture::Tree::arrows
        diff::Change change = diff::Change::Added;
    };

    struct Places {
        std::vector<std::optional<diff::Change>> skills; ///< by index in the tree
        std::vector<MarkedArrow> arrows;
        std::vector<std::pair<int, int>> removedLinks; ///< between skills that are still there
    };

    explicit ChangeMarks(const ShownTree& tree);

    const ComparisonPointer& comparison() const { return m_comparison; }
    void setComparison(ComparisonPointer comparison);

    /// Null if nothing differs. It needs a tree on show, and is worked out on first use after a change.
    const Places* places();
    /// What became of the skill or the link, for its tooltip; empty if it is the same.
    QString describe(const Hit& hit) const;

Q_SIGNALS:
    void changed();

private:
    const ShownTree& m_tree;
    ComparisonPointer m_comparison;
    std::optional<Places> m_places;
};

} // namespace espalier::editor
