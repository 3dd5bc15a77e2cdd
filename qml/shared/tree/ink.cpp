#include "qml/shared/tree/ink.h"

#include "qml/shared/surface/surface.h"

#include <QPainterPath>

#include <algorithm>
#include <array>
#include <cmath>
#include <queue>
#include <set>

namespace espalier::painting {
namespace {

constexpr qreal cornerRadius = 8;
constexpr qreal headLength = 7;
constexpr qreal headHalfWidth = 4.5;
constexpr qreal crossingGap = 2;
/// Below this zoom, corners, gaps, dashes and heads are too small to see.
constexpr qreal plainInkZoom = 0.28;
/// Crossings can grow with the square of the lines, so the gaps drawn at them are limited. Each makes an SVG larger,
/// so its limit is in proportion to the lines. The limit on pixels is more than a screen can show.
constexpr std::size_t vectorGapsPerLine = 16;
constexpr std::size_t leastVectorGaps = 2000;
constexpr std::size_t mostPixelGaps = 2'000'000;

int signOf(qreal number)
{
    return static_cast<int>(number > 0) - static_cast<int>(number < 0);
}

bool isSlanted(QPointF step)
{
    return step.x() != 0 && step.y() != 0;
}

/// Reduces a path to its ends and its bends.
void keepBends(const QPolygonF& points, std::vector<QPointF>& bends)
{
    bends.clear();
    for (const QPointF& point : points) {
        const auto count = bends.size();
        if (count > 0 && (point - bends.back()).manhattanLength() == 0)
            continue;
        if (count > 1 && !isSlanted(point - bends.back()) && !isSlanted(point - bends[count - 2]) &&
            !isSlanted(bends.back() - bends[count - 2]))
            bends.pop_back();
        bends.push_back(point);
    }
}

void addLine(Ink::Layer& layer, QPointF from, QPointF to)
{
    if (from.y() == to.y())
        layer.level.push_back({from.y(), std::min(from.x(), to.x()), std::max(from.x(), to.x())});
    else if (from.x() == to.x())
        layer.upright.push_back({from.x(), std::min(from.y(), to.y()), std::max(from.y(), to.y())});
    else
        layer.slants.emplace_back(from, to);
}

void addToLayer(Ink::Layer& layer, std::span<const QPointF> bends, bool hasHead)
{
    qreal startRadius = 0;
    for (std::size_t i = 1; i < bends.size(); ++i) {
        const QPointF step = bends[i] - bends[i - 1];
        const qreal length = isSlanted(step) ? std::hypot(step.x(), step.y()) : step.manhattanLength();
        const QPointF way = step / length;
        qreal endRadius = 0;
        if (i + 1 < bends.size()) {
            if (const QPointF next = bends[i + 1] - bends[i]; !isSlanted(step) && !isSlanted(next)) {
                endRadius = std::min({cornerRadius, length / 2, next.manhattanLength() / 2});
                layer.corners.push_back({bends[i].y(), bends[i].x(), signOf(next.x()) - signOf(step.x()),
                                         signOf(next.y()) - signOf(step.y()), endRadius});
            }
        } else if (hasHead) {
            endRadius = std::min(headLength, length - startRadius);
            layer.heads.push_back({bends[i].y(), bends[i].x(), 3 * qRound(QLineF({}, step).angle() / 3)});
        }
        addLine(layer, bends[i - 1] + way * startRadius, bends[i] - way * endRadius);
        startRadius = endRadius;
    }
}

void mergeRuns(std::vector<Ink::Run>& runs)
{
    std::ranges::sort(runs, [](const Ink::Run& a, const Ink::Run& b) {
        return a.across != b.across ? a.across < b.across : a.begin < b.begin;
    });
    std::size_t kept = 0;
    for (const Ink::Run& run : runs) {
        if (kept > 0 && runs[kept - 1].across == run.across && run.begin <= runs[kept - 1].end)
            runs[kept - 1].end = std::max(runs[kept - 1].end, run.end);
        else
            runs[kept++] = run;
    }
    runs.resize(kept);
}

template <typename T>
void keepDistinct(std::vector<T>& items)
{
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// The part of a sorted list in which a member lies between two values.
template <typename T>
std::span<const T> sliceOf(const std::vector<T>& sorted, qreal T::* member, qreal low, qreal high)
{
    return {std::ranges::lower_bound(sorted, low, {}, member), std::ranges::upper_bound(sorted, high, {}, member)};
}

std::vector<QLineF> linesIn(const Ink::Layer& layer, Qt::Orientation way, const QRectF& area, qreal overshoot)
{
    const bool isLevel = way == Qt::Horizontal;
    const QRectF box = isLevel ? area : QRectF(area.y(), area.x(), area.height(), area.width());
    std::vector<QLineF> lines;
    for (const Ink::Run& run :
         sliceOf(isLevel ? layer.level : layer.upright, &Ink::Run::across, box.top(), box.bottom())) {
        const qreal begin = std::max(run.begin - overshoot, box.left());
        if (const qreal end = std::min(run.end + overshoot, box.right()); begin < end)
            lines.push_back(isLevel ? QLineF(begin, run.across, end, run.across)
                                    : QLineF(run.across, begin, run.across, end));
    }
    return lines;
}

/// Those that reach far beyond the area are cut, by whole dashes so that these stay in place.
std::vector<QLineF> slantsIn(const Ink::Layer& layer, const QRectF& area)
{
    constexpr qreal longestUncut = 1000;
    std::vector<QLineF> lines;
    for (const QLineF& line : layer.slants) {
        const std::optional<QLineF> seen = clipped(line, area);
        if (!seen)
            continue;
        if ((line.p2() - line.p1()).manhattanLength() <= longestUncut) {
            lines.push_back(line);
            continue;
        }
        const qreal hiddenDashes = std::floor(QLineF(line.p1(), seen->p1()).length() / Surface::dashPeriod);
        lines.emplace_back(line.pointAt(hiddenDashes * Surface::dashPeriod / line.length()), seen->p2());
    }
    return lines;
}

/// A sweep line that moves down, and knows which upright lines it crosses.
class UprightSweep {
public:
    explicit UprightSweep(std::span<const QLineF> lines) : m_waiting(lines.begin(), lines.end())
    {
        std::ranges::sort(m_waiting, std::greater(), &QLineF::y1);
    }

    /// The x of each. `y` must not decrease between calls.
    const std::multiset<qreal>& passing(qreal y)
    {
        for (; !m_waiting.empty() && m_waiting.back().y1() < y; m_waiting.pop_back()) {
            m_ends.emplace(m_waiting.back().y2(), m_waiting.back().x1());
            m_passing.insert(m_waiting.back().x1());
        }
        for (; !m_ends.empty() && m_ends.top().first <= y; m_ends.pop())
            m_passing.erase(m_passing.find(m_ends.top().second));
        return m_passing;
    }

private:
    using End = std::pair<qreal, qreal>; ///< its y and x

    std::vector<QLineF> m_waiting;
    std::priority_queue<End, std::vector<End>, std::greater<>> m_ends;
    std::multiset<qreal> m_passing;
};

void stampCorners(Surface& surface, const Ink::Layer& layer, const QRectF& area, const QColor& color, qreal width)
{
    const qreal bias = surface.biasOf(width);
    const qreal overlap = 0.5 / surface.scale();
    for (const Ink::Corner& corner : sliceOf(layer.corners, &Ink::Corner::y, area.top(), area.bottom())) {
        if (corner.x < area.left() || corner.x > area.right())
            continue;
        const qreal radius = qRound(corner.radius * 2) / 2.0;
        const QPointF level(corner.dx, 0);
        const QPointF upright(0, corner.dy);
        const QRectF bounds = QRectF(QPointF(), (level + upright) * radius).normalized();
        const size_t key = stampKey(QLatin1String("corner"), corner.dx, corner.dy, radius, color.rgba(), width);
        surface.stamp(key, {corner.x, corner.y}, bounds.adjusted(-width, -width, width, width), [&](QPainter& painter) {
            QPainterPath arc(level * (radius + overlap));
            arc.cubicTo(level * radius * 0.45, upright * radius * 0.45, upright * (radius + overlap));
            painter.strokePath(arc.translated(bias, bias),
                               QPen(color, surface.snapped(width), Qt::SolidLine, Qt::FlatCap));
        });
    }
}

void stampHeads(Surface& surface, const Ink::Layer& layer, const QRectF& area, const QColor& color, qreal width,
                bool open)
{
    const qreal bias = surface.biasOf(width);
    const qreal growth = open ? 1 : std::clamp(width / 2, 1.0, 1.8);
    const qreal halfWidth = open ? headHalfWidth - 0.5 : headHalfWidth * std::sqrt(growth);
    const qreal length = headLength * growth;
    for (const Ink::Head& head : sliceOf(layer.heads, &Ink::Head::y, area.top(), area.bottom())) {
        if (head.x < area.left() || head.x > area.right())
            continue;
        const size_t key = stampKey(QLatin1String("head"), head.degrees, open, color.rgba(), width);
        surface.stamp(key, {head.x, head.y}, {-15, -15, 30, 30}, [&](QPainter& painter) {
            painter.translate(bias, bias);
            painter.rotate(-head.degrees);
            painter.setPen(QPen(color, open ? 1.5 : 0.75, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.setBrush(open ? QBrush() : QBrush(color));
            painter.drawPolygon(QPolygonF({{-length, halfWidth}, {-0.7, 0}, {-length, -halfWidth}}));
        });
    }
}

} // namespace

// Liang and Barsky's way: each pair of edges narrows the range along the line.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& area)
{
    qreal enters = 0;
    qreal leaves = 1;
    const auto narrow = [&](qreal from, qreal step, qreal low, qreal high) {
        if (step == 0)
            return from >= low && from <= high;
        enters = std::max(enters, ((step > 0 ? low : high) - from) / step);
        leaves = std::min(leaves, ((step > 0 ? high : low) - from) / step);
        return enters <= leaves;
    };
    if (narrow(line.x1(), line.dx(), area.left(), area.right()) &&
        narrow(line.y1(), line.dy(), area.top(), area.bottom()))
        return QLineF(line.pointAt(enters), line.pointAt(leaves));
    return std::nullopt;
}

Ink::Ink(std::span<const Stroke> strokes)
{
    add(strokes);
    sortAndMerge();
}

Ink::Ink(std::span<const Stroke> strokes, const QRectF& area)
{
    add(strokes);
    const QRectF kept = area.adjusted(-reach, -reach, reach, reach);
    const auto isOutside = [&](qreal left, qreal top, qreal right, qreal bottom) {
        return bottom < kept.top() || top > kept.bottom() || right < kept.left() || left > kept.right();
    };
    for (Layer& layer : m_layers) {
        std::erase_if(layer.level,
                      [&](const Run& run) { return isOutside(run.begin, run.across, run.end, run.across); });
        std::erase_if(layer.upright,
                      [&](const Run& run) { return isOutside(run.across, run.begin, run.across, run.end); });
        std::erase_if(layer.slants, [&](const QLineF& line) { return !clipped(line, kept); });
        const auto isPointOutside = [&](const auto& at) { return isOutside(at.x, at.y, at.x, at.y); };
        std::erase_if(layer.corners, isPointOutside);
        std::erase_if(layer.heads, isPointOutside);
    }
    sortAndMerge();
}

void Ink::add(std::span<const Stroke> strokes)
{
    std::vector<QPointF> bends;
    for (const Stroke& stroke : strokes) {
        keepBends(stroke.points, bends);
        const Line marked = stroke.kind == LinkKind::Requires ? Heavy : Dashed;
        addToLayer(m_layers[stroke.isMarked ? marked : Plain], bends, !isTwoWay(stroke.kind));
    }
}

void Ink::sortAndMerge()
{
    for (Layer& layer : m_layers) {
        mergeRuns(layer.level);
        mergeRuns(layer.upright);
        keepDistinct(layer.corners);
        keepDistinct(layer.heads);
    }
}

void Ink::paint(QPainter& painter, const QRectF& exposed, const InkStyle& style) const
{
    Surface surface(painter);
    const bool plain = surface.zoom() < plainInkZoom;
    const QRectF area = exposed.adjusted(-2 * cornerRadius, -2 * cornerRadius, 2 * cornerRadius, 2 * cornerRadius);
    const qreal overshoot = plain ? cornerRadius : 0;
    std::array<std::vector<QLineF>, 3> uprights;
    std::vector<QLineF> allUprights;
    for (const Line line : {Dashed, Plain, Heavy}) {
        uprights[line] = linesIn(m_layers[line], Qt::Vertical, area, overshoot);
        if (!plain)
            allUprights.insert(allUprights.end(), uprights[line].begin(), uprights[line].end());
    }

    for (const Line line : {Dashed, Plain, Heavy}) {
        const Layer& layer = m_layers[line];
        const QColor& color = line == Plain ? style.plain : style.marked;
        const qreal width = line == Heavy ? style.width + 2 : style.width;
        const bool dashed = line == Dashed && !plain;
        std::vector<QLineF> level = linesIn(layer, Qt::Horizontal, area, overshoot);
        if (!plain) {
            const std::size_t mostGaps = surface.isVector()
                                             ? leastVectorGaps + vectorGapsPerLine * (level.size() + allUprights.size())
                                             : mostPixelGaps;
            level = brokenAtCrossings(level, allUprights, surface.snapped(style.width) / 2 + crossingGap, mostGaps);
            stampCorners(surface, layer, area, color, width);
            stampHeads(surface, layer, area, color, width, dashed);
        }
        surface.lines(level, width, color, dashed);
        surface.lines(uprights[line], width, color, dashed);
        surface.slants(slantsIn(layer, area), width, color, dashed);
    }
}

std::vector<QLineF> Ink::brokenAtCrossings(std::span<const QLineF> level, std::span<const QLineF> upright, qreal gap,
                                           std::size_t mostCrossings) const
{
    if (level.empty())
        return {};
    UprightSweep sweep(upright);
    std::size_t crossings = 0;
    std::vector<QLineF> pieces;
    for (const QLineF& line : level) {
        const qreal y = line.y1();
        std::array<std::span<const Corner>, 3> turns;
        std::ranges::transform(m_layers, turns.begin(),
                               [y](const Layer& layer) { return sliceOf(layer.corners, &Corner::y, y, y); });
        const auto isJunction = [&turns](qreal x) {
            return std::ranges::any_of(turns, [x](std::span<const Corner> corners) {
                return std::ranges::binary_search(corners, x, {}, &Corner::x);
            });
        };
        qreal begin = line.x1();
        const std::multiset<qreal>& passing = sweep.passing(y);
        for (auto x = passing.upper_bound(begin); x != passing.end() && *x < line.x2(); ++x) {
            if (isJunction(*x))
                continue;
            if (++crossings > mostCrossings)
                return {level.begin(), level.end()};
            if (begin < *x - gap)
                pieces.emplace_back(begin, y, *x - gap, y);
            begin = *x + gap;
        }
        if (begin < line.x2())
            pieces.emplace_back(begin, y, line.x2(), y);
    }
    return pieces;
}

qreal Ink::clearance(qreal x, qreal top, qreal bottom, qreal limit) const
{
    for (const Layer& layer : m_layers) {
        for (const Run& run : sliceOf(layer.upright, &Run::across, x - limit, x + limit)) {
            if (run.begin < bottom && run.end > top)
                limit = std::min(limit, std::abs(run.across - x));
        }
    }
    return limit;
}

} // namespace espalier::painting
