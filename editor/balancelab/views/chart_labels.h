#pragma once

#include <QPolygonF>
#include <QRectF>

#include <optional>
#include <span>
#include <vector>

namespace espalier::editor {

/// A place in `area` for a label of the point `anchor` on a rising curve, clear of the curve and of the labels
/// `taken`. Nothing if there is none nearby.
std::optional<QRectF> placeChartLabel(QSizeF size, QPointF anchor, const QPolygonF& curve,
                                      std::span<const QRectF> taken, const QRectF& area);

/// From the point to the nearest spot of its label.
QLineF leaderOf(const QRectF& label, QPointF anchor);

} // namespace espalier::editor
