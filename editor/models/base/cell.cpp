#include "editor/models/base/cell.h"

#include "qml/shared/icons/icons.h"
#include "qml/shared/theme.h"

#include <QFont>
#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>
#include <QPixmapCache>

namespace espalier::editor {
namespace {

QPen roundPen(const QColor& color)
{
    return {color, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void paintBadge(QPainter& painter, Cell::Badge badge, const painting::Theme& theme)
{
    if (badge == Cell::Badge::Error) {
        painter.setBrush(theme.error);
        painter.drawEllipse(QRectF(2, 2, 14, 14));
        painter.setPen(roundPen(theme.onColor));
        painter.drawLines({QLineF(6.5, 6.5, 11.5, 11.5), QLineF(11.5, 6.5, 6.5, 11.5)});
    } else if (badge == Cell::Badge::Warning) {
        painter.setBrush(theme.warning);
        painter.setPen(roundPen(theme.warning));
        painter.drawPolygon(QPolygonF({{9, 2.8}, {16, 15}, {2, 15}}));
        painter.setPen(roundPen(theme.onColor));
        painter.drawLines({QLineF(9, 7, 9, 10.4), QLineF(9, 13, 9, 13.05)});
    } else if (badge == Cell::Badge::More) {
        painter.setBrush(theme.mutedText);
        for (const qreal x : {4.0, 9.0, 14.0})
            painter.drawEllipse(QPointF(x, 9), 1.4, 1.4);
    } else {
        QPainterPath arrow({5, 7});
        arrow.lineTo(10.5, 7);
        arrow.arcTo(QRectF(7.25, 7, 6.5, 6.5), 90, -180);
        arrow.lineTo(7, 13.5);
        arrow.addPolygon(QPolygonF({{7.3, 4.4}, {4.7, 7}, {7.3, 9.6}}));
        painter.strokePath(arrow, roundPen(theme.mutedText));
    }
}

QPixmap drawnDecoration(const Cell& cell, qreal ratio)
{
    const painting::Theme& theme = painting::Theme::of(QGuiApplication::palette());
    const QString key = QStringLiteral("cell %1 %2 %3 %4")
                            .arg(static_cast<int>(cell.badge))
                            .arg(cell.swatch.rgba())
                            .arg(theme.text.rgb())
                            .arg(ratio);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;

    pixmap = QPixmap(QSize(Cell::iconSide, Cell::iconSide) * ratio);
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(Qt::transparent);
    {
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        if (cell.swatch.isValid()) {
            painter.setBrush(cell.swatch);
            painter.setPen(theme.cardEdge);
            painter.drawRoundedRect(QRectF(2.5, 2.5, 13, 13), 3, 3);
        } else {
            paintBadge(painter, cell.badge, theme);
        }
    }
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

QVariant decorationOf(const Cell& cell)
{
    const qreal ratio = qGuiApp->devicePixelRatio();
    if (cell.image || (cell.badge == Cell::Badge::Initials && !cell.swatch.isValid())) {
        QImage image = painting::iconOrPlaceholder(cell.image, cell.text, qRound(Cell::iconSide * ratio));
        image.setDevicePixelRatio(ratio);
        return image;
    }
    return drawnDecoration(cell, ratio);
}

QVariant fontFor(Cell::Tone tone)
{
    QFont font;
    if (tone == Cell::Tone::Borrowed)
        font.setItalic(true);
    else if (tone == Cell::Tone::Strong)
        font.setBold(true);
    else if (tone == Cell::Tone::Link)
        font.setUnderline(true);
    else
        return {};
    return font;
}

} // namespace

QVariant Cell::data(int role) const
{
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return text;
    case selfRole:
        return QVariant::fromValue(this);
    case tagRole:
        return tag.isEmpty() ? QVariant() : tag;
    case Qt::DecorationRole:
        return isDecorated() ? decorationOf(*this) : QVariant();
    case Qt::CheckStateRole:
        return check ? QVariant(static_cast<int>(*check)) : QVariant();
    case Qt::FontRole:
        return fontFor(tone);
    case Qt::ForegroundRole:
        if (tone == Tone::Muted || tone == Tone::Borrowed)
            return painting::Theme::of(QGuiApplication::palette()).mutedText;
        return tone == Tone::Link ? QGuiApplication::palette().color(QPalette::Link) : QVariant();
    default:
        return {};
    }
}

} // namespace espalier::editor
