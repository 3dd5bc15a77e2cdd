#include "model/layout/support/a_star.h"
#include "model/layout/support/path.h"
#include "model/picture/picture.h"

#include <cstdlib>
#include <limits>
#include <map>

namespace espalier::picture {
namespace {

constexpr int dragMargin = skillSide / 2;

/// The lines that a dragged link may follow: those through its ends, and those around the skills near it.
class DragGrid {
public:
    DragGrid(std::span<const Point> topLefts, Point from, Point to) : m_xs{from.x, to.x}, m_ys{from.y, to.y}
    {
        const auto isNear = [](int at, int a, int b) {
            return at >= std::min(a, b) - 3 * skillSide && at <= std::max(a, b) + 2 * skillSide;
        };
        for (const auto [left, top] : topLefts) {
            if (!isNear(left, from.x, to.x) || !isNear(top, from.y, to.y))
                continue;
            m_lefts[top].push_back(left);
            m_xs.insert(m_xs.end(), {left - dragMargin, left + skillSide + dragMargin});
            m_ys.insert(m_ys.end(), {top - dragMargin, top + skillSide + dragMargin});
        }
        for (std::vector<int>* lines : {&m_xs, &m_ys}) {
            std::ranges::sort(*lines);
            lines->erase(std::ranges::unique(*lines).begin(), lines->end());
        }
        for (auto& [top, lefts] : m_lefts)
            std::ranges::sort(lefts);
    }

    int width() const { return static_cast<int>(m_xs.size()); }
    int size() const { return width() * static_cast<int>(m_ys.size()); }
    Point pointOf(int node) const { return {m_xs[node % width()], m_ys[node / width()]}; }
    int nodeAt(Point point) const
    {
        return static_cast<int>((std::ranges::lower_bound(m_ys, point.y) - m_ys.begin()) * width() +
                                (std::ranges::lower_bound(m_xs, point.x) - m_xs.begin()));
    }

    /// For a step between neighbouring nodes, which meets at most one row.
    bool isClear(Point a, Point b) const
    {
        const auto row = m_lefts.lower_bound(std::min(a.y, b.y) - skillSide);
        if (row == m_lefts.end() || row->first > std::max(a.y, b.y))
            return true;
        const auto left = std::ranges::lower_bound(row->second, std::min(a.x, b.x) - skillSide);
        return left == row->second.end() || *left > std::max(a.x, b.x);
    }

private:
    std::vector<int> m_xs;
    std::vector<int> m_ys;
    std::map<int, std::vector<int>> m_lefts; ///< of the skills, by their top
};

int manhattanDistance(Point a, Point b)
{
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

/// Each node has two search states, for being reached vertically and horizontally. One more state is the goal.
std::vector<Point> searchAround(std::span<const Point> topLefts, Point from, Point to)
{
    constexpr int bendCost = skillSide;

    const DragGrid grid(topLefts, from, to);
    const int goal = 2 * grid.size();
    layout::AStar star(goal + 1, std::numeric_limits<int>::max());
    const std::vector<int> states = star.search(2 * grid.nodeAt(from), goal, [&](int state) {
        const int node = state / 2;
        const Point here = grid.pointOf(node);
        if (here == to)
            star.offer(goal, 0, 0);
        for (const int next : {node + grid.width(), node - grid.width(), node + 1, node - 1}) {
            const int isAcross = next / grid.width() == node / grid.width();
            if (next < 0 || next >= grid.size() || (!isAcross && next % grid.width() != node % grid.width()))
                continue;
            if (const Point there = grid.pointOf(next); grid.isClear(here, there))
                star.offer(2 * next + isAcross, manhattanDistance(here, there) + (isAcross != state % 2) * bendCost,
                           manhattanDistance(there, to));
        }
    });
    std::vector<Point> points;
    for (const int state : states) {
        if (state != goal)
            points.push_back(grid.pointOf(state / 2));
    }
    return points;
}

std::optional<Point> topLeftUnder(std::span<const Point> topLefts, Point point)
{
    const auto found = std::ranges::find_if(topLefts, [&](Point topLeft) {
        return Box{topLeft, {topLeft.x + skillSide, topLeft.y + skillSide}}.intersects({point, point});
    });
    return found == topLefts.end() ? std::nullopt : std::optional(*found);
}

std::vector<Point> routeStraight(std::span<const Point> topLefts, int fromSkill, Point to)
{
    const auto centreOf = [](Point topLeft) { return Point{topLeft.x + skillSide / 2, topLeft.y + skillSide / 2}; };
    const std::optional<Point> target = topLeftUnder(topLefts, to);
    return {centreOf(topLefts[fromSkill]), target ? centreOf(*target) : to};
}

std::vector<Point> routeDownward(std::span<const Point> topLefts, int fromSkill, Point to)
{
    const Point corner = topLefts[fromSkill];
    const Point from{corner.x + dragMargin, corner.y + skillSide};
    Point approach = to;
    if (const std::optional<Point> target = topLeftUnder(topLefts, to)) {
        to = {target->x + dragMargin, target->y};
        approach = {to.x, to.y - dragMargin};
    }
    std::vector<Point> path{from};
    for (const Point point : searchAround(topLefts, {from.x, from.y + dragMargin}, approach))
        layout::extend(path, point);
    layout::extend(path, to);
    return path;
}

} // namespace

std::vector<Point> routeToPoint(const Tree& tree, int fromSkill, Point to)
{
    if (!tree.grid)
        return routeStraight(tree.topLefts, fromSkill, to);

    // The route is found in the tree as it would be if it grew downward.
    const Direction direction = tree.grid->direction;
    const int sense = direction == Direction::Up || direction == Direction::Left ? -1 : 1;
    const auto turnedDown = [&](Point at) {
        return isSideways(direction) ? Point{at.y, sense * at.x} : Point{at.x, sense * at.y};
    };
    std::vector<Point> topLefts = tree.topLefts;
    for (Point& corner : topLefts) {
        corner = turnedDown(corner);
        corner.y -= sense < 0 ? skillSide : 0;
    }
    std::vector<Point> path = routeDownward(topLefts, fromSkill, turnedDown(to));
    for (Point& at : path)
        at = isSideways(direction) ? Point{sense * at.y, at.x} : Point{at.x, sense * at.y};
    return path;
}

} // namespace espalier::picture
