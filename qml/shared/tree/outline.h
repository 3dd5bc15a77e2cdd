#pragma once

#include "model/content/look.h"

#include <QPainterPath>

namespace espalier::painting {

inline constexpr QSizeF cardSize(96, 72);
inline constexpr qreal cardRadius = 9;

/// The edge of a skill's frame. Points are taken from its middle.
struct Outline {
    content::Frame frame = content::Frame::Card;
    QSizeF size = cardSize;

    /// At the scene's size, in which a normal card is `cardSize`.
    static Outline of(const content::Look& look);

    bool isCard() const { return frame == content::Frame::Card; }
    QRectF bounds() const { return {QPointF(-size.width() / 2, -size.height() / 2), size}; }
    QPainterPath path() const;

    /// With each side moved out by `margin`, or in if that is negative.
    Outline grown(qreal margin) const;
    Outline scaled(qreal factor) const { return {frame, size * factor}; }

    /// 0 in the middle and 1 on the edge. Rounded corners count as sharp.
    qreal gauge(QPointF point) const;
    bool contains(QPointF point) const { return gauge(point) <= 1; }
    /// Where a ray from the middle leaves it.
    QPointF edgeTowards(QPointF way) const;

    bool operator==(const Outline&) const = default;
};

} // namespace espalier::painting
