#pragma once

#include "qml/shared/tree/marks.h"
#include "qml/shared/tree/tree_scene.h"

namespace espalier::painting {

/// Paints what one skill costs and asks, beyond its lines: inside a card where there is room, and else around the
/// frame. Costs and ranks are at the upper right, and badges at the upper left.
class SkillFacts {
public:
    SkillFacts(Marks& marks, const TreeScene& scene, const Theme& theme, int index, const PlacedOutline& frame,
               Detail detail);

    void paint();

    /// Where the edge is nearest to a corner of the bounds; `x` and `y` are -1 or 1.
    static QPointF cornerOf(const PlacedOutline& frame, int x, int y);

private:
    void paintInCard();
    QPointF startOfPills() const;
    void paintAroundFrame();
    void paintOtherPools(QPointF left);
    void paintBadges();
    void paintHiddenChildren();

    /// These are empty where there is nothing to say.
    QString ownCost() const;
    QString ranks() const;
    QString choiceCount() const;

    Marks& m_marks;
    const TreeScene& m_scene;
    const Theme& m_theme;
    int m_index;
    int m_entry;
    const content::Skill& m_skill;
    const content::LinkGraph& m_links;
    PlacedOutline m_frame;
    Detail m_detail;
    qreal m_scale;
    qreal m_stackStep = 0; ///< from one pill to the next: upward, unless the name is there
};

} // namespace espalier::painting
