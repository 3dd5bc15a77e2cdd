#pragma once

#include <QRectF>

namespace espalier::qml {

/// Which part of a scene a view shows. The middle of the view never leaves the scene's bounds.
class Camera {
public:
    void setBounds(const QRectF& bounds);
    QSizeF size() const { return m_size; }
    void setSize(QSizeF size) { m_size = size; }

    qreal zoom() const { return m_zoom; }
    /// Where the scene's origin is in the view, on a whole pixel.
    QPointF offset() const;
    QPointF toScene(QPointF point) const { return (point - offset()) / m_zoom; }
    QRectF seen() const { return {toScene({}), m_size / m_zoom}; }
    /// The zooms at which the scene just fits the view's width and its height.
    QSizeF fittingZooms() const;

    void lookAt(QPointF centre, qreal zoom);
    void fit();
    /// These two take the view's pixels.
    void panBy(QPointF distance);
    void zoomAt(QPointF point, qreal factor);
    /// Pans as little as brings an area of the scene into sight.
    void reveal(const QRectF& area);

private:
    qreal allowed(qreal zoom) const;

    QRectF m_bounds;
    QSizeF m_size{0, 0};
    QPointF m_centre;
    qreal m_zoom = 1;
};

} // namespace espalier::qml
