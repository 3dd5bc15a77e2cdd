#include "qml/bridge/skilltree/menu_geometry.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <ranges>

namespace espalier::qml {
namespace {

constexpr qreal sideMargin = 22;
constexpr qreal topMargin = 16;
constexpr qreal nameRoom = 22;
constexpr qreal rankRoom = 6;
constexpr qreal tierRoom = 22;
constexpr qreal smallestUnit = 3;
constexpr qreal smallestUnitWithNames = 3.75;
constexpr qreal largestUnit = 7;

} // namespace

MenuGeometry::MenuGeometry(std::shared_ptr<const picture::Tree> tree, bool hasTiers) : m_tree(std::move(tree))
{
    std::optional<picture::Box> bounds;
    const auto include = [&bounds](const picture::Box& box) { bounds = bounds.value_or(box).united(box); };
    for (const picture::Point at : m_tree->topLefts)
        include({at, {at.x + picture::skillSide - 1, at.y + picture::skillSide - 1}});
    std::ranges::for_each(m_tree->arrowBounds, include);
    if (bounds)
        m_bounds.setCoords(bounds->topLeft.x, bounds->topLeft.y, bounds->bottomRight.x, bounds->bottomRight.y);
    if (hasTiers)
        std::ranges::transform(m_tree->bands, std::back_inserter(m_bandTops), &picture::Band::begin);
}

void MenuGeometry::fitTo(qreal width)
{
    // In steps that keep a tile a whole, even number of pixels.
    const qreal fitting = std::floor(4 * (width - 2 * sideMargin) / std::max(1, m_bounds.width())) / 4;
    m_unit = std::clamp(fitting, smallestUnit, largestUnit);
    m_width = std::max(width, m_bounds.width() * m_unit + 2 * sideMargin);
}

bool MenuGeometry::hasRoomForNames() const
{
    return m_unit >= smallestUnitWithNames;
}

QSizeF MenuGeometry::size() const
{
    return {m_width, yInPixels(m_bounds.bottom() + 2) + topMargin};
}

qreal MenuGeometry::yInPixels(int y) const
{
    const std::span<const int> rowTops = m_tree->grid ? m_tree->grid->rowOffsets : std::span<const int>();
    const auto namesAbove = std::ranges::lower_bound(rowTops, y - picture::skillSide) - rowTops.begin();
    const auto tiersAbove = std::ranges::upper_bound(m_bandTops, y) - m_bandTops.begin();
    return std::round(topMargin + (y - m_bounds.top()) * m_unit +
                      static_cast<qreal>(namesAbove) * (hasRoomForNames() ? nameRoom : rankRoom) +
                      static_cast<qreal>(tiersAbove) * tierRoom);
}

qreal MenuGeometry::xInPixels(int x) const
{
    const qreal left = (m_width - m_bounds.width() * m_unit) / 2;
    return std::round(left + (x - m_bounds.left()) * m_unit);
}

int MenuGeometry::toSubGrid(qreal y) const
{
    const auto rows = std::views::iota(m_bounds.top(), m_bounds.top() + m_bounds.height() + 1);
    return *std::ranges::partition_point(rows, [&](int row) { return yInPixels(row) < y; });
}

QRectF MenuGeometry::tile(int skill) const
{
    return {toPixels(m_tree->topLefts[skill]), QSizeF(tileSide(), tileSide())};
}

painting::Stroke MenuGeometry::stroke(int arrow) const
{
    const LinkKind kind = m_tree->arrows[arrow].kind;
    painting::Stroke stroke{.kind = kind, .isMarked = kind == LinkKind::RequiresAny};
    stroke.points.reserve(std::ssize(m_tree->arrows[arrow].points));
    for (const picture::Point point : m_tree->arrows[arrow].points)
        stroke.points.append(toPixels(point));
    return stroke;
}

qreal MenuGeometry::topOfBand(int band) const
{
    return yInPixels(m_bandTops[band]) - tierRoom - 5;
}

std::vector<int> MenuGeometry::skillsIn(const QRectF& area) const
{
    const int top = toSubGrid(area.top() - tileSide() - 1);
    const int bottom = toSubGrid(area.bottom());
    const std::vector<picture::Point>& topLefts = m_tree->topLefts;
    std::vector<int> found;
    for (int skill = 0; skill < m_tree->skillCount(); ++skill) {
        if (topLefts[skill].y >= top && topLefts[skill].y <= bottom && tile(skill).intersects(area))
            found.push_back(skill);
    }
    std::ranges::sort(found, {}, [&](int skill) { return std::pair(topLefts[skill].y, topLefts[skill].x); });
    return found;
}

std::vector<int> MenuGeometry::arrowsIn(const QRectF& area) const
{
    const int top = toSubGrid(area.top()) - 1;
    const int bottom = toSubGrid(area.bottom());
    std::vector<int> found;
    for (int arrow = 0; arrow < std::ssize(m_tree->arrows); ++arrow) {
        const auto [first, last] = m_tree->arrowBounds[arrow];
        if (last.y >= top && first.y <= bottom && xInPixels(last.x) >= area.left() &&
            xInPixels(first.x) <= area.right())
            found.push_back(arrow);
    }
    return found;
}

} // namespace espalier::qml
