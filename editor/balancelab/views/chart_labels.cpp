#include "editor/balancelab/views/chart_labels.h"

#include <QLineF>

#include <algorithm>
#include <array>

namespace espalier::editor {
namespace {

bool crosses(const QLineF& line, const QRectF& box)
{
    const std::array diagonals{QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())};
    // A line that passes through a box meets one of its diagonals.
    return box.contains(line.p1()) || box.contains(line.p2()) ||
           std::ranges::any_of(diagonals, [&](const QLineF& diagonal) {
               return line.intersects(diagonal) == QLineF::BoundedIntersection;
           });
}

bool isClear(const QRectF& label, QPointF anchor, const QPolygonF& curve, std::span<const QRectF> taken)
{
    constexpr double clearance = 3;
    const QRectF padded = label.adjusted(-clearance, -clearance, clearance, clearance);
    for (qsizetype index = 1; index < curve.size(); ++index) {
        if (crosses({curve[index - 1], curve[index]}, padded))
            return false;
    }
    return std::ranges::none_of(taken, [&](const QRectF& other) {
        return other.intersects(padded) || crosses(leaderOf(label, anchor), other);
    });
}

} // namespace

std::optional<QRectF> placeChartLabel(QSizeF size, QPointF anchor, const QPolygonF& curve,
                                      std::span<const QRectF> taken, const QRectF& area)
{
    constexpr double aside = 4;
    for (int step = 0; step < 4; ++step) {
        const double away = 9 + step * 0.75 * size.height();
        const double above = anchor.y() - away - size.height();
        const double below = anchor.y() + away;
        const double centred = anchor.x() - size.width() / 2;
        for (const QPointF corner :
             {QPointF(anchor.x() - aside - size.width(), above), QPointF(anchor.x() + aside, below),
              QPointF(centred, above), QPointF(centred, below), QPointF(anchor.x() - size.width(), below)}) {
            const QRectF label(corner, size);
            if (area.contains(label) && isClear(label, anchor, curve, taken))
                return label;
        }
    }
    return std::nullopt;
}

QLineF leaderOf(const QRectF& label, QPointF anchor)
{
    return {anchor, QPointF(std::clamp(anchor.x(), label.left(), label.right()),
                            std::clamp(anchor.y(), label.top(), label.bottom()))};
}

} // namespace espalier::editor
