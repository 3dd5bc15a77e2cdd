#pragma once

#include "qml/shared/theme.h"
#include "qml/shared/tree/tree_scene.h"

/// What lies between the skills of a tree. Links and exclusions go under the skills, and notes over them.
namespace espalier::painting {

/// Those of `ink`, which is the scene's own unless it is on the move, and in the error colour the links that close a
/// cycle.
void paintLinks(QPainter& painter, const TreeScene& scene, const Ink& ink, const QRectF& exposed, const Theme& theme);

/// Whether a line joins two skills that exclude each other: they are close, and no skill stands between them.
bool areTied(const TreeScene& scene, int one, int other);
void paintExclusions(QPainter& painter, const TreeScene& scene, const QRectF& exposed, const Theme& theme);

/// A few signs on a link: `≥3` for a needed rank, and `&A` on each link of a list inside `requires_any`.
struct LinkNote {
    QPointF at;
    QString text;
};

std::vector<LinkNote> linkNotesIn(const TreeScene& scene, const QRectF& area);
void paintLinkNotes(QPainter& painter, const TreeScene& scene, const QRectF& exposed, const Theme& theme);

/// A sample of the marked kind of link and what it means, from `left` rightwards. Gives the width that it took.
qreal paintLinkLegend(QPainter& painter, const TreeScene& scene, QPointF left, const Theme& theme);

} // namespace espalier::painting
