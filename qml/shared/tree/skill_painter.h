#pragma once

#include "qml/shared/surface/surface.h"
#include "qml/shared/tree/frame_painter.h"
#include "qml/shared/tree/marks.h"
#include "qml/shared/tree/tree_scene.h"

namespace espalier::painting {

/// The skill whose frame or name, as painted at that zoom, holds a point; content::none if there is none.
int skillAt(const TreeScene& scene, QPointF point, qreal zoom);

/// What a view adds to a skill.
struct Emphasis {
    QColor edge; ///< invalid for the plain edge
    bool selected = false;
    std::optional<content::Severity> problem;
    bool dimmed = false;
    QColor heat; ///< see Theme::ofHeat; invalid for none
};

/// Paints the skills of a tree, in the detail that suits the painter's zoom.
class SkillPainter {
public:
    SkillPainter(QPainter& painter, const TreeScene& scene, const Theme& theme);

    /// How far the paint of a skill can reach beyond its rectangle.
    static qreal overhang(const TreeScene& scene, qreal zoom);
    static constexpr qreal dimmedOpacity = 0.2;

    /// For the skills that are painted from now on.
    void setOpacity(qreal opacity) { m_opacity = opacity; }

    /// `topLeft` is that of its TreeScene::rect.
    void paint(int index, QPointF topLeft, const Emphasis& emphasis = {});
    /// Without the marks that only an author needs: pins, the tabs of mods, and problems.
    void paintForPlayers(int index, QPointF topLeft, const Emphasis& emphasis = {});

private:
    /// Gives the frame as it was painted.
    PlacedOutline paintBody(int index, QPointF topLeft, const Emphasis& emphasis);
    FrameStyle styleOf(int index, const Emphasis& emphasis) const;
    void paintNamedCard(int index, QPointF centre, FrameStyle& style);
    void paintFace(const content::Skill& skill, QPointF at, qreal side, bool isOnCard);
    void paintCaption(const Caption& caption, QPointF centre);
    void paintMods(const content::Skill& skill, const PlacedOutline& frame);

    Surface m_surface;
    Marks m_marks;
    const TreeScene& m_scene;
    const Theme& m_theme;
    Detail m_detail;
    qreal m_opacity = 1;
};

} // namespace espalier::painting
