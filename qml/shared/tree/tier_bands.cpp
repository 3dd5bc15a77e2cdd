#include "qml/shared/tree/tier_bands.h"

#include "qml/shared/text/label.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QPainter>

namespace espalier::painting {
namespace {

/// Bands meet just above a row, clear of the lanes in the middle of the gap.
qreal bandEdge(std::span<const picture::Band> bands, std::size_t index)
{
    constexpr qreal margin = 2.5;
    return (index < bands.size() ? bands[index].begin - margin : bands.back().end + margin) * unitSize.height();
}

void paintTierName(QPainter& painter, const content::Tier& tier, const QRectF& room, const Theme& theme)
{
    QStringList lines{oneLine(tier.name.empty() ? tier.id : tier.name)};
    if (tier.minSpent > 0)
        lines += QCoreApplication::translate("painting", "%1 spent").arg(tier.minSpent);
    for (const content::Need& need : tier.needs)
        lines += oneLine(need.counter) + u' ' + QString::number(need.least.wholeAt(1));

    qreal baseline = room.top();
    for (const QString& line : std::as_const(lines)) {
        const bool isName = baseline == room.top();
        baseline += 18;
        if (baseline > room.bottom())
            break;
        painter.setFont(fontOf(isName ? 13 : 12, isName));
        painter.setPen(isName ? theme.text : theme.mutedText);
        painter.drawText(QPointF(room.left(), baseline),
                         QFontMetricsF(painter.font()).elidedText(line, Qt::ElideMiddle, room.width()));
    }
}

} // namespace

int tierAt(const TreeScene& scene, qreal y)
{
    const std::span<const picture::Band> bands = scene.bands();
    std::size_t index = 0;
    while (index + 1 < bands.size() && y >= bandEdge(bands, index + 1))
        ++index;
    return bands.empty() ? content::none : bands[index].tier;
}

void paintTierBands(QPainter& painter, const TreeScene& scene, const QRectF& exposed, const Theme& theme)
{
    const std::span<const picture::Band> bands = scene.bands();
    for (std::size_t i = 0; i < bands.size(); ++i) {
        const QRectF band(QPointF(exposed.left(), bandEdge(bands, i)),
                          QPointF(exposed.right(), bandEdge(bands, i + 1)));
        if (!band.intersects(exposed))
            continue;
        if (i % 2 == 0)
            painter.fillRect(band & exposed, theme.band);
        if (painter.worldTransform().m11() < 0.25)
            continue;
        // The name stays in sight as the view moves down or across its band.
        QRectF room(std::max(scene.bounds().left(), exposed.left() + 12), std::max(band.top(), exposed.top()) + 8,
                    tierGutter - 14, 0);
        room.setBottom(band.bottom() - 4);
        paintTierName(painter, scene.discipline().tiers[bands[i].tier], room, theme);
    }
}

} // namespace espalier::painting
