#pragma once

#include "qml/shared/theme.h"
#include "qml/shared/tree/tree_scene.h"

namespace espalier::painting {

/// The bounds of a tree's skills and arrows, with its empty tiers and the room for the tiers' names: on the left, or
/// above a tree that runs sideways.
QRectF withTierRoom(const TreeScene& scene, const QRectF& bounds);

/// The tier whose band holds a point of the scene; content::none if there are no bands.
int tierAt(const TreeScene& scene, QPointF point);

/// Bands across all that is exposed, each with its tier's name and gates.
void paintTierBands(QPainter& painter, const TreeScene& scene, const QRectF& exposed, const Theme& theme);

} // namespace espalier::painting
