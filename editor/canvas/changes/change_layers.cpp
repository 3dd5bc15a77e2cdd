#include "editor/canvas/changes/change_layers.h"

#include "editor/canvas/canvas_view.h"
#include "editor/canvas/changes/change_signs.h"
#include "qml/shared/surface/surface.h"
#include "qml/shared/tree/detail.h"

#include <algorithm>

namespace espalier::editor {
namespace {

constexpr qreal changeRingGap = 7;

struct MarkedPath {
    QPolygonF points;
    diff::Change change = diff::Change::Added;
};

/// Calls `visit(centre, outline, change)` for each marked skill near the area, wherever a glide has it.
void forEachMarkedSkill(CanvasView& view, const QRectF& exposed, const auto& visit)
{
    const painting::TreeScene& treeScene = *view.treeScene();
    const ChangeMarks::Places& places = *view.changeMarks().places();
    const auto visitAt = [&](int skill, QPointF topLeft) {
        if (const std::optional<diff::Change>& change = places.skills[skill]) {
            const QPointF shift = topLeft - treeScene.rect(skill).topLeft();
            visit(treeScene.centre(skill) + shift, treeScene.reachOf(skill).outline.grown(changeRingGap), *change);
        }
    };
    if (const Glide* glide = view.tree().glide(); glide && glide->area().contains(exposed)) {
        for (const Glide::Mover& mover : glide->movers())
            visitAt(mover.skill, mover.at(view.tree().glidePart()));
        return;
    }
    const qreal around = painting::cardSize.width();
    for (const int skill : treeScene.skillsIn(exposed.adjusted(-around, -around, around, around)))
        visitAt(skill, treeScene.rect(skill).topLeft());
}

/// None while the links are on the move, or too small to tell apart; the skills at their ends are marked too.
std::vector<MarkedPath> markedPathsIn(CanvasView& view, const QRectF& exposed)
{
    if (view.tree().glide() || painting::detailAt(view.camera().zoom()) == painting::Detail::Block)
        return {};
    const painting::TreeScene& treeScene = *view.treeScene();
    const ChangeMarks::Places& places = *view.changeMarks().places();
    const picture::Box area = treeScene.toSubGrid(exposed);
    std::vector<MarkedPath> paths;
    for (const auto& [arrow, change] : places.arrows) {
        if (treeScene.tree().arrowBounds[arrow].intersects(area))
            paths.push_back({treeScene.strokeOf(treeScene.tree().arrows[arrow]).points, change});
    }
    for (const auto& [from, to] : places.removedLinks) {
        QPolygonF points{treeScene.centre(from), treeScene.centre(to)};
        if (!painting::clipped({points.front(), points.back()}, exposed))
            continue;
        painting::fitToFrames(points, treeScene.reachOf(from), treeScene.reachOf(to));
        paths.push_back({points, diff::Change::Removed});
    }
    return paths;
}

/// Past the middle, where a rank may be noted and a trunk is often shared.
QPointF signPlaceOn(const QPolygonF& points)
{
    QPainterPath path;
    path.addPolygon(points);
    return path.pointAtPercent(0.72);
}

} // namespace

void ChangeGlowLayer::paintScene(QPainter& painter, const painting::TreeScene& /*treeScene*/, const QRectF& exposed)
{
    if (!view().changeMarks().places())
        return;
    const painting::Theme& theme = view().theme();
    const auto glowOf = [&theme](diff::Change change) {
        return painting::mixed(changeColor(change, theme), theme.background, 0.6);
    };
    std::array<std::vector<painting::Stroke>, diff::allChanges.size()> strokes;
    std::vector<QLineF> removed;
    for (const auto& [points, change] : markedPathsIn(view(), exposed)) {
        if (change == diff::Change::Removed)
            removed.emplace_back(points.front(), points.back());
        else // as between neighbours, so that it has no head
            strokes[static_cast<std::size_t>(change)].push_back({points, LinkKind::Neighbour});
    }
    for (const diff::Change change : {diff::Change::Changed, diff::Change::Added}) {
        painting::Ink(strokes[static_cast<std::size_t>(change)], exposed)
            .paint(painter, exposed, {glowOf(change), glowOf(change), 10});
    }

    painting::Surface surface(painter);
    surface.slants(removed, 2.5, changeColor(diff::Change::Removed, theme), true);
    if (painting::detailAt(surface.zoom()) == painting::Detail::Block)
        return;
    forEachMarkedSkill(view(), exposed, [&](QPointF centre, const painting::Outline& ring, diff::Change change) {
        const QColor color = changeColor(change, theme);
        const size_t key = painting::stampKey(QLatin1String("change ring"), static_cast<int>(ring.frame),
                                              ring.size.width(), ring.size.height(), color.rgba());
        surface.stamp(key, centre, ring.bounds().adjusted(-3, -3, 3, 3), [&](QPainter& stamp) {
            stamp.setPen(QPen(color, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            stamp.setBrush(glowOf(change));
            stamp.drawPath(ring.path());
        });
    });
}

void ChangeSignLayer::paintScene(QPainter& painter, const painting::TreeScene& /*treeScene*/, const QRectF& exposed)
{
    if (!view().changeMarks().places())
        return;
    const painting::Theme& theme = view().theme();
    painting::Surface surface(painter);
    // Signs shrink less than the tree does, so that an overview shows where it differs.
    const bool isFar = painting::detailAt(surface.zoom()) == painting::Detail::Block;
    const qreal radius = std::max(10.0, 7.5 / surface.zoom());
    for (const auto& [points, change] : markedPathsIn(view(), exposed))
        paintChangeSign(surface, signPlaceOn(points), radius * 0.8, change, theme);
    forEachMarkedSkill(view(), exposed, [&](QPointF centre, const painting::Outline& ring, diff::Change change) {
        const QPointF corner = ring.edgeTowards({-ring.size.width(), -ring.size.height()});
        paintChangeSign(surface, isFar ? centre : centre + corner, radius, change, theme);
    });
}

} // namespace espalier::editor
