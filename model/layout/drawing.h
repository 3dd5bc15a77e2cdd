#pragma once

#include "model/layout/arrangement.h"

#include <optional>
#include <vector>

namespace espalier::layout {

inline constexpr int skillSide = 8;

struct Arrow {
    int from = 0; ///< a skill's index
    int to = 0;
    LinkKind kind = LinkKind::Requires;
    std::vector<Point> points; ///< its whole path, shared stretches included; in a web, the two centres

    bool operator==(const Arrow&) const = default;
};

/// The rows of a tier: a range of y, or of x if the grid is sideways. `begin` is the lesser.
struct Band {
    int tier = 0;
    int begin = 0;
    int end = 0;

    bool operator==(const Band&) const = default;
};

/// An offset is where a row's or a slot's skills have their top or left edge, as drawn. Those of slots ascend; those of
/// rows descend if the grid grows up or left.
struct Grid {
    std::vector<GridPosition> places; ///< of the skills
    std::vector<int> slotOffsets;
    std::vector<int> rowOffsets;
    Direction direction = Direction::Down;

    Point topLeftOf(GridPosition place) const
    {
        const int across = slotOffsets[place.slot];
        const int along = rowOffsets[place.row];
        return isSideways(direction) ? Point{along, across} : Point{across, along};
    }

    bool operator==(const Grid&) const = default;
};

/// What any layout engine gives, and all that a view needs.
struct Drawing {
    std::vector<Point> topLefts; ///< of the skills
    std::vector<int> depths;
    std::vector<Arrow> arrows;
    std::vector<Arrow> brokenArrows; ///< the links that close a cycle; their paths obey no rule
    std::vector<Band> bands;
    Point origin; ///< the top left corner of all that is drawn; 0, 0 in a grid
    int width = 0;
    int height = 0;
    std::optional<Grid> grid; ///< only if the skills stand in rows and slots

    bool operator==(const Drawing&) const = default;
};

} // namespace espalier::layout
