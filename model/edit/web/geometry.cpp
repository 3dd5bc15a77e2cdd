#include "model/edit/web/geometry.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace espalier::edit {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

/// Halves round away from the origin, although a sine may miss them by a hair, so that opposite arms come out alike.
Centre offsetFrom(Centre origin, double x, double y)
{
    const auto whole = [](double number) {
        return static_cast<int>(std::lround(number + std::copysign(1e-7, number)));
    };
    return {origin.x + whole(x), origin.y + whole(y)};
}

int Centre::* coordinateOf(Axis axis)
{
    return axis == Axis::Horizontal ? &Centre::x : &Centre::y;
}

std::pair<int, int> extentOf(const Placement& skills, Axis axis)
{
    if (skills.empty())
        return {};
    const auto along = [axis](const PlacedSkill& skill) { return skill.centre.*coordinateOf(axis); };
    const auto [least, most] = std::ranges::minmax_element(skills, {}, along);
    return {along(*least), along(*most)};
}

} // namespace

Centre middleOf(const Placement& skills)
{
    const auto [left, right] = extentOf(skills, Axis::Horizontal);
    const auto [top, bottom] = extentOf(skills, Axis::Vertical);
    return {std::midpoint(left, right), std::midpoint(top, bottom)};
}

Placement aligned(Placement skills, Alignment alignment)
{
    using enum Alignment;
    const Axis axis = alignment <= Right ? Axis::Horizontal : Axis::Vertical;
    const auto [least, most] = extentOf(skills, axis);
    int line = std::midpoint(least, most);
    if (alignment != CentreX && alignment != CentreY)
        line = alignment == Left || alignment == Top ? least : most;
    for (PlacedSkill& skill : skills)
        skill.centre.*coordinateOf(axis) = line;
    return skills;
}

Placement distributed(Placement skills, Axis axis)
{
    const auto [least, most] = extentOf(skills, axis);
    std::vector<int*> ordered;
    ordered.reserve(skills.size());
    for (PlacedSkill& skill : skills)
        ordered.push_back(&(skill.centre.*coordinateOf(axis)));
    std::ranges::stable_sort(ordered, {}, [](const int* coordinate) { return *coordinate; });
    const int gaps = static_cast<int>(ordered.size()) - 1;
    for (int position = 1; position < gaps; ++position)
        *ordered[position] = least + static_cast<int>(std::lround(static_cast<double>(most - least) * position / gaps));
    return skills;
}

Placement rotated(Placement skills, Centre around, double degrees)
{
    const double sine = std::sin(degrees / 360 * fullTurn);
    const double cosine = std::cos(degrees / 360 * fullTurn);
    for (PlacedSkill& skill : skills) {
        const int x = skill.centre.x - around.x;
        const int y = skill.centre.y - around.y;
        skill.centre = offsetFrom(around, x * cosine - y * sine, x * sine + y * cosine);
    }
    return skills;
}

Placement mirrored(Placement skills, Centre around, Axis axis)
{
    const auto coordinate = coordinateOf(axis);
    for (PlacedSkill& skill : skills)
        skill.centre.*coordinate = 2 * (around.*coordinate) - skill.centre.*coordinate;
    return skills;
}

Centre snappedToSquares(Centre point, int spacing, Centre origin)
{
    const double step = std::max(spacing, 1);
    return offsetFrom(origin, std::round((point.x - origin.x) / step) * step,
                      std::round((point.y - origin.y) / step) * step);
}

Centre snappedToHexagons(Centre point, int spacing, Centre origin)
{
    const double step = std::max(spacing, 1);
    const double rowHeight = step * std::numbers::sqrt3 / 2;
    const double x = point.x - origin.x;
    const double y = point.y - origin.y;
    // Every other row is shifted by half a step.
    const auto nearestInRow = [&](double row) {
        const double shift = std::fmod(std::abs(row), 2) * step / 2;
        return std::pair(std::round((x - shift) / step) * step + shift, row * rowHeight);
    };
    const auto [nearX, nearY] = std::ranges::min(
        nearestInRow(std::floor(y / rowHeight)), nearestInRow(std::ceil(y / rowHeight)), {},
        [&](const std::pair<double, double>& one) { return std::hypot(one.first - x, one.second - y); });
    return offsetFrom(origin, nearX, nearY);
}

Centre snappedToRings(Centre point, int spacing, Centre origin, int spokes)
{
    const double step = std::max(spacing, 1);
    const double x = point.x - origin.x;
    const double y = point.y - origin.y;
    const double ring = std::round(std::hypot(x, y) / step);
    if (ring == 0)
        return origin;
    const double sector = fullTurn / (ring * std::max(spokes, 1));
    const double angle = std::round(std::atan2(x, -y) / sector) * sector;
    return offsetFrom(origin, ring * step * std::sin(angle), -ring * step * std::cos(angle));
}

} // namespace espalier::edit
