#pragma once

#include "model/base/link_kind.h"
#include "model/base/tree_shape.h"

#include <optional>
#include <vector>

namespace espalier::layout {

inline constexpr int none = -1;

/// In sub-grid units, y downward.
struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

/// Only a web has two-way links, each of them once.
struct Link {
    int from = 0;
    int to = 0;
    LinkKind kind = LinkKind::Requires; ///< links of two kinds never share ink

    bool operator==(const Link&) const = default;
};

struct Pin {
    int slot = 0;
    std::optional<int> row;

    bool operator==(const Pin&) const = default;
};

struct Skill {
    int tier = 0;                ///< raised to a parent's tier if that is later
    std::optional<Pin> pin;      ///< in a grid
    std::optional<Point> centre; ///< where it is pinned in a web
    bool isStart = false;        ///< in a web

    bool operator==(const Skill&) const = default;
};

/// All that a drawing depends on. It may have cycles, but no two links with the same ends.
struct Graph {
    static constexpr int autoSlots = 0;

    std::vector<Skill> skills;
    std::vector<Link> links;
    int slots = 13;
    bool compact = false;
    Direction direction = Direction::Down;
    Lines lines = Lines::Routed;
    int tierCount = 0; ///< with those that have no skills

    bool operator==(const Graph&) const = default;
};

} // namespace espalier::layout
