#include "qml/shared/tree/outline.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace espalier::painting {
namespace {

using content::Frame;

/// A hexagon stands on a corner, and is so much higher than wide.
constexpr qreal hexagonHeight = 2 / std::numbers::sqrt3;

} // namespace

Outline Outline::of(const content::Look& look)
{
    constexpr std::array cardScales{5.0 / 6, 1.0, 10.0 / 9};
    constexpr std::array diameters{42.0, 58.0, 76.0};
    const auto size = static_cast<std::size_t>(look.size);
    const QSizeF round(diameters[size], diameters[size]);
    // The shapes of one size look equally large.
    switch (look.frame) {
    case Frame::Card:
        return {look.frame, (cardSize * cardScales[size]).toSize()};
    case Frame::Circle:
        break;
    case Frame::Square:
        return {look.frame, round - QSizeF(4, 4)};
    case Frame::Diamond:
        return {look.frame, round + QSizeF(12, 12)};
    case Frame::Hexagon:
        return {look.frame, {round.width() - 2, (round.height() - 2) * hexagonHeight}};
    }
    return {look.frame, round};
}

QPainterPath Outline::path() const
{
    const qreal x = size.width() / 2;
    const qreal y = size.height() / 2;
    QPainterPath path;
    switch (frame) {
    case Frame::Card:
    case Frame::Square: {
        const qreal radius = isCard() ? std::max(7.0, y - cardSize.height() / 2 + cardRadius) : y / 4;
        path.addRoundedRect(bounds(), radius, radius);
        break;
    }
    case Frame::Circle:
        path.addEllipse(bounds());
        break;
    case Frame::Diamond:
        path.addPolygon(QPolygonF({{0, -y}, {x, 0}, {0, y}, {-x, 0}}));
        break;
    case Frame::Hexagon:
        path.addPolygon(QPolygonF({{0, -y}, {x, -y / 2}, {x, y / 2}, {0, y}, {-x, y / 2}, {-x, -y / 2}}));
        break;
    }
    path.closeSubpath();
    return path;
}

Outline Outline::grown(qreal margin) const
{
    const qreal across = 2 * margin * (frame == Frame::Diamond ? std::numbers::sqrt2 : 1);
    return {frame, size + QSizeF(across, frame == Frame::Hexagon ? across * hexagonHeight : across)};
}

qreal Outline::gauge(QPointF point) const
{
    const qreal x = 2 * std::abs(point.x()) / size.width();
    const qreal y = 2 * std::abs(point.y()) / size.height();
    switch (frame) {
    case Frame::Card:
    case Frame::Square:
        break;
    case Frame::Circle:
        return std::sqrt(x * x + y * y);
    case Frame::Diamond:
        return x + y;
    case Frame::Hexagon:
        return std::max(x, y + x / 2);
    }
    return std::max(x, y);
}

QPointF Outline::edgeTowards(QPointF way) const
{
    return way.isNull() ? way : way / gauge(way);
}

} // namespace espalier::painting
