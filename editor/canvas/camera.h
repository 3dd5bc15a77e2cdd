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

    static constexpr qreal zoomStep = 1.2;

    explicit Camera(QGraphicsView& view);

    qreal zoom() const { return m_pose.zoom; }
    /// Where it is going, if it is on its way.
    const Pose& goal() const { return m_goal; }
    QRectF visible() const { return visibleFrom(m_pose); }
    QPointF toScene(QPointF inView) const;
    QPointF toView(QPointF inScene) const;
    QPointF toViewAtRest(QPointF inScene) const;
    /// Whether the user has moved it since `frame`.
    bool isSteered() const { return m_steered; }

    /// What there is to see. Panning and zooming never lose sight of it.
    void setSubject(const QRectF& bounds) { m_subject = bounds; }

    void panBy(QPointF pixels);
    void centreOn(QPointF inScene);
    /// Keeps the scene's point under `anchor` where it is.
    void zoomBy(qreal factor, QPointF anchor);
    void fit();
    /// The top of the subject, at a size that can be read, around `x` if it is too wide.
    void frame(qreal x);
    void restore(const Pose& pose);
    /// Glides no further than it must.
    void bringIntoView(const QRectF& rect);
    /// Follows a shift of the scene, so that nothing seems to move.
    void shiftBy(QPointF inScene);
    /// Keeps the middle of the top edge in place.
    void viewResized(QSize before);
    void finishGlide();

Q_SIGNALS:
    void moved();

private:
    QSizeF viewSize() const;
    QRectF visibleFrom(const Pose& pose) const;
    qreal zoomToFit() const;
    void steerTo(Pose pose);
    void jumpTo(const Pose& pose);
    void show(const Pose& pose);

    QGraphicsView& m_view;
    QRectF m_subject;
    Pose m_pose;
    Pose m_goal;
    QPointF m_glideStart;
    QVariantAnimation m_glide;
    bool m_steered = false;
};

} // namespace espalier::editor
