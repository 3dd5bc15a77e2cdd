#include "qml/shared/tree/marks.h"

#include "qml/shared/surface/surface.h"
#include "qml/shared/text/label.h"
#include "qml/shared/thread_cache.h"

#include <QFontMetricsF>

#include <algorithm>
#include <bit>

namespace espalier::painting {
namespace {

QRectF squareOf(qreal radius)
{
    return {-radius, -radius, 2 * radius, 2 * radius};
}

QPen markPen(const QColor& color, qreal width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// Long numerals are squeezed into the room beside the icon.
void paintNumerals(QPainter& painter, QPointF centre, qreal room, const QString& text, const QColor& color)
{
    const QFont font = fontOf(11, true);
    const qreal squeeze = std::min(1.0, room / QFontMetricsF(font).horizontalAdvance(text));
    painter.translate(centre);
    painter.scale(squeeze, std::max(squeeze, 0.8));
    paintCentred(painter, {}, text, font, color);
}

constexpr int pillPixels = 11;
constexpr qreal pillHeight = 16;
constexpr qreal pillGemRoom = 8;

void paintGem(QPainter& painter, qreal x, const QColor& color)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({{x - 3.2, 0}, {x, -4.2}, {x + 3.2, 0}, {x, 4.2}}));
}

/// On the lower rim of a badge.
void paintBadgeSign(QPainter& painter, Marks::Badge kind, const Theme& theme)
{
    if (kind == Marks::Badge::Rival) {
        painter.setPen(markPen(theme.error, 2));
        painter.drawLine(QLineF(-7.5, 7.5, 7.5, -7.5));
        return;
    }
    painter.translate(0, 11);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.link);
    painter.drawRoundedRect(QRectF(-9, -4.5, 18, 9), 4.5, 4.5);
    painter.setPen(markPen(theme.onColor, 1.2));
    painter.drawLine(QLineF(-6, 0, 6, 0));
    for (const qreal side : {-1.0, 1.0})
        painter.drawPolyline(QPolygonF({{3.5 * side, -2.3}, {6 * side, 0}, {3.5 * side, 2.3}}));
}

} // namespace

QSizeF Pill::size() const
{
    static ThreadCache<QString, qreal> caches(1000);
    auto& widths = caches.local();
    if (!widths.contains(text))
        widths.insert(text, new qreal(QFontMetricsF(fontOf(pillPixels, true)).horizontalAdvance(text)));
    return QSizeF(std::max(pillHeight, *widths.object(text) + 9 + (hasGem ? pillGemRoom : 0)), pillHeight) * scale;
}

void Marks::icon(QPointF at, qreal side, const IconBytes& bytes, const QString& name)
{
    // Decoding at a few sizes keeps zooming quick, and shrinking by less than half keeps it sharp.
    const int pixels = static_cast<int>(std::bit_ceil(static_cast<unsigned>(side * m_surface.scale())));
    const QImage image = iconImage(bytes, std::clamp(pixels, m_surface.isVector() ? 128 : 32, 512));
    const QRectF square = squareOf(side / 2);
    if (image.isNull()) {
        m_surface.stamp(stampKey(QLatin1String("placeholder"), initialsOf(name, 2), side), at, square,
                        [&](QPainter& painter) { paintPlaceholder(painter, square, name); });
        return;
    }
    m_surface.stamp(stampKey(QLatin1String("icon"), image.cacheKey(), side), at, square,
                    [&](QPainter& painter) { painter.drawImage(square, image); });
}

void Marks::initials(QPointF at, qreal side, const QString& name)
{
    const QString initials = initialsOf(name, 2);
    m_surface.stamp(
        stampKey(QLatin1String("initials"), initials, side, m_theme.text.rgba()), at, squareOf(side * 0.7),
        [&](QPainter& painter) { paintCentred(painter, {}, initials, fontOf(qRound(side / 2), true), m_theme.text); });
}

void Marks::badge(QPointF at, Badge kind, const IconBytes& bytes, const QString& name, int more)
{
    const QRectF plate = squareOf(badgeRadius).adjusted(0, 0, more > 0 ? badgeTail : 0, 0);
    const QColor edge = kind == Badge::Rival ? m_theme.error : m_theme.link;
    m_surface.stamp(stampKey(QLatin1String("badge"), more, edge.rgba()), at, plate.adjusted(-1, -1, 1, 1),
                    [&](QPainter& painter) {
                        painter.setPen(markPen(edge, 1.5));
                        painter.setBrush(m_theme.card);
                        painter.drawRoundedRect(plate, badgeRadius, badgeRadius);
                        if (more > 0)
                            paintNumerals(painter, {16, 0}, 15, u'+' + QString::number(more), m_theme.mutedText);
                    });
    icon(at, 16, bytes, name);
    if (kind != Badge::Prerequisite)
        m_surface.stamp(stampKey(QLatin1String("badge sign"), edge.rgba()), at, squareOf(17),
                        [&](QPainter& painter) { paintBadgeSign(painter, kind, m_theme); });
}

void Marks::pill(QPointF at, const Pill& pill)
{
    const QSizeF size = pill.size();
    const QRectF plate(QPointF(-size.width() / 2, -size.height() / 2), size);
    const size_t key =
        stampKey(QLatin1String("pill"), pill.text, pill.color.rgba(), pill.hasGem, pill.scale, m_theme.card.rgba());
    m_surface.stamp(key, at, plate.adjusted(-1, -1, 1, 1), [&](QPainter& painter) {
        painter.setPen(markPen(mixed(pill.color, m_theme.card, 0.45), pill.scale));
        painter.setBrush(m_theme.card);
        painter.drawRoundedRect(plate, size.height() / 2, size.height() / 2);
        painter.scale(pill.scale, pill.scale);
        if (pill.hasGem)
            paintGem(painter, plate.left() / pill.scale + 7.5, m_theme.needed);
        paintCentred(painter, {pill.hasGem ? pillGemRoom / 2 : 0, 0}, pill.text, fontOf(pillPixels, true), pill.color);
    });
}

void Marks::cost(QPointF at, const QString& amount, qreal scale)
{
    m_surface.stamp(stampKey(QLatin1String("cost"), amount, scale, m_theme.card.rgba()), at, squareOf(14 * scale),
                    [&](QPainter& painter) {
                        const qreal room = amount.size() > 1 ? 19 : 9;
                        painter.scale(scale, scale);
                        paintGem(painter, -room / 2 - 0.5, m_theme.needed);
                        paintNumerals(painter, {3.5, 0}, room, amount, m_theme.mutedText);
                    });
}

void Marks::numerals(QPointF at, const QString& text, const QColor& color, qreal scale)
{
    m_surface.stamp(stampKey(QLatin1String("numerals"), text, color.rgba(), scale), at, squareOf(14 * scale),
                    [&](QPainter& painter) {
                        painter.scale(scale, scale);
                        paintNumerals(painter, {}, 24, text, color);
                    });
}

void Marks::exclusion(QPointF at, qreal scale)
{
    m_surface.stamp(stampKey(QLatin1String("exclusion"), scale, m_theme.card.rgba()), at, squareOf(6 * scale),
                    [&](QPainter& painter) {
                        painter.scale(scale, scale);
                        painter.setPen(markPen(m_theme.error, 1.6));
                        painter.setBrush(m_theme.card);
                        painter.drawEllipse(squareOf(5));
                        painter.drawLine(QLineF(-3.4, 3.4, 3.4, -3.4));
                    });
}

void Marks::pin(QPointF at)
{
    m_surface.stamp(stampKey(QLatin1String("pin"), m_theme.card.rgba()), at, squareOf(9), [&](QPainter& painter) {
        painter.setPen(markPen(m_theme.background, 1.5));
        painter.setBrush(m_theme.mutedText);
        painter.drawEllipse(squareOf(8));
        painter.rotate(35);
        painter.setPen(markPen(m_theme.onColor, 1));
        painter.setBrush(m_theme.onColor);
        painter.drawPolygon(QPolygonF({{-2, -4.5}, {2, -4.5}, {1.2, -1}, {3, 1}, {-3, 1}, {-1.2, -1}}));
        painter.drawLine(QLineF(0, 1, 0, 5));
    });
}

void Marks::problem(QPointF at, qreal radius, content::Severity severity)
{
    const bool isError = severity == content::Severity::Error;
    const size_t key = stampKey(QLatin1String("problem"), isError, radius, m_theme.card.rgba());
    m_surface.stamp(key, at, squareOf(radius * 1.3), [&](QPainter& painter) {
        painter.scale(radius / 9, radius / 9);
        painter.setPen(markPen(m_theme.background, 1.5));
        painter.setBrush(isError ? m_theme.error : m_theme.warning);
        if (isError)
            painter.drawEllipse(squareOf(9));
        else
            painter.drawPolygon(QPolygonF({{0, -10.5}, {10.5, 7.5}, {-10.5, 7.5}}));
        painter.setPen(markPen(m_theme.onColor, 2));
        painter.drawLine(QLineF(0, -4, 0, 0.6));
        painter.drawLine(QLineF(0, 4, 0, 4.1));
    });
}

void Marks::modTab(QPointF at, int mod, const QString& name, bool hollow)
{
    // Add-ons tend to start with the name of their game.
    const QString initial = initialsOf(name.section(u' ', -1), 1);
    const QColor color = m_theme.ofMod(mod);
    m_surface.stamp(stampKey(QLatin1String("mod"), initial, color.rgba(), hollow), at, squareOf(9),
                    [&](QPainter& painter) {
                        painter.setPen(markPen(color, 1));
                        painter.setBrush(hollow ? m_theme.card : color);
                        painter.drawRoundedRect(QRectF(-5.5, -7, 11, 14), 3, 3);
                        paintCentred(painter, {}, initial, fontOf(9, true), hollow ? color : m_theme.onColor);
                    });
}

} // namespace espalier::painting
