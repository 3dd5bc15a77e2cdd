#include "qml/shared/tree/frame_painter.h"

#include "qml/shared/surface/surface.h"

#include <algorithm>

namespace espalier::painting {
namespace {

QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

QColor firstValid(std::initializer_list<QColor> colors)
{
    const auto* valid = std::ranges::find_if(colors, &QColor::isValid);
    return valid == colors.end() ? QColor() : *valid;
}

QColor groundOf(const FrameStyle& style, const Theme& theme)
{
    if (style.heat.isValid())
        return mixed(theme.card, style.heat, 0.5);
    return style.color.isValid() ? mixed(theme.card, style.color, style.outline.isCard() ? 0.13 : 0.22) : theme.card;
}

void paintSurround(QPainter& painter, const FrameStyle& style, const Theme& theme)
{
    const Outline& outline = style.outline;
    if (style.isStart) {
        const QPainterPath ring = outline.grown(startRingGap - 1).path();
        painter.fillPath(ring, withAlpha(theme.needed, 60));
        painter.strokePath(ring, QPen(theme.needed, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    if (style.isSelected)
        painter.fillPath(outline.grown(style.isStart ? startRingGap + 4 : 4).path(), withAlpha(theme.accent, 90));
    else if (!style.isStart)
        painter.fillPath(outline.path().translated(0, 2), QColor(0, 0, 0, outline.isCard() ? 22 : 40));
}

void paintCardBody(QPainter& painter, const FrameStyle& style, const Theme& theme, const Surface& surface)
{
    const QColor color = firstValid({style.edge, style.heat, style.color});
    const qreal plainWidth = style.isLarge ? 2 : surface.snapped(1);
    const qreal width = color.isValid() ? std::max(style.isLarge ? 3.0 : 2.0, 2 / surface.zoom()) : plainWidth;
    painter.setPen(QPen(color.isValid() ? color : theme.cardEdge, width));
    painter.setBrush(groundOf(style, theme));
    painter.drawPath(style.outline.grown(-width / 2).path());
}

/// A bevelled rim around a well. That of a large frame is wider, and has a groove.
void paintMedallion(QPainter& painter, const FrameStyle& style, const Theme& theme)
{
    const Outline& outline = style.outline;
    const QColor metal = firstValid({style.edge, style.heat, style.color, mixed(theme.link, theme.cardEdge, 0.5)});
    const QColor shade = mixed(metal, Qt::black, 0.4);
    const qreal rim = style.isLarge ? 8 : 4.5;
    // Whatever the colour, the outermost line stands out from the background.
    painter.fillPath(outline.path(), mixed(metal, theme.text, 0.3));
    painter.fillPath(outline.grown(-1).path(), metal);
    if (style.isLarge) {
        painter.fillPath(outline.grown(-3.5).path(), shade);
        painter.fillPath(outline.grown(-5).path(), mixed(metal, Qt::white, 0.3));
    }
    painter.fillPath(outline.grown(1 - rim).path(), shade);
    painter.fillPath(outline.grown(-rim).path(), groundOf(style, theme));
}

void paintChevrons(QPainter& painter, const FrameStyle& style, const Theme& theme)
{
    const bool isLevel = style.chevrons == Qt::Horizontal;
    const qreal edge = (isLevel ? style.outline.size.width() : style.outline.size.height()) / 2;
    painter.setPen(QPen(theme.background, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(firstValid({style.edge, style.color, theme.mutedText}));
    painter.rotate(isLevel ? 0 : 90);
    for (const qreal side : {-1.0, 1.0})
        painter.drawPolygon(
            QPolygonF({{side * (edge + 1), -9}, {side * (edge + chevronReach), 0}, {side * (edge + 1), 9}}));
}

} // namespace

void paintFrame(Surface& surface, QPointF centre, const FrameStyle& style, const Theme& theme)
{
    const Outline& outline = style.outline;
    const auto keyOf = [](const QColor& color) { return color.isValid() ? color.rgba() : 0; };
    const size_t key =
        stampKey(QLatin1String("frame"), static_cast<int>(outline.frame), outline.size.width(), outline.size.height(),
                 keyOf(style.color), keyOf(style.edge), keyOf(style.heat), style.isLarge, style.isStart,
                 style.isSelected, style.chevrons ? static_cast<int>(*style.chevrons) : 0, theme.card.rgba());
    const qreal reach = style.isStart || style.chevrons ? 14 : 5;
    surface.stamp(key, centre, outline.grown(reach).bounds(), [&](QPainter& painter) {
        paintSurround(painter, style, theme);
        if (outline.isCard())
            paintCardBody(painter, style, theme, surface);
        else
            paintMedallion(painter, style, theme);
        if (style.chevrons)
            paintChevrons(painter, style, theme);
    });
}

void paintBlock(Surface& surface, QPointF centre, const Outline& outline, const QColor& color)
{
    constexpr qreal leastShapedPixels = 3;
    if (outline.isCard() || outline.size.width() * surface.scale() < leastShapedPixels) {
        surface.fill(outline.bounds().translated(centre), color);
        return;
    }
    surface.stamp(stampKey(QLatin1String("block"), static_cast<int>(outline.frame), outline.size.width(), color.rgba()),
                  centre, outline.bounds(), [&](QPainter& painter) { painter.fillPath(outline.path(), color); });
}

} // namespace espalier::painting
