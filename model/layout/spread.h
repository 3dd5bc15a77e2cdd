#pragma once

#include "model/layout/order.h"

namespace espalier::layout {

/// The distance that skills keep, on the trunks' scale.
inline constexpr int skillPitch = 2 * slotPitch;

/// Positions for the items of an order, on the trunks' scale, with each item near the middle of its neighbours.
/// After: the least is 0, the order is kept, and skills are two slots apart.
std::vector<std::int64_t> spreadOut(const Levels& levels, const Order& order);

struct Spaced {
    std::int64_t x = 0;
    int width = skillPitch;
};

/// Moves a row's items as little as it takes for them to stand in order, clear of each other and within those bounds.
void keepApart(std::span<Spaced> row, std::int64_t low, std::int64_t high);

} // namespace espalier::layout
