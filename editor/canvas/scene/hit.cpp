#include "editor/canvas/scene/hit.h"

#include "qml/shared/tree/skill_painter.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace espalier::editor {
namespace {

using painting::toScene;
using painting::TreeScene;

constexpr qreal linkReachPixels = 6;

qreal distanceTo(const picture::Arrow& arrow, QPointF point)
{
    qreal least = std::numeric_limits<qreal>::max();
    for (std::size_t i = 1; i < arrow.points.size(); ++i) {
        const QPointF a = toScene(arrow.points[i - 1]);
        const QPointF b = toScene(arrow.points[i]);
        const qreal across = std::max(std::min(a.x(), b.x()) - point.x(), point.x() - std::max(a.x(), b.x()));
        const qreal down = std::max(std::min(a.y(), b.y()) - point.y(), point.y() - std::max(a.y(), b.y()));
        least = std::min(least, std::max({0.0, across, down}));
    }
    return least;
}

std::pair<qreal, qreal> distancesToEnds(const picture::Arrow& arrow, QPointF point)
{
    return {QLineF(point, toScene(arrow.points.front())).length(),
            QLineF(point, toScene(arrow.points.back())).length()};
}

Hit hitOn(const picture::Tree& tree, const picture::Arrow& arrow, QPointF point)
{
    const auto [toStart, toEnd] = distancesToEnds(arrow, point);
    return {.part = toStart < toEnd ? Hit::Part::LinkStart : Hit::Part::LinkEnd, .link = linkOf(tree, arrow)};
}

Hit skillHitAt(const TreeScene& treeScene, QPointF point, qreal zoom)
{
    const qreal reach = (handlePixels + 2) / zoom;
    const std::vector<int> near = treeScene.skillsIn(QRectF(point, point).adjusted(-reach, -2 * reach, reach, reach));
    for (const int index : near) {
        const QRectF rect = treeScene.rect(index);
        const std::string& id = treeScene.skill(index).id;
        if (showsPorts(zoom) && QLineF(point, portOf(rect, zoom)).length() <= reach)
            return {Hit::Part::Port, id};
        if (treeScene.skill(index).pin && painting::detailAt(zoom) == painting::Detail::Everything &&
            QLineF(point, rect.bottomRight()).length() <= handlePixels)
            return {Hit::Part::Pin, id};
    }
    const int card = painting::cardAt(treeScene, point, zoom);
    return card == content::none ? Hit() : Hit{Hit::Part::Skill, treeScene.skill(card).id};
}

Hit linkHitAt(const TreeScene& treeScene, QPointF point, qreal zoom, std::span<const edit::Link> selected)
{
    const picture::Tree& tree = treeScene.tree();
    const picture::Arrow* best = nullptr;
    std::tuple<qreal, bool, qreal> bestRank;
    const qreal reach = linkReachPixels / zoom;
    const auto consider = [&](const picture::Arrow& arrow) {
        const qreal distance = distanceTo(arrow, point);
        if (distance > reach)
            return;
        const bool isSelected = std::ranges::find(selected, linkOf(tree, arrow)) != selected.end();
        const std::tuple rank(distance, !isSelected, distancesToEnds(arrow, point).second);
        if (!best || rank < bestRank) {
            best = &arrow;
            bestRank = rank;
        }
    };
    for (const int arrow :
         tree.arrowsIn(painting::toSubGrid(QRectF(point, point).adjusted(-reach, -reach, reach, reach))))
        consider(tree.arrows[arrow]);
    std::ranges::for_each(tree.brokenArrows, consider);
    return best ? hitOn(tree, *best, point) : Hit();
}

} // namespace

bool showsPorts(qreal zoom)
{
    return painting::detailAt(zoom) >= painting::Detail::IconAndName;
}

QPointF portOf(const QRectF& skill, qreal zoom)
{
    return {skill.center().x(), skill.bottom() + (handlePixels - 2) / zoom};
}

edit::Link linkOf(const picture::Tree& tree, const picture::Arrow& arrow)
{
    return {tree.ids[arrow.from], tree.ids[arrow.to], arrow.kind};
}

const picture::Arrow* arrowOf(const TreeScene& treeScene, const edit::Link& link)
{
    const int from = treeScene.indexOf(link.parent);
    const int to = treeScene.indexOf(link.child);
    for (const auto* arrows : {&treeScene.tree().arrows, &treeScene.tree().brokenArrows}) {
        const auto found = std::ranges::find_if(
            *arrows, [&](const picture::Arrow& arrow) { return arrow.from == from && arrow.to == to; });
        if (found != arrows->end())
            return &*found;
    }
    return nullptr;
}

Hit hitAt(const TreeScene& treeScene, QPointF point, qreal zoom, std::span<const edit::Link> selected)
{
    if (const picture::Arrow* arrow = selected.size() == 1 ? arrowOf(treeScene, selected.front()) : nullptr) {
        const auto [toStart, toEnd] = distancesToEnds(*arrow, point);
        if (std::min(toStart, toEnd) <= handlePixels / zoom)
            return hitOn(treeScene.tree(), *arrow, point);
    }
    Hit hit = skillHitAt(treeScene, point, zoom);
    if (hit.part != Hit::Part::Nothing || painting::detailAt(zoom) < painting::Detail::Name)
        return hit;
    return linkHitAt(treeScene, point, zoom, selected);
}

} // namespace espalier::editor
