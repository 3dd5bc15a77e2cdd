#include "qml/bridge/menu_geometry.h"

#include <algorithm>
#include <cmath>
#include <numeric>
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

QRect dot(picture::Point point)
{
    return {point.x, point.y, 1, 1};
}

} // namespace

MenuGeometry::MenuGeometry(std::shared_ptr<const picture::Tree> tree, bool hasTiers)
    : m_tree(std::move(tree)), m_readingOrder(m_tree->skills.size())
{
    std::iota(m_readingOrder.begin(), m_readingOrder.end(), 0);
    std::ranges::sort(m_readingOrder, {}, [&](int skill) {
        const picture::Point corner = m_tree->skills[skill].topLeft;
        return std::pair(corner.y, corner.x);
    });
    for (const picture::PlacedSkill& skill : m_tree->skills)
        m_bounds |= QRect(skill.topLeft.x, skill.topLeft.y, picture::skillSide, picture::skillSide);
    for (const picture::Arrow& arrow : m_tree->arrows) {
        QRect& bounds = m_arrowBounds.emplace_back();
        for (const picture::Point point : arrow.points)
            bounds |= dot(point);
        m_bounds |= bounds;
    }
    if (hasTiers)
        std::ranges::transform(m_tree->bands, std::back_inserter(m_bandTops), &picture::Band::top);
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
    return {m_width, toPixels(m_bounds.bottom() + 2) + topMargin};
}

qreal MenuGeometry::toPixels(int y) const
{
    const auto namesAbove = std::ranges::lower_bound(m_tree->rowTops, y - picture::skillSide) - m_tree->rowTops.begin();
    const auto tiersAbove = std::ranges::upper_bound(m_bandTops, y) - m_bandTops.begin();
    return std::round(topMargin + (y - m_bounds.top()) * m_unit +
                      static_cast<qreal>(namesAbove) * (hasRoomForNames() ? nameRoom : rankRoom) +
                      static_cast<qreal>(tiersAbove) * tierRoom);
}

QPointF MenuGeometry::toPixels(picture::Point point) const
{
    const qreal left = (m_width - m_bounds.width() * m_unit) / 2;
    return {std::round(left + (point.x - m_bounds.left()) * m_unit), toPixels(point.y)};
}

int MenuGeometry::toSubGrid(qreal y) const
{
    const auto rows = std::views::iota(m_bounds.top(), m_bounds.top() + m_bounds.height() + 1);
    return *std::ranges::partition_point(rows, [&](int row) { return toPixels(row) < y; });
}

QRectF MenuGeometry::tile(int skill) const
{
    return {toPixels(m_tree->skills[skill].topLeft), QSizeF(tileSide(), tileSide())};
}

painting::Stroke MenuGeometry::stroke(int arrow) const
{
    painting::Stroke stroke{{}, m_tree->arrows[arrow].anyOf};
    for (const picture::Point point : m_tree->arrows[arrow].points)
        stroke.points.append(toPixels(point));
    return stroke;
}

qreal MenuGeometry::topOfBand(int band) const
{
    return toPixels(m_bandTops[band]) - tierRoom - 5;
}

std::vector<int> MenuGeometry::skillsIn(const QRectF& area) const
{
    auto skill =
        std::ranges::partition_point(m_readingOrder, [&](int each) { return tile(each).bottom() < area.top(); });
    std::vector<int> found;
    for (; skill != m_readingOrder.end() && tile(*skill).top() <= area.bottom(); ++skill) {
        if (tile(*skill).intersects(area))
            found.push_back(*skill);
    }
    return found;
}

std::vector<int> MenuGeometry::arrowsIn(const QRectF& area) const
{
    const int top = toSubGrid(area.top()) - 1;
    const int bottom = toSubGrid(area.bottom());
    std::vector<int> found;
    for (int arrow = 0; arrow < std::ssize(m_arrowBounds); ++arrow) {
        const QRect& bounds = m_arrowBounds[arrow];
        if (bounds.bottom() >= top && bounds.top() <= bottom && toPixels({bounds.right(), 0}).x() >= area.left() &&
            toPixels({bounds.left(), 0}).x() <= area.right())
            found.push_back(arrow);
    }
    return found;
}

} // namespace espalier::qml
