#pragma once

#include "qml/shared/theme.h"
#include "qml/shared/tree/outline.h"

#include <optional>

namespace espalier::painting {

class Surface;

/// How far the ring of a start stands from its frame.
inline constexpr qreal startRingGap = 7;
/// How far the chevrons of a choice node stand out from it.
inline constexpr qreal chevronReach = 12;

/// All that a frame's looks depend on.
struct FrameStyle {
    Outline outline;
    QColor color; ///< the skill's own; invalid for plain metal
    QColor edge;  ///< a view's, in place of that
    QColor heat;  ///< floods the whole of it
    bool isLarge = false;
    bool isStart = false;
    bool isSelected = false;
    /// A choice node has a chevron on either side, along this axis.
    std::optional<Qt::Orientation> chevrons;
};

/// The empty frame, with its middle at `centre`.
void paintFrame(Surface& surface, QPointF centre, const FrameStyle& style, const Theme& theme);
/// Its bare shape, as it is seen from afar.
void paintBlock(Surface& surface, QPointF centre, const Outline& outline, const QColor& color);

} // namespace espalier::painting
