#include "qml/shared/tree/tier_bands.h"

#include "qml/shared/text/label.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace espalier::painting {
namespace {

constexpr QSizeF tierGutter(132, 76);
constexpr qreal tierLineHeight = 18;

/// How far along the tree's growth a band begins; one past the last gives the end. Bands meet just before a row, clear
/// of the lanes in the middle of the gap.
qreal bandEdge(const TreeScene& scene, std::size_t index)
{
    constexpr qreal margin = 2.5;
    constexpr qreal marginForNames = 3.75;
    const std::span<const picture::Band> bands = scene.bands();
    const picture::Band& band = bands[std::min(index, bands.size() - 1)];
    const bool runsBack = scene.growth().x() + scene.growth().y() < 0;
    const qreal near = runsBack ? -band.end : band.begin;
    const qreal far = runsBack ? -band.begin : band.end;
    return (index < bands.size() ? near - margin : far + marginForNames) *
           (isSideways(scene.direction()) ? gridUnit.width() : gridUnit.height());
}

/// As broad as `across`.
QRectF bandRect(const TreeScene& scene, std::size_t index, const QRectF& across)
{
    const QRectF span =
        QRectF(scene.growth() * bandEdge(scene, index), scene.growth() * bandEdge(scene, index + 1)).normalized();
    return isSideways(scene.direction()) ? QRectF(span.left(), across.top(), span.width(), across.height())
                                         : QRectF(across.left(), span.top(), across.width(), span.height());
}

/// As many of its lines as the room holds.
void paintTierName(QPainter& painter, const content::Tier& tier, const QRectF& room, qreal scale, const Theme& theme)
{
    QStringList lines{oneLine(tier.name.empty() ? tier.id : tier.name)};
    if (tier.minSpent > 0)
        lines += QCoreApplication::translate("painting", "%1 spent").arg(tier.minSpent);
    for (const content::Need& need : tier.needs)
        lines += oneLine(need.counter) + u' ' + QString::number(need.least.wholeAt(1));

    qreal baseline = room.top();
    for (const QString& line : std::as_const(lines)) {
        const bool isName = baseline == room.top();
        baseline += tierLineHeight * scale;
        if (baseline > room.bottom())
            break;
        painter.setFont(fontOf(qRound((isName ? 13 : 12) * scale), isName));
        painter.setPen(isName ? theme.text : theme.mutedText);
        painter.drawText(QPointF(room.left(), baseline),
                         QFontMetricsF(painter.font()).elidedText(line, Qt::ElideMiddle, room.width()));
    }
}

/// It stays in sight as the view moves along or across its band. Larger lettering takes more room beside the tree, if
/// some is in sight.
QRectF roomForName(const TreeScene& scene, const QRectF& band, const QRectF& exposed, qreal scale)
{
    const QRectF seen = band & exposed;
    const QRectF bounds = scene.bounds();
    if (isSideways(scene.direction())) {
        const qreal top = std::max(bounds.top() - tierGutter.height() * (scale - 1), exposed.top()) + 2;
        const qreal height = std::max(bounds.top() + tierGutter.height() - top, 1.2 * tierLineHeight * scale);
        return {seen.left() + 12, top, seen.width() - 18,
                top > bounds.top() + 4 ? tierGutter.height() * scale : height};
    }
    const qreal left = std::max(bounds.left() - tierGutter.width() * (scale - 1), exposed.left() + 12);
    return {QPointF(left, seen.top() + 8 / scale),
            QPointF(left + (tierGutter.width() - 14) * scale, band.bottom() - 4)};
}

/// From afar the lettering keeps a size that can be read, unless a usual name would then reach under the first skills.
qreal letteringScale(const TreeScene& scene, const QRectF& exposed, qreal zoom)
{
    constexpr qreal leastZoom = 0.75;
    constexpr qreal usualNameWidth = 92;
    const qreal readable = std::max(1.0, leastZoom / zoom);
    const qreal beside = scene.bounds().left() + tierGutter.width() - exposed.left() - 12;
    const bool isGutterInSight = !isSideways(scene.direction()) && beside > usualNameWidth;
    return isGutterInSight ? std::min(readable, beside / usualNameWidth) : readable;
}

} // namespace

QRectF withTierRoom(const TreeScene& scene, const QRectF& bounds)
{
    if (scene.bands().empty())
        return bounds;
    const bool sideways = isSideways(scene.direction());
    QRectF all = bounds.adjusted(sideways ? 0 : -tierGutter.width(), sideways ? -tierGutter.height() : 0, 0, 0);
    for (const picture::Band& band : {scene.bands().front(), scene.bands().back()}) {
        const QRectF rows(scene.toScene({band.begin, band.begin}), scene.toScene({band.end, band.end}));
        all |= sideways ? QRectF(rows.left(), all.top(), rows.width(), all.height())
                        : QRectF(all.left(), rows.top(), all.width(), rows.height());
    }
    return all;
}

int tierAt(const TreeScene& scene, QPointF point)
{
    const std::span<const picture::Band> bands = scene.bands();
    std::size_t index = 0;
    while (index + 1 < bands.size() && QPointF::dotProduct(point, scene.growth()) >= bandEdge(scene, index + 1))
        ++index;
    return bands.empty() ? content::none : bands[index].tier;
}

void paintTierBands(QPainter& painter, const TreeScene& scene, const QRectF& exposed, const Theme& theme)
{
    const qreal scale = letteringScale(scene, exposed, painter.worldTransform().m11());
    const std::span<const picture::Band> bands = scene.bands();
    for (std::size_t i = 0; i < bands.size(); ++i) {
        const QRectF band = bandRect(scene, i, exposed);
        if (!band.intersects(exposed))
            continue;
        if (i % 2 == 0)
            painter.fillRect(band & exposed, theme.band);
        if (const QRectF room = roomForName(scene, band, exposed, scale); room.width() > 30 * scale)
            paintTierName(painter, scene.discipline().tiers[bands[i].tier], room, scale, theme);
    }
}

} // namespace espalier::painting
