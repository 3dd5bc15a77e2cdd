#include "editor/canvas/scene/hit.h"

#include "qml/shared/tree/skill_facts.h"
#include "qml/shared/tree/skill_painter.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

namespace espalier::editor {
namespace {

using painting::TreeScene;

constexpr qreal linkReachPixels = 6;

qreal distanceTo(const QLineF& line, QPointF point)
{
    const QPointF step = line.p2() - line.p1();
    const qreal along =
        step.isNull() ? 0 : QPointF::dotProduct(point - line.p1(), step) / QPointF::dotProduct(step, step);
    // Rounded, so that links which share a stretch are equally near.
    return std::round(8 * QLineF(point, line.pointAt(std::clamp(along, 0.0, 1.0))).length()) / 8;
}

qreal distanceTo(const QPolygonF& path, QPointF point)
{
    qreal least = std::numeric_limits<qreal>::max();
    for (qsizetype i = 1; i < path.size(); ++i)
        least = std::min(least, distanceTo(QLineF(path[i - 1], path[i]), point));
    return least;
}

std::pair<qreal, qreal> distancesToEnds(const QPolygonF& path, QPointF point)
{
    return {QLineF(point, path.front()).length(), QLineF(point, path.back()).length()};
}

Hit hitOn(const TreeScene& treeScene, const picture::Arrow& arrow, QPointF point)
{
    const auto [toStart, toEnd] = distancesToEnds(treeScene.strokeOf(arrow).points, point);
    return {.part = toStart < toEnd ? Hit::Part::LinkStart : Hit::Part::LinkEnd,
            .link = linkOf(treeScene.tree(), arrow)};
}

Hit skillHitAt(const TreeScene& treeScene, QPointF point, qreal zoom)
{
    const qreal reach = (handlePixels + 2) / zoom;
    const qreal around = 2 * reach + painting::startRingGap + 8;
    for (const int index : treeScene.skillsIn(QRectF(point, point).adjusted(-around, -around, around, around))) {
        const std::string& id = treeScene.skill(index).id;
        if (showsPorts(zoom) && QLineF(point, portOf(treeScene, index, zoom)).length() <= reach)
            return {Hit::Part::Port, id};
        // A web shows no pin until its skill is selected, so a click there must not take it out.
        if (treeScene.skill(index).pin && !treeScene.isWeb() && !treeScene.isPartial() &&
            painting::detailAt(zoom) == painting::Detail::Everything &&
            QLineF(point, painting::SkillFacts::cornerOf({treeScene.centre(index), treeScene.outline(index)}, 1, 1))
                    .length() <= handlePixels)
            return {Hit::Part::Pin, id};
    }
    const int skill = painting::skillAt(treeScene, point, zoom);
    return skill == content::none ? Hit() : Hit{Hit::Part::Skill, treeScene.skill(skill).id};
}

Hit linkHitAt(const TreeScene& treeScene, QPointF point, qreal zoom, std::span<const edit::Link> selected)
{
    const picture::Tree& tree = treeScene.tree();
    const picture::Arrow* best = nullptr;
    std::tuple<qreal, bool, qreal> bestRank;
    const qreal reach = linkReachPixels / zoom;
    const auto consider = [&](const picture::Arrow& arrow) {
        const QPolygonF path = treeScene.strokeOf(arrow).points;
        const qreal distance = distanceTo(path, point);
        if (distance > reach)
            return;
        const bool isSelected = std::ranges::find(selected, linkOf(tree, arrow)) != selected.end();
        const std::tuple rank(distance, !isSelected, distancesToEnds(path, point).second);
        if (!best || rank < bestRank) {
            best = &arrow;
            bestRank = rank;
        }
    };
    // A link reaches beyond its path to meet a small frame.
    const qreal around = reach + painting::Ink::reach;
    for (const int arrow :
         tree.arrowsIn(treeScene.toSubGrid(QRectF(point, point).adjusted(-around, -around, around, around))))
        consider(tree.arrows[arrow]);
    std::ranges::for_each(tree.brokenArrows, consider);
    return best ? hitOn(treeScene, *best, point) : Hit();
}

} // namespace

bool showsPorts(qreal zoom)
{
    return painting::detailAt(zoom) >= painting::Detail::IconAndName;
}

QPointF portOf(const TreeScene& treeScene, int skill, qreal zoom)
{
    // Where the children are, unless the name is there.
    QPointF way = treeScene.growth();
    const painting::Caption* caption = treeScene.caption(skill, painting::detailAt(zoom));
    if (caption && QPointF::dotProduct(caption->offset, way) > 0)
        way = QPointF(caption->offset.x() > 0 ? -1 : 1, 0);
    const auto [centre, outline] = treeScene.reachOf(skill);
    return centre + outline.edgeTowards(way) + way * (handlePixels - 2) / zoom;
}

edit::Link linkOf(const picture::Tree& tree, const picture::Arrow& arrow)
{
    return {tree.ids[arrow.from], tree.ids[arrow.to], tree.writtenKindOf(arrow)};
}

bool isSameLink(const edit::Link& one, const edit::Link& other)
{
    return one == other || (isTwoWay(one.kind) && one == edit::Link{other.child, other.parent, other.kind});
}

const picture::Arrow* arrowOf(const TreeScene& treeScene, const edit::Link& link)
{
    const int from = treeScene.indexOf(link.parent);
    const int to = treeScene.indexOf(link.child);
    for (const auto* arrows : {&treeScene.tree().arrows, &treeScene.tree().brokenArrows}) {
        const auto found = std::ranges::find_if(*arrows, [&](const picture::Arrow& arrow) {
            return (arrow.from == from && arrow.to == to) ||
                   (isTwoWay(arrow.kind) && arrow.from == to && arrow.to == from);
        });
        if (found != arrows->end())
            return &*found;
    }
    return nullptr;
}

Hit hitAt(const TreeScene& treeScene, QPointF point, qreal zoom, std::span<const edit::Link> selected)
{
    if (const picture::Arrow* arrow = selected.size() == 1 ? arrowOf(treeScene, selected.front()) : nullptr) {
        const auto [toStart, toEnd] = distancesToEnds(treeScene.strokeOf(*arrow).points, point);
        if (std::min(toStart, toEnd) <= handlePixels / zoom)
            return hitOn(treeScene, *arrow, point);
    }
    Hit hit = skillHitAt(treeScene, point, zoom);
    if (hit.part != Hit::Part::Nothing || painting::detailAt(zoom) < painting::Detail::Name)
        return hit;
    return linkHitAt(treeScene, point, zoom, selected);
}

} // namespace espalier::editor
