#include "tests/model/web/judge.h"

#include "model/layout/web/web.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace espalier::test {
namespace {

using layout::Link;
using layout::Point;

double distanceBetween(Point a, Point b)
{
    return std::hypot(a.x - b.x, a.y - b.y);
}

std::int64_t turnOf(Point a, Point b, Point c)
{
    return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

bool separates(Point a, Point b, Point c, Point d)
{
    const std::int64_t first = turnOf(a, b, c);
    const std::int64_t second = turnOf(a, b, d);
    return (first < 0 && second > 0) || (first > 0 && second < 0);
}

double distanceToLink(Point point, Point a, Point b)
{
    const auto isBehind = [&](Point end, Point other) {
        return std::int64_t{point.x - end.x} * (other.x - end.x) + std::int64_t{point.y - end.y} * (other.y - end.y) <=
               0;
    };
    if (isBehind(a, b) || isBehind(b, a))
        return std::min(distanceBetween(point, a), distanceBetween(point, b));
    return std::abs(static_cast<double>(turnOf(a, b, point))) / distanceBetween(a, b);
}

void measureSkills(const layout::Graph& graph, const std::vector<Point>& centres, WebMeasures& measures)
{
    double least = HUGE_VAL;
    for (std::size_t skill = 0; skill < centres.size(); ++skill) {
        const auto& pin = graph.skills[skill].centre;
        measures.strayPins += pin && *pin != centres[skill];
        for (std::size_t other = 0; other < skill; ++other) {
            const double distance = distanceBetween(centres[skill], centres[other]);
            least = std::min(least, distance);
            measures.crowded += distance < 1.5 * layout::skillSide && !(pin && graph.skills[other].centre);
        }
    }
    if (centres.size() < 2)
        return;
    const auto [left, right] = std::ranges::minmax(centres, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(centres, {}, &Point::y);
    measures.room =
        ((right.x - left.x) / least + 1) * ((bottom.y - top.y) / least + 1) / static_cast<double>(centres.size());
}

bool grazesAnySkill(const layout::Graph& graph, const std::vector<Point>& centres, const Link& link)
{
    const bool isPinned = graph.skills[link.from].centre && graph.skills[link.to].centre;
    for (int skill = 0; skill < std::ssize(centres); ++skill) {
        if (skill != link.from && skill != link.to && !(isPinned && graph.skills[skill].centre) &&
            distanceToLink(centres[skill], centres[link.from], centres[link.to]) < layout::skillSide / 2.0)
            return true;
    }
    return false;
}

} // namespace

std::vector<Point> centresOf(const layout::Arrangement& arrangement)
{
    std::vector<Point> centres(arrangement.places.size());
    std::ranges::transform(arrangement.places, centres.begin(), layout::web::centreAt);
    return centres;
}

WebMeasures measureWeb(const layout::Graph& graph, const std::vector<Point>& centres)
{
    WebMeasures measures;
    measureSkills(graph, centres, measures);
    double sum = 0;
    double sumOfSquares = 0;
    for (auto link = graph.links.begin(); link != graph.links.end(); ++link) {
        const Point a = centres[link->from];
        const Point b = centres[link->to];
        sum += distanceBetween(a, b);
        sumOfSquares += std::pow(distanceBetween(a, b), 2);
        measures.grazes += grazesAnySkill(graph, centres, *link);
        measures.crossings += static_cast<int>(std::count_if(graph.links.begin(), link, [&](const Link& other) {
            return separates(a, b, centres[other.from], centres[other.to]) &&
                   separates(centres[other.from], centres[other.to], a, b);
        }));
    }
    if (sum > 0)
        measures.unevenness =
            std::sqrt(std::max(0.0, sumOfSquares * static_cast<double>(graph.links.size()) / (sum * sum) - 1));
    return measures;
}

void addLeaf(layout::Graph& graph, layout::Arrangement& arrangement, int parent)
{
    graph.links.push_back({parent, static_cast<int>(graph.skills.size()), LinkKind::Neighbour});
    graph.skills.emplace_back();
    arrangement.places.emplace_back();
    arrangement.routes.emplace_back();
}

int countMoved(const layout::Arrangement& hint, const layout::Arrangement& after)
{
    int moved = 0;
    for (std::size_t skill = 0; skill < hint.places.size(); ++skill)
        moved += hint.places[skill].isKnown() && hint.places[skill] != after.places[skill];
    return moved;
}

} // namespace espalier::test
