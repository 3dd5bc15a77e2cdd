#include "editor/canvas/scene/camera.h"

#include <QGraphicsView>

#include <algorithm>

namespace espalier::editor {
namespace {

constexpr qreal framePixels = 28;
constexpr qreal closestZoom = 4;
constexpr qreal readableZoom = 0.7;
/// A tree that would have to be smaller than this to fit across is shown in part.
constexpr qreal leastFramingZoom = 0.3;

QPointF middleOf(QSizeF size)
{
    return {size.width() / 2, size.height() / 2};
}

/// The least move of `centre` after which a view of `size` around it holds `rect` or, where that is larger, lies in it.
QPointF centreHolding(QPointF centre, QSizeF size, const QRectF& rect)
{
    const QRectF allowed = QRectF(rect.topLeft() + middleOf(size), rect.bottomRight() - middleOf(size)).normalized();
    return {std::clamp(centre.x(), allowed.left(), allowed.right()),
            std::clamp(centre.y(), allowed.top(), allowed.bottom())};
}

QRectF grown(const QRectF& rect, qreal margin)
{
    return rect.adjusted(-margin, -margin, margin, margin);
}

} // namespace

Camera::Camera(QGraphicsView& view) : m_view(view)
{
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setDuration(180);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& part) {
        show({m_glideStart + (m_goal.centre - m_glideStart) * part.toReal(), m_goal.zoom});
    });
}

QRectF Camera::visibleAtRest(QSizeF inViewOfSize) const
{
    const QSizeF size = inViewOfSize / m_goal.zoom;
    return {m_goal.centre - middleOf(size), size};
}

QPointF Camera::toScene(QPointF inView) const
{
    return m_view.viewportTransform().inverted().map(inView);
}

QPointF Camera::toView(QPointF inScene) const
{
    return m_view.viewportTransform().map(inScene);
}

QPointF Camera::toViewAtRest(QPointF inScene) const
{
    return toView(inScene + m_pose.centre - m_goal.centre);
}

void Camera::panBy(QPointF pixels)
{
    steerTo({m_pose.centre - pixels / zoom(), zoom()});
}

void Camera::centreOn(QPointF inScene)
{
    steerTo({inScene, zoom()});
}

void Camera::zoomBy(qreal factor, QPointF anchor)
{
    const qreal furthest = std::min({0.1, zoomToFit(), zoom()});
    const qreal next = std::clamp(zoom() * factor, furthest, closestZoom);
    const QPointF offset = anchor - middleOf(viewSize());
    steerTo({m_pose.centre + offset / zoom() - offset / next, next});
}

void Camera::fit()
{
    m_aim = Aim::Fitted;
    jumpTo({m_bounds.center(), zoomToFit()});
}

void Camera::frame(QPointF around)
{
    m_aim = Aim::Opening;
    const QPointF rootEdge = m_bounds.center() - inwardsOf(m_bounds.size());
    Pose pose = framing(around + m_growth * QPointF::dotProduct(rootEdge - around, m_growth));
    pose.centre -= m_growth * framePixels / pose.zoom;
    jumpTo(pose);
}

QPointF Camera::inwardsOf(QSizeF view) const
{
    return {m_growth.x() * view.width() / 2, m_growth.y() * view.height() / 2};
}

Camera::Pose Camera::framing(QPointF edge) const
{
    const QSizeF room = viewSize() - QSizeF(2 * framePixels, 2 * framePixels);
    const QSizeF size = m_bounds.size().expandedTo({1, 1});
    // Across its growth a tree is shown whole if it can be read so.
    const qreal zoomToBreadth = std::min({1.0, m_growth.x() == 0 ? room.width() / size.width() : 1,
                                          m_growth.y() == 0 ? room.height() / size.height() : 1});
    qreal next = zoomToBreadth >= leastFramingZoom ? zoomToBreadth : readableZoom;
    if (zoomToFit() >= readableZoom)
        next = zoomToFit();
    const QSizeF slack = ((m_bounds.size() - room / next) / 2).expandedTo({0, 0});
    const QPointF middle = m_bounds.center();
    if (m_growth.x() == 0)
        edge.setX(std::clamp(edge.x(), middle.x() - slack.width(), middle.x() + slack.width()));
    if (m_growth.y() == 0)
        edge.setY(std::clamp(edge.y(), middle.y() - slack.height(), middle.y() + slack.height()));
    return {edge + inwardsOf(viewSize()) / next, next};
}

void Camera::restore(const Pose& pose, Aim aim)
{
    steerTo(pose);
    m_aim = aim;
}

void Camera::leaveOpening()
{
    if (m_aim == Aim::Opening)
        m_aim = Aim::Followed;
}

void Camera::bringIntoView(const QRectF& rect)
{
    const QRectF seen = visibleAtRest();
    const auto isCoveredFrom = [&](QPointF centre) {
        return m_coveredCorner.intersects(
            {(rect.topLeft() - centre) * zoom() + middleOf(viewSize()), rect.size() * zoom()});
    };
    if (seen.contains(rect) && !isCoveredFrom(m_goal.centre))
        return;
    // What is close is nudged in, and what is far is centred.
    const bool isClose =
        seen.adjusted(-seen.width() / 2, -seen.height() / 2, seen.width() / 2, seen.height() / 2).intersects(rect);
    QPointF centre = isClose ? centreHolding(seen.center(), seen.size(), grown(rect, 2 * framePixels / zoom()))
                             : centreAround(rect, zoom());
    if (isCoveredFrom(centre))
        centre.setY(rect.bottom() - (m_coveredCorner.top() - framePixels - viewSize().height() / 2) / zoom());
    glideTo(centre);
}

void Camera::keepInView(const QRectF& rect)
{
    const QRectF seen = visibleAtRest();
    if (!seen.contains(rect))
        glideTo(centreHolding(seen.center(), seen.size(), grown(rect, framePixels / zoom())));
}

void Camera::closeInOn(const QRectF& rect)
{
    if (zoom() < leastFramingZoom)
        steerTo({centreAround(rect, 1), 1});
    bringIntoView(rect);
}

/// As near to the middle of `rect` as wastes no room on what lies beyond the tree.
QPointF Camera::centreAround(const QRectF& rect, qreal zoom) const
{
    return centreHolding(rect.center(), viewSize() / zoom, grown(m_bounds, 2 * framePixels / zoom));
}

void Camera::glideTo(QPointF centre)
{
    leaveOpening();
    m_glide.stop();
    m_glideStart = m_pose.centre;
    m_goal.centre = centre;
    m_glide.start();
}

void Camera::shiftBy(QPointF inScene)
{
    leaveOpening();
    m_glideStart += inScene;
    m_goal.centre += inScene;
    show({m_pose.centre + inScene, zoom()});
}

void Camera::viewResized(QSize before)
{
    const QPointF edge = m_goal.centre - inwardsOf(before) / zoom();
    const bool isAsBroad =
        m_growth.x() == 0 ? before.width() == viewSize().width() : before.height() == viewSize().height();
    if (m_aim == Aim::Fitted)
        fit();
    else if (m_aim != Aim::Steered && !isAsBroad)
        jumpTo(framing(edge));
    else
        jumpTo({edge + inwardsOf(viewSize()) / zoom(), zoom()});
}

void Camera::finishGlide()
{
    if (m_glide.state() == QAbstractAnimation::Running)
        jumpTo(m_goal);
}

QSizeF Camera::viewSize() const
{
    return m_view.viewport()->size();
}

QRectF Camera::visibleFrom(const Pose& pose) const
{
    const QSizeF size = viewSize() / pose.zoom;
    return {pose.centre - middleOf(size), size};
}

qreal Camera::zoomToFit() const
{
    const QSizeF room = (viewSize() - QSizeF(2 * framePixels, 2 * framePixels)).expandedTo({1, 1});
    const QSizeF size = m_bounds.size().expandedTo({1, 1});
    return std::min({1.0, room.width() / size.width(), room.height() / size.height()});
}

void Camera::steerTo(Pose pose)
{
    const QSizeF reach = (viewSize() / 2 - QSizeF(2 * framePixels, 2 * framePixels)).expandedTo({0, 0}) / pose.zoom;
    const QRectF allowed = m_bounds.adjusted(-reach.width(), -reach.height(), reach.width(), reach.height());
    pose.centre = {std::clamp(pose.centre.x(), allowed.left(), allowed.right()),
                   std::clamp(pose.centre.y(), allowed.top(), allowed.bottom())};
    m_aim = Aim::Steered;
    jumpTo(pose);
}

void Camera::jumpTo(const Pose& pose)
{
    m_glide.stop();
    m_goal = pose;
    show(m_goal);
}

void Camera::show(const Pose& pose)
{
    m_pose = pose;
    m_view.setTransform(QTransform::fromScale(pose.zoom, pose.zoom));
    m_view.centerOn(pose.centre);
    Q_EMIT moved();
}

} // namespace espalier::editor
