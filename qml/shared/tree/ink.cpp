#include "qml/shared/tree/ink.h"

#include "qml/shared/surface/surface.h"

#include <QPainterPath>

#include <algorithm>
#include <array>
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

/// Reduces a path to its ends and its bends. A slanted step becomes an elbow.
void keepBends(const QPolygonF& points, std::vector<QPointF>& bends)
{
    const auto append = [&bends](QPointF point) {
        const auto count = bends.size();
        if (count > 0 && bends.back().x() == point.x() && bends.back().y() == point.y())
            return;
        if (count > 1 && (bends[count - 2].x() == point.x() || bends[count - 2].y() == point.y()))
            bends.pop_back();
        bends.push_back(point);
    };
    bends.clear();
    for (const QPointF& point : points) {
        if (!bends.empty())
            append({bends.back().x(), point.y()});
        append(point);
    }
}

void addToLayer(Ink::Layer& layer, std::span<const QPointF> bends)
{
    qreal startRadius = 0;
    for (std::size_t i = 1; i < bends.size(); ++i) {
        const QPointF step = bends[i] - bends[i - 1];
        const QPoint way(signOf(step.x()), signOf(step.y()));
        qreal endRadius = 0;
        if (i + 1 < bends.size()) {
            const QPointF next = bends[i + 1] - bends[i];
            endRadius = std::min({cornerRadius, step.manhattanLength() / 2, next.manhattanLength() / 2});
            layer.corners.push_back(
                {bends[i].y(), bends[i].x(), signOf(next.x()) - way.x(), signOf(next.y()) - way.y(), endRadius});
        } else {
            endRadius = std::min(headLength, step.manhattanLength() - startRadius);
            layer.heads.push_back({bends[i].y(), bends[i].x(), way.x(), way.y()});
        }
        const QPointF from = bends[i - 1] + QPointF(way) * startRadius;
        const QPointF to = bends[i] - QPointF(way) * endRadius;
        if (way.y() == 0)
            layer.level.push_back({from.y(), std::min(from.x(), to.x()), std::max(from.x(), to.x())});
        else
            layer.upright.push_back({from.x(), std::min(from.y(), to.y()), std::max(from.y(), to.y())});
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

void keepDistinct(std::vector<Ink::Corner>& corners)
{
    std::sort(corners.begin(), corners.end());
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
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
    for (const Ink::Corner& head : sliceOf(layer.heads, &Ink::Corner::y, area.top(), area.bottom())) {
        if (head.x < area.left() || head.x > area.right())
            continue;
        const size_t key = stampKey(QLatin1String("head"), head.dx, head.dy, open, color.rgba(), width);
        surface.stamp(key, {head.x, head.y}, {-9, -9, 18, 18}, [&](QPainter& painter) {
            const QPointF back = QPointF(head.dx, head.dy) * -headLength;
            const QPointF side = QPointF(head.dy, head.dx) * (open ? headHalfWidth - 0.5 : headHalfWidth);
            painter.translate(bias, bias);
            painter.setPen(QPen(color, open ? 1.5 : 0.75, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.setBrush(open ? QBrush() : QBrush(color));
            painter.drawPolygon(QPolygonF({back + side, back * 0.1, back - side}));
        });
    }
}

} // namespace

Stroke strokeOf(const picture::Arrow& arrow, QSizeF unit)
{
    Stroke stroke{.anyOf = arrow.kind == LinkKind::RequiresAny};
    stroke.points.reserve(std::ssize(arrow.points));
    for (const picture::Point& point : arrow.points)
        stroke.points.emplace_back(point.x * unit.width(), point.y * unit.height());
    return stroke;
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
    for (Layer* layer : {&m_allOf, &m_anyOf}) {
        std::erase_if(layer->level,
                      [&](const Run& run) { return isOutside(run.begin, run.across, run.end, run.across); });
        std::erase_if(layer->upright,
                      [&](const Run& run) { return isOutside(run.across, run.begin, run.across, run.end); });
        for (std::vector<Corner>* corners : {&layer->corners, &layer->heads})
            std::erase_if(*corners, [&](const Corner& at) { return isOutside(at.x, at.y, at.x, at.y); });
    }
    sortAndMerge();
}

void Ink::add(std::span<const Stroke> strokes)
{
    std::vector<QPointF> bends;
    for (const Stroke& stroke : strokes) {
        keepBends(stroke.points, bends);
        addToLayer(stroke.anyOf ? m_anyOf : m_allOf, bends);
    }
}

void Ink::sortAndMerge()
{
    for (Layer* layer : {&m_allOf, &m_anyOf}) {
        mergeRuns(layer->level);
        mergeRuns(layer->upright);
        keepDistinct(layer->corners);
        keepDistinct(layer->heads);
    }
}

void Ink::paint(QPainter& painter, const QRectF& exposed, const InkStyle& style) const
{
    Surface surface(painter);
    const bool plain = surface.zoom() < plainInkZoom;
    const QRectF area = exposed.adjusted(-2 * cornerRadius, -2 * cornerRadius, 2 * cornerRadius, 2 * cornerRadius);
    const qreal overshoot = plain ? cornerRadius : 0;
    // Where the two kinds share a trunk, the solid line covers the dashed one.
    const std::array layers{&m_anyOf, &m_allOf};
    const std::array uprights{linesIn(m_anyOf, Qt::Vertical, area, overshoot),
                              linesIn(m_allOf, Qt::Vertical, area, overshoot)};
    std::vector<QLineF> allUprights;
    if (!plain) {
        allUprights = uprights[0];
        allUprights.insert(allUprights.end(), uprights[1].begin(), uprights[1].end());
    }

    for (std::size_t i = 0; i < layers.size(); ++i) {
        const bool anyOf = layers[i] == &m_anyOf;
        const QColor& color = anyOf ? style.anyOf : style.allOf;
        std::vector<QLineF> level = linesIn(*layers[i], Qt::Horizontal, area, overshoot);
        if (!plain) {
            const std::size_t mostGaps = surface.isVector()
                                             ? leastVectorGaps + vectorGapsPerLine * (level.size() + allUprights.size())
                                             : mostPixelGaps;
            level = brokenAtCrossings(level, allUprights, surface.snapped(style.width) / 2 + crossingGap, mostGaps);
            stampCorners(surface, *layers[i], area, color, style.width);
            stampHeads(surface, *layers[i], area, color, style.width, anyOf);
        }
        surface.lines(level, style.width, color, anyOf && !plain);
        surface.lines(uprights[i], style.width, color, anyOf && !plain);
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
        const std::array turns{sliceOf(m_allOf.corners, &Corner::y, y, y), sliceOf(m_anyOf.corners, &Corner::y, y, y)};
        const auto isJunction = [&turns](qreal x) {
            return std::ranges::binary_search(turns[0], x, {}, &Corner::x) ||
                   std::ranges::binary_search(turns[1], x, {}, &Corner::x);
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
    for (const Layer* layer : {&m_allOf, &m_anyOf}) {
        for (const Run& run : sliceOf(layer->upright, &Run::across, x - limit, x + limit)) {
            if (run.begin < bottom && run.end > top)
                limit = std::min(limit, std::abs(run.across - x));
        }
    }
    return limit;
}

} // namespace espalier::painting
