#pragma once

#include <cstdint>

/// The choices that a discipline makes about its drawing.
namespace espalier {

enum class Shape : std::uint8_t { Grid, Web };

/// Where a grid grows.
enum class Direction : std::uint8_t { Down, Up, Right, Left };

enum class Lines : std::uint8_t { Routed, Straight };

/// Whether the rows stand side by side, as columns.
constexpr bool isSideways(Direction direction)
{
    return direction == Direction::Right || direction == Direction::Left;
}

} // namespace espalier
