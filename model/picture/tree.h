#pragma once

#include <string>
#include <vector>

namespace espalier::picture {

/// In sub-grid units, y downward.
struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

inline constexpr int skillSide = 8;

struct PlacedSkill {
    std::string id;
    int depth = 0;
    int row = 0;
    int slot = 0;
    Point topLeft;

    bool operator==(const PlacedSkill&) const = default;
};

struct Arrow {
    int from = 0; ///< in Tree::skills
    int to = 0;
    bool anyOf = false;
    std::vector<Point> points; ///< its whole path, shared stretches included

    bool operator==(const Arrow&) const = default;
};

/// The rows of a tier.
struct Band {
    int tier = 0;
    int top = 0;
    int bottom = 0;

    bool operator==(const Band&) const = default;
};

/// The finished drawing of one discipline.
struct Tree {
    std::string discipline;
    int slots = 0;                   ///< the number used, also under `auto`
    std::vector<PlacedSkill> skills; ///< in the order of content::Discipline::skills
    std::vector<Arrow> arrows;
    std::vector<Arrow> brokenArrows; ///< the links that close a cycle; their paths obey no rule
    std::vector<Band> bands;
    std::vector<int> slotLefts;
    std::vector<int> rowTops;
    int width = 0;
    int height = 0;

    bool operator==(const Tree&) const = default;
};

} // namespace espalier::picture
