#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <span>

/// Plane geometry that gives the same bits on every machine: it uses only the operations that IEEE 754 rounds exactly,
/// and the library is compiled without contracting them.
namespace espalier::layout::web {

inline constexpr double pi = std::numbers::pi;
inline constexpr double infinity = std::numeric_limits<double>::infinity();

struct Vec {
    double x = 0;
    double y = 0;

    Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    Vec operator*(double factor) const { return {x * factor, y * factor}; }
    Vec operator/(double divisor) const { return *this * (1 / divisor); }
    Vec& operator+=(Vec other) { return *this = *this + other; }
    Vec& operator-=(Vec other) { return *this = *this - other; }
    bool operator==(const Vec&) const = default;
};

inline double squared(double value)
{
    return value * value;
}
inline double dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}
inline double cross(Vec a, Vec b)
{
    return a.x * b.y - a.y * b.x;
}
inline double squared(Vec vec)
{
    return dot(vec, vec);
}
inline double lengthOf(Vec vec)
{
    return std::sqrt(squared(vec));
}
inline Vec perpendicular(Vec vec)
{
    return {-vec.y, vec.x};
}
inline Vec mix(Vec from, Vec to, double fraction)
{
    return from + (to - from) * fraction;
}

/// The product as complex numbers: turned by the angle of `by`, and scaled by its length.
inline Vec turned(Vec vec, Vec by)
{
    return {vec.x * by.x - vec.y * by.y, vec.x * by.y + vec.y * by.x};
}

/// The cosine and the sine.
inline Vec directionAt(double angle)
{
    const double reduced = angle - 2 * pi * std::floor(angle / (2 * pi) + 0.5);
    Vec sum{1, 0};
    for (int term = 28; term > 0; --term)
        sum = Vec{1, 0} + perpendicular(sum) * (reduced / term);
    return sum;
}

/// From 0 to 2 pi, to within 0.005. It is continuous, and grows with the true angle.
inline double angleOf(Vec vec)
{
    const double across = std::abs(vec.x);
    const double up = std::abs(vec.y);
    const double slope = std::min(across, up) / std::max({across, up, 1e-300});
    const double inOctant = slope * (pi / 4 + 0.273 * (1 - slope));
    const double inQuadrant = up > across ? pi / 2 - inOctant : inOctant;
    const double inHalf = vec.x < 0 ? pi - inQuadrant : inQuadrant;
    return vec.y < 0 ? 2 * pi - inHalf : inHalf;
}

/// How far along a segment, from 0 to 1, it comes nearest to a point.
inline double nearestFraction(Vec point, Vec from, Vec to)
{
    return std::clamp(dot(point - from, to - from) / std::max(squared(to - from), 1e-300), 0.0, 1.0);
}

inline double squaredDistance(Vec point, Vec from, Vec to)
{
    return squared(point - mix(from, to, nearestFraction(point, from, to)));
}

/// Segments that only touch do not cross.
inline bool segmentsCross(Vec a, Vec b, Vec c, Vec d)
{
    return cross(b - a, c - a) * cross(b - a, d - a) < 0 && cross(d - c, a - c) * cross(d - c, b - c) < 0;
}

struct Bounds {
    Vec least{infinity, infinity};
    Vec most{-infinity, -infinity};

    static Bounds of(Vec a, Vec b)
    {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

    static Bounds of(std::span<const Vec> points)
    {
        Bounds bounds;
        for (const Vec point : points)
            bounds.include(point);
        return bounds;
    }

    void include(Vec point)
    {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }

    bool isEmpty() const { return most.x < least.x; }
    Vec size() const { return most - least; }
    Vec middle() const { return (least + most) * 0.5; }
    Bounds grown(double margin) const { return {least - Vec{margin, margin}, most + Vec{margin, margin}}; }
    bool holds(Vec point) const { return meets({point, point}); }
    bool meets(const Bounds& other) const
    {
        return least.x <= other.most.x && other.least.x <= most.x && least.y <= other.most.y && other.least.y <= most.y;
    }
};

inline Vec meanOf(std::span<const Vec> points)
{
    Vec sum;
    for (const Vec point : points)
        sum += point;
    return sum / std::max(1.0, static_cast<double>(points.size()));
}

} // namespace espalier::layout::web
