#pragma once

#include "model/picture/tree.h"
#include "qml/shared/tree/outline.h"

#include <QPolygonF>

namespace espalier::painting {

/// Which of a tree's links are drawn as the marked kind: see Stroke::isMarked.
class LinkMarking {
public:
    LinkMarking() = default;
    explicit LinkMarking(const picture::Tree& tree);

    /// Requires, if most links are "any of" or between neighbours; else RequiresAny.
    LinkKind markedKind() const { return m_markedKind; }
    /// For a link into that skill of the content. One that leaves the player no choice is an "all of", whatever its
    /// field, and a skill's only link is plain.
    bool marks(const content::Content& content, int child, LinkKind kind) const;

private:
    LinkKind m_markedKind = LinkKind::RequiresAny;
};

struct PlacedOutline {
    QPointF centre;
    Outline outline;
};

/// Moves the ends of a path onto two frames: from their centres in a web, and from the edges of their slots in a grid.
void fitToFrames(QPolygonF& path, const PlacedOutline& from, const PlacedOutline& to);

} // namespace espalier::painting
