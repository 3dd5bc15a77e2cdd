#pragma once

#include "model/base/link_kind.h"

#include <QColor>
#include <QLineF>
#include <QPolygonF>

#include <array>
#include <optional>
#include <span>
#include <vector>

class QPainter;

namespace espalier::painting {

/// One link's path, in the painter's coordinates. It ends in a head unless the link holds both ways.
struct Stroke {
    QPolygonF points;
    LinkKind kind = LinkKind::Requires;
    /// It is of the rarer kind in its tree. "Any of" is then dashed, with an open head, and "all of" is heavy.
    bool isMarked = false;
};

struct InkStyle {
    QColor plain;
    QColor marked;
    qreal width = 2;
};

/// The part of a line that lies in an area, if any does.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& area);

/// Links, ready to paint. A shared trunk is inked once, square corners are rounded, and a level line breaks where an
/// upright one crosses it, unless there are very many crossings. The cost of painting depends only on what is exposed.
class Ink {
public:
    Ink() = default;
    explicit Ink(std::span<const Stroke> strokes);
    /// Keeps only what painting `area` needs, which is much quicker where many arrows merely pass by.
    Ink(std::span<const Stroke> strokes, const QRectF& area);

    /// How far from its path an arrow affects the paint.
    static constexpr qreal reach = 32;

    void paint(QPainter& painter, const QRectF& exposed, const InkStyle& style) const;

    /// How far from `x` the nearest upright line passes between `top` and `bottom`; at most `limit`.
    qreal clearance(qreal x, qreal top, qreal bottom, qreal limit) const;

    /// A straight stretch: at `across` on one axis, from `begin` to `end` on the other.
    struct Run {
        qreal across = 0;
        qreal begin = 0;
        qreal end = 0;
    };

    /// A rounded corner, whose level arm points along `dx` and whose upright arm points along `dy`.
    struct Corner {
        qreal y = 0;
        qreal x = 0;
        int dx = 0;
        int dy = 0;
        qreal radius = 0;

        auto operator<=>(const Corner&) const = default;
    };

    struct Head {
        qreal y = 0;
        qreal x = 0;
        int degrees = 0; ///< the way that it points, anticlockwise from the right

        auto operator<=>(const Head&) const = default;
    };

    /// The ink of one style of line. All lists but the slants are sorted, and runs do not overlap.
    struct Layer {
        std::vector<Run> level;
        std::vector<Run> upright;
        std::vector<QLineF> slants;
        std::vector<Corner> corners;
        std::vector<Head> heads;
    };

private:
    void add(std::span<const Stroke> strokes);
    void sortAndMerge();
    /// `level` is in order from the top. Its lines stay whole if they cross more than `mostCrossings` times.
    std::vector<QLineF> brokenAtCrossings(std::span<const QLineF> level, std::span<const QLineF> upright, qreal gap,
                                          std::size_t mostCrossings) const;

    /// Where two share a trunk, the later covers the earlier.
    enum Line : std::uint8_t { Dashed, Plain, Heavy };

    std::array<Layer, 3> m_layers;
};

} // namespace espalier::painting
