#include "qml/shared/tree/link_strokes.h"

#include "model/content/links/link_graph.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace espalier::painting {
namespace {

QPointF unitOf(QPointF step)
{
    return step.isNull() ? step : step / QLineF({}, step).length();
}

/// Whether a slanted line from a port may aim at the centre instead, and still keep clear of the skills in its row.
bool isSteep(QPointF port, QPointF otherEnd, QPointF centre)
{
    return QPointF::dotProduct(unitOf(otherEnd - port), unitOf(port - centre)) > 0.2;
}

/// Lengthens or shortens the last step of a path. A step that would miss the frame turns towards it.
void fitLastStep(QPolygonF& path, const PlacedOutline& frame)
{
    if (frame.outline == Outline())
        return;
    const QPointF end = path.back() - frame.centre;
    const QPointF way = unitOf(path.back() - path[path.size() - 2]);
    const bool isBoxy = frame.outline.isCard() || frame.outline.frame == content::Frame::Square;
    QPointF inside = end - way * QPointF::dotProduct(end, way);
    if (way.x() != 0 && way.y() != 0) {
        path.back() = frame.centre + frame.outline.edgeTowards(end);
    } else if (frame.outline.gauge(inside) > (isBoxy ? 0.95 : 0.87)) {
        path.append(frame.centre + frame.outline.edgeTowards(end));
    } else {
        QPointF outside = inside - way * frame.outline.size.width();
        for (int halving = 0; halving < 12; ++halving) {
            const QPointF middle = (inside + outside) / 2;
            (frame.outline.contains(middle) ? inside : outside) = middle;
        }
        // Along the step alone, so that it stays exactly level or upright.
        path.back() += way * std::round(QPointF::dotProduct(inside - end, way));
    }
}

/// For a path of one step. An end at a centre goes to where the line leaves that frame.
void clipAtCentres(QPolygonF& path, const PlacedOutline& from, const PlacedOutline& to)
{
    const QPointF step = path.back() - path.front();
    const QPointF start = path.front() + (path.front() == from.centre ? from.outline.edgeTowards(step) : QPointF());
    const QPointF end = path.back() + (path.back() == to.centre ? to.outline.edgeTowards(-step) : QPointF());
    // Pinned frames may overlap.
    if (QPointF::dotProduct(end - start, step) > 0)
        path = {start, end};
}

} // namespace

LinkMarking::LinkMarking(const picture::Tree& tree)
{
    const auto allOf =
        std::ranges::count(tree.arrows, LinkKind::Requires, &picture::Arrow::kind) - std::ssize(tree.loneWaysIn);
    if (2 * allOf < std::ssize(tree.arrows))
        m_markedKind = LinkKind::Requires;
}

bool LinkMarking::marks(const content::Content& content, int child, LinkKind kind) const
{
    if (isTwoWay(kind) || content.links->clauseLinksOf(child).size() < 2)
        return false;
    if (kind == LinkKind::Requires)
        return m_markedKind == kind;
    const content::Clause clause = content.links->clauseOf(child, kind);
    return (clause.needed < clause.alternativeCount()) == (m_markedKind == kind);
}

void fitToFrames(QPolygonF& path, const PlacedOutline& from, const PlacedOutline& to)
{
    if (path.size() < 2)
        return;
    if (const QPointF step = path.back() - path.front(); path.size() == 2 && step.x() != 0 && step.y() != 0) {
        const QLineF ports(path.front(), path.back());
        if (!from.outline.isCard() && isSteep(ports.p1(), ports.p2(), from.centre))
            path.front() = from.centre;
        if (!to.outline.isCard() && isSteep(ports.p2(), ports.p1(), to.centre))
            path.back() = to.centre;
    }
    if (path.back() != to.centre)
        fitLastStep(path, to);
    if (path.front() != from.centre && from.outline != Outline()) {
        std::ranges::reverse(path);
        fitLastStep(path, from);
        std::ranges::reverse(path);
    }
    if (path.size() == 2 && (path.front() == from.centre || path.back() == to.centre))
        clipAtCentres(path, from, to);
}

} // namespace espalier::painting
