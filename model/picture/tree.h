#pragma once

#include "model/layout/drawing.h"

#include <string>
#include <vector>

namespace espalier::picture {

using layout::Arrow; ///< its ends are in Tree::skills
using layout::Band;
using layout::Point;
using layout::skillSide;

struct PlacedSkill {
    std::string id;
    int depth = 0;
    int row = 0;
    int slot = 0;
    Point topLeft;

    bool operator==(const PlacedSkill&) const = default;
};

/// The finished drawing of one discipline.
struct Tree : layout::Drawing {
    std::string discipline;
    int slots = 0;                   ///< the number used, also under `auto`
    std::vector<PlacedSkill> skills; ///< in the order of content::Discipline::skills

    bool operator==(const Tree&) const = default;
};

} // namespace espalier::picture
