#include "tests/support/layout_rules.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <numeric>
#include <ranges>
#include <set>
#include <tuple>

namespace espalier::test {
namespace {

using layout::Arrow;
using layout::Point;
using layout::skillSide;

int signOf(int number)
{
    return (number > 0) - (number < 0);
}

/// Every sub-grid point that a path passes.
std::vector<Point> pointsAlong(const std::vector<Point>& path)
{
    std::vector<Point> points{path.front()};
    for (const Point corner : path) {
        while (points.back() != corner)
            points.push_back({points.back().x + signOf(corner.x - points.back().x),
                              points.back().y + signOf(corner.y - points.back().y)});
    }
    return points;
}

bool isSlant(const Arrow& arrow)
{
    return arrow.points.size() == 2 && arrow.points.front().x != arrow.points.back().x;
}

/// Whether two lines cross, away from the ends of both.
bool cross(Point a, Point b, Point c, Point d)
{
    const auto sideOf = [](Point from, Point to, Point point) {
        const std::int64_t area =
            std::int64_t{to.x - from.x} * (point.y - from.y) - std::int64_t{to.y - from.y} * (point.x - from.x);
        return (area > 0) - (area < 0);
    };
    return sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0;
}

int countCrossingsOfSlants(const std::vector<Arrow>& arrows)
{
    int count = 0;
    for (const Arrow& slant : arrows | std::views::filter(isSlant)) {
        for (const Arrow& other : arrows) {
            for (int at = 1; at < std::ssize(other.points) && (!isSlant(other) || &other < &slant); ++at)
                count += cross(slant.points[0], slant.points[1], other.points[at - 1], other.points[at]);
        }
    }
    return count;
}

/// The drawing as it would be if it grew down.
layout::Drawing turnedDown(layout::Drawing drawing)
{
    const Direction direction = drawing.grid->direction;
    if (isSideways(direction))
        std::swap(drawing.width, drawing.height);
    const auto along = [&](int start, int length) {
        return direction == Direction::Up || direction == Direction::Left ? drawing.height - start - length : start;
    };
    const auto turned = [&](Point point, int side) {
        return isSideways(direction) ? Point{point.y, along(point.x, side)} : Point{point.x, along(point.y, side)};
    };
    for (Point& corner : drawing.topLefts)
        corner = turned(corner, skillSide);
    for (Arrow& arrow : drawing.arrows) {
        for (Point& point : arrow.points)
            point = turned(point, 0);
    }
    for (int& offset : drawing.grid->rowOffsets)
        offset = along(offset, skillSide);
    for (layout::Band& band : drawing.bands) {
        const int length = band.end - band.begin;
        band.begin = along(band.begin, length);
        band.end = band.begin + length;
    }
    drawing.grid->direction = Direction::Down;
    return drawing;
}

class LayoutJudge {
public:
    LayoutJudge(const layout::Graph& graph, const layout::Arrangement& arrangement, const layout::Drawing& drawing)
        : m_graph(graph), m_places(arrangement.places), m_drawing(turnedDown(drawing)),
          m_count(static_cast<int>(graph.skills.size()))
    {
    }

    std::vector<std::string> faults()
    {
        checkLinks();
        checkGrid();
        if (!m_faults.empty())
            return m_faults;
        checkDepthsAndTiers();
        checkPins();
        checkArrows();
        if (m_faults.empty())
            checkInk();
        return m_faults;
    }

private:
    void require(bool holds, const char* rule, int a, int b = 0)
    {
        if (!holds)
            m_faults.push_back(std::string(rule) + ": " + std::to_string(a) + ", " + std::to_string(b));
    }

    Point cornerOf(int skill) const
    {
        return {m_drawing.grid->slotOffsets[m_places[skill].slot], m_drawing.grid->rowOffsets[m_places[skill].row]};
    }

    void checkLinks()
    {
        std::multiset<std::tuple<int, int, LinkKind>> drawn;
        std::multiset<std::tuple<int, int, LinkKind>> given;
        std::vector<std::vector<int>> children(m_count);
        for (const Arrow& arrow : m_drawing.arrows) {
            drawn.emplace(arrow.from, arrow.to, arrow.kind);
            children[arrow.from].push_back(arrow.to);
            require(m_places[arrow.from].row < m_places[arrow.to].row, "order", arrow.from, arrow.to);
        }
        for (const Arrow& arrow : m_drawing.brokenArrows) {
            drawn.emplace(arrow.from, arrow.to, arrow.kind);
            std::set<int> reached{arrow.to};
            for (std::vector<int> open{arrow.to}; !open.empty();) {
                const int skill = open.back();
                open.pop_back();
                std::ranges::copy_if(children[skill], std::back_inserter(open),
                                     [&](int child) { return reached.insert(child).second; });
            }
            require(reached.contains(arrow.from), "broken without a cycle", arrow.from, arrow.to);
        }
        for (const layout::Link& link : m_graph.links)
            given.emplace(link.from, link.to, link.kind);
        require(drawn == given, "complete", static_cast<int>(drawn.size()), static_cast<int>(given.size()));
    }

    void checkGrid()
    {
        const int slots = static_cast<int>(m_drawing.grid->slotOffsets.size());
        require(slots % 2 == 1 && (m_graph.slots == layout::Graph::autoSlots || slots == m_graph.slots), "slots",
                slots);
        for (int slot = 1; slot < slots; ++slot)
            require(m_drawing.grid->slotOffsets[slot] - m_drawing.grid->slotOffsets[slot - 1] >= skillSide, "grid",
                    slot);
        for (int row = 1; row < std::ssize(m_drawing.grid->rowOffsets); ++row)
            require(m_drawing.grid->rowOffsets[row] - m_drawing.grid->rowOffsets[row - 1] >= 2 * skillSide, "empty row",
                    row);
        std::vector<layout::GridPosition> places = m_places;
        std::ranges::sort(places);
        layout::GridPosition before{-1, 0};
        for (const layout::GridPosition place : places) {
            require(place.slot >= 0 && place.slot < slots && place.row >= 0, "slot", place.row, place.slot);
            require(place.row != before.row || place.slot - before.slot >= 2, "spacing", place.row, place.slot);
            before = place;
        }
    }

    void checkDepthsAndTiers()
    {
        std::vector<Arrow> arrows = m_drawing.arrows;
        std::ranges::sort(arrows, {}, [&](const Arrow& arrow) { return m_places[arrow.from].row; });
        std::vector<int> depths(m_count);
        std::vector<int> tiers;
        std::ranges::transform(m_graph.skills, std::back_inserter(tiers), &layout::Skill::tier);
        std::vector<int> leaders(m_count);
        std::iota(leaders.begin(), leaders.end(), 0);
        const auto treeOf = [&](int skill) {
            while (leaders[skill] != skill)
                skill = leaders[skill] = leaders[leaders[skill]];
            return skill;
        };
        for (const Arrow& arrow : arrows) {
            depths[arrow.to] = std::max(depths[arrow.to], depths[arrow.from] + 1);
            tiers[arrow.to] = std::max(tiers[arrow.to], tiers[arrow.from]);
            leaders[treeOf(arrow.to)] = treeOf(arrow.from);
        }
        require(depths == m_drawing.depths, "depth", 0);
        for (int tier = 0; tier < m_graph.tierCount; ++tier) {
            const auto band = std::ranges::find(m_drawing.bands, tier, &layout::Band::tier);
            require(band != m_drawing.bands.end() && band->begin >= 0 && band->begin + skillSide <= band->end &&
                        band->end <= m_drawing.height,
                    "empty tier", tier);
        }

        std::map<std::tuple<int, int, int>, std::multiset<int>> rowsByDepth;
        for (int skill = 0; skill < m_count; ++skill) {
            rowsByDepth[{treeOf(skill), tiers[skill], depths[skill]}].insert(m_places[skill].row);
            const auto band = std::ranges::find(m_drawing.bands, tiers[skill], &layout::Band::tier);
            const int top = cornerOf(skill).y;
            require(m_drawing.topLefts[skill] == cornerOf(skill), "corner", skill);
            require(band != m_drawing.bands.end() && band->begin <= top && top + skillSide <= band->end, "tier", skill);
        }
        for (int at = 1; at < std::ssize(m_drawing.bands); ++at) {
            const layout::Band& above = m_drawing.bands[at - 1];
            require(above.tier < m_drawing.bands[at].tier && above.end < m_drawing.bands[at].begin, "tier", at);
        }
        if (!m_graph.compact)
            checkDepthRows(rowsByDepth);
    }

    void checkDepthRows(const std::map<std::tuple<int, int, int>, std::multiset<int>>& rowsByDepth)
    {
        const std::size_t capacity = (m_drawing.grid->slotOffsets.size() + 1) / 2;
        std::pair above{-1, 0};
        for (const auto& [key, rows] : rowsByDepth) {
            const auto [tree, tier, depth] = key;
            require(std::set(rows.begin(), rows.end()).size() == (rows.size() + capacity - 1) / capacity, "overflow",
                    tree, depth);
            require(tree != above.first || *rows.begin() > above.second, "band", tree, depth);
            above = {tree, *rows.rbegin()};
        }
    }

    void checkPins()
    {
        std::vector<layout::Skill> skills = m_graph.skills;
        for (const layout::PinConflict& conflict : layout::pinConflicts(m_graph))
            skills[conflict.skill].pin = conflict.nearest;
        int lastPinnedRow = -1;
        std::set<int> rows;
        for (int skill = 0; skill < m_count; ++skill) {
            rows.insert(m_places[skill].row);
            if (const std::optional<layout::Pin>& pin = skills[skill].pin) {
                require(m_places[skill] == layout::GridPosition{pin->row.value_or(m_places[skill].row), pin->slot},
                        "pin", skill);
                lastPinnedRow = std::max(lastPinnedRow, pin->row.value_or(-1));
            }
        }
        for (int row = lastPinnedRow + 1; row < std::ssize(m_drawing.grid->rowOffsets); ++row)
            require(rows.contains(row), "unused row", row);
    }

    void checkArrows()
    {
        std::map<int, std::set<int>> leftsByTop;
        for (int skill = 0; skill < m_count; ++skill)
            leftsByTop[cornerOf(skill).y].insert(cornerOf(skill).x);
        const auto touchesSkill = [&](Point point) {
            const auto row = leftsByTop.lower_bound(point.y - skillSide);
            if (row == leftsByTop.end() || row->first > point.y)
                return false;
            const auto left = row->second.lower_bound(point.x - skillSide);
            return left != row->second.end() && *left <= point.x;
        };
        const auto isOnEdge = [](Point point, Point left) {
            return point.y == left.y && point.x > left.x && point.x < left.x + skillSide;
        };
        for (const Arrow& arrow : m_drawing.arrows) {
            const auto& [from, to, kind, path] = arrow;
            require(isOnEdge(path.front(), {cornerOf(from).x, cornerOf(from).y + skillSide}) &&
                        isOnEdge(path.back(), cornerOf(to)),
                    "ends", from, to);
            if (m_graph.lines == Lines::Straight && m_places[to].row == m_places[from].row + 1) {
                // Such a line stays between the two rows, and only a very shallow one comes close to a skill.
                constexpr int mostSlotsAlwaysStraight = 18;
                require(path.size() == 2 || std::abs(m_places[to].slot - m_places[from].slot) > mostSlotsAlwaysStraight,
                        "not straight", from, to);
                if (isSlant(arrow))
                    continue;
            }
            for (int at = 1; at < std::ssize(path); ++at) {
                const bool goesDown = path[at].x == path[at - 1].x && path[at].y > path[at - 1].y;
                const bool goesAcross = path[at].x != path[at - 1].x && path[at].y == path[at - 1].y;
                require(at % 2 == 1 ? goesDown : goesAcross, "shape", from, to);
                require(path[at].x >= 0 && path[at].x <= m_drawing.width, "width", from, to);
            }
            const std::vector<Point> points = pointsAlong(path);
            require(std::none_of(points.begin() + 1, points.end() - 1, touchesSkill), "obstacle", from, to);
        }
    }

    /// Follows the ink from each parent, down or sideways, turning wherever any link turns.
    void checkInk()
    {
        std::map<std::tuple<int, int, bool>, int> spots; // a point, and whether the ink there runs down
        std::vector<std::set<int>> onward;
        const auto spotAt = [&](Point point, bool isDown) {
            const auto [spot, isNew] = spots.try_emplace({point.x, point.y, isDown}, static_cast<int>(spots.size()));
            onward.resize(spots.size());
            return spot->second;
        };
        std::map<int, std::set<int>> starts;
        std::map<int, int> childAt;
        std::set<std::pair<int, int>> links;
        for (const Arrow& arrow : m_drawing.arrows) {
            links.emplace(arrow.from, arrow.to);
            if (isSlant(arrow))
                continue;
            const std::vector<Point> points = pointsAlong(arrow.points);
            int here = spotAt(points.front(), true);
            starts[arrow.from].insert(here);
            for (int at = 1; at < std::ssize(points); ++at) {
                const bool isDown = points[at].y != points[at - 1].y;
                const int turned = spotAt(points[at - 1], isDown);
                const int there = spotAt(points[at], isDown);
                onward[here].insert(turned);
                onward[turned].insert({here, there});
                if (!isDown)
                    onward[there].insert(turned);
                here = there;
            }
            childAt[here] = arrow.to;
        }
        for (auto& [parent, seen] : starts) {
            for (std::vector<int> open(seen.begin(), seen.end()); !open.empty();) {
                const int spot = open.back();
                open.pop_back();
                if (const auto child = childAt.find(spot); child != childAt.end())
                    require(links.contains({parent, child->second}), "false join", parent, child->second);
                for (const int next : onward[spot]) {
                    if (seen.insert(next).second)
                        open.push_back(next);
                }
            }
        }
    }

    const layout::Graph& m_graph;
    const std::vector<layout::GridPosition>& m_places;
    layout::Drawing m_drawing;
    int m_count;
    std::vector<std::string> m_faults;
};

} // namespace

std::vector<std::string> layoutFaults(const layout::Graph& graph, const layout::Arrangement& arrangement,
                                      const layout::Drawing& drawing)
{
    return LayoutJudge(graph, arrangement, drawing).faults();
}

int countCrossings(const layout::Drawing& drawing)
{
    std::set<std::tuple<int, int, int>> levels;   // y, left, right
    std::set<std::tuple<int, int, int>> uprights; // x, top, bottom
    const std::vector<Arrow> arrows = turnedDown(drawing).arrows;
    for (const Arrow& arrow : arrows) {
        for (int at = 1; at < std::ssize(arrow.points); ++at) {
            const Point a = arrow.points[at - 1];
            const Point b = arrow.points[at];
            if (a.y == b.y)
                levels.emplace(a.y, std::min(a.x, b.x), std::max(a.x, b.x));
            else if (a.x == b.x)
                uprights.emplace(a.x, a.y, b.y);
        }
    }
    std::set<std::pair<int, int>> places;
    for (const auto& [x, top, bottom] : uprights) {
        for (auto level = levels.lower_bound({top + 1, 0, 0}); level != levels.end() && std::get<0>(*level) < bottom;
             ++level) {
            if (const auto [y, left, right] = *level; left < x && x < right)
                places.emplace(x, y);
        }
    }
    return static_cast<int>(places.size()) + countCrossingsOfSlants(arrows);
}

int countBends(const layout::Drawing& drawing)
{
    int bends = 0;
    for (const Arrow& arrow : drawing.arrows)
        bends += static_cast<int>(arrow.points.size()) - 2;
    return bends;
}

bool isMirrored(const layout::Drawing& drawing)
{
    const layout::Drawing down = turnedDown(drawing);
    const auto [leftmost, rightmost] = std::ranges::minmax(down.topLefts, {}, &Point::x);
    const auto shapesAbout = [&](int offset, int sign) {
        std::set<std::vector<std::pair<int, int>>> shapes;
        for (const Point corner : down.topLefts)
            shapes.insert({{offset + sign * (corner.x + skillSide / 2), corner.y}});
        for (const Arrow& arrow : down.arrows) {
            std::vector<std::pair<int, int>> path;
            path.reserve(arrow.points.size());
            for (const Point point : arrow.points)
                path.emplace_back(offset + sign * point.x, point.y);
            shapes.insert(std::move(path));
        }
        return shapes;
    };
    return shapesAbout(0, 1) == shapesAbout(leftmost.x + rightmost.x + skillSide, -1);
}

} // namespace espalier::test
