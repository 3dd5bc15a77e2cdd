#include "qml/bridge/skilltree/camera.h"

#include <algorithm>

namespace espalier::qml {

void Camera::setBounds(const QRectF& bounds)
{
    m_bounds = bounds;
    lookAt(m_centre, m_zoom);
}

QPointF Camera::offset() const
{
    const QPointF exact = QRectF({}, m_size).center() - m_centre * m_zoom;
    return {static_cast<qreal>(qRound64(exact.x())), static_cast<qreal>(qRound64(exact.y()))};
}

QSizeF Camera::fittingZooms() const
{
    const QSizeF view = m_size.expandedTo({1, 1});
    const QSizeF scene = m_bounds.size().expandedTo({1, 1});
    return {view.width() / scene.width(), view.height() / scene.height()};
}

qreal Camera::allowed(qreal zoom) const
{
    constexpr qreal farthest = 0.2;
    constexpr qreal closest = 2;
    const QSizeF fitting = fittingZooms();
    return std::clamp(zoom, std::min({farthest, fitting.width(), fitting.height()}), closest);
}

void Camera::lookAt(QPointF centre, qreal zoom)
{
    m_zoom = allowed(zoom);
    m_centre = {std::clamp(centre.x(), m_bounds.left(), m_bounds.right()),
                std::clamp(centre.y(), m_bounds.top(), m_bounds.bottom())};
}

void Camera::fit()
{
    const QSizeF fitting = fittingZooms();
    lookAt(m_bounds.center(), std::min({1.0, fitting.width(), fitting.height()}));
}

void Camera::panBy(QPointF distance)
{
    lookAt(m_centre - distance / m_zoom, m_zoom);
}

void Camera::zoomAt(QPointF point, qreal factor)
{
    const qreal zoom = allowed(m_zoom * factor);
    const QPointF fromMiddle = point - QRectF({}, m_size).center();
    lookAt(m_centre + fromMiddle / m_zoom - fromMiddle / zoom, zoom);
}

void Camera::reveal(const QRectF& area)
{
    constexpr qreal margin = 24;
    const QSizeF slack = ((m_size / 2 - QSizeF(margin, margin)) / m_zoom - area.size() / 2).expandedTo({0, 0});
    const QPointF target = area.center();
    lookAt({std::clamp(m_centre.x(), target.x() - slack.width(), target.x() + slack.width()),
            std::clamp(m_centre.y(), target.y() - slack.height(), target.y() + slack.height())},
           m_zoom);
}

} // namespace espalier::qml
