#pragma once

#include <QRectF>
#include <QVariantAnimation>

class QGraphicsView;

namespace espalier::editor {

/// Which part of the scene a view shows. It keeps fractions that the view's scroll bars would round away.
class Camera : public QObject {
    Q_OBJECT

public:
    struct Pose {
        QPointF centre;
        qreal zoom = 1;
    };

    /// What last moved the camera, which decides what it does when the view is resized.
    enum class Aim : std::uint8_t {
        Opening,  ///< framed, and not moved since
        Followed, ///< framed, and moved only to follow edits and the selection
        Fitted,
        Steered, ///< by hand
    };

    static constexpr qreal zoomStep = 1.2;

    explicit Camera(QGraphicsView& view);

    qreal zoom() const { return m_pose.zoom; }
    /// Where it is going, if it is on its way.
    const Pose& goal() const { return m_goal; }
    QRectF visible() const { return visibleFrom(m_pose); }
    /// Once it has arrived.
    QRectF visibleAtRest() const { return visibleAtRest(viewSize()); }
    QRectF visibleAtRest(QSizeF inViewOfSize) const;
    QPointF toScene(QPointF inView) const;
    QPointF toView(QPointF inScene) const;
    QPointF toViewAtRest(QPointF inScene) const;
    Aim aim() const { return m_aim; }

    /// The bounds of the tree. Panning and zooming keep some of it in view.
    void setBounds(const QRectF& bounds) { m_bounds = bounds; }
    /// The way that the tree grows, as a step of length 1; null for a web. The view holds on to the side of the roots.
    void setGrowth(QPointF growth) { m_growth = growth; }

    /// The part of the view, at its bottom, in which nothing can be seen.
    void setCoveredCorner(const QRect& corner) { m_coveredCorner = corner; }

    void panBy(QPointF pixels);
    void centreOn(QPointF inScene);
    /// Keeps the scene's point under `anchor` where it is.
    void zoomBy(qreal factor, QPointF anchor);
    void fit();
    /// The roots of the tree, at a size that can be read, around a point if it is too broad.
    void frame(QPointF around);
    void restore(const Pose& pose, Aim aim);
    /// Glides until `rect` is in view, with some room around it.
    void bringIntoView(const QRectF& rect);
    /// Glides no further than it must. Where `rect` is too large, that is until it fills the view.
    void keepInView(const QRectF& rect);
    /// Brings `rect` into view, at full size if names could not be read.
    void closeInOn(const QRectF& rect);
    /// Follows a shift of the scene, so that nothing seems to move.
    void shiftBy(QPointF inScene);
    /// Keeps the edge on the side of the roots in place and, unless steered by hand, the tree fitted.
    void viewResized(QSize before);
    void finishGlide();

Q_SIGNALS:
    void moved();

private:
    QSizeF viewSize() const;
    QRectF visibleFrom(const Pose& pose) const;
    qreal zoomToFit() const;
    /// `edge` is in the middle of that edge.
    Pose framing(QPointF edge) const;
    /// From there to the middle of a view, in its pixels.
    QPointF inwardsOf(QSizeF view) const;
    QPointF centreAround(const QRectF& rect, qreal zoom) const;
    void glideTo(QPointF centre);
    void leaveOpening();
    void steerTo(Pose pose);
    void jumpTo(const Pose& pose);
    void show(const Pose& pose);

    QGraphicsView& m_view;
    QRectF m_bounds;
    QPointF m_growth{0, 1};
    QRectF m_coveredCorner;
    Pose m_pose;
    Pose m_goal;
    QPointF m_glideStart;
    QVariantAnimation m_glide;
    Aim m_aim = Aim::Opening;
};

} // namespace espalier::editor
