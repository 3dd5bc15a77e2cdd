#pragma once

#include "model/layout/drawing.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace espalier::picture {

using layout::Arrow;
using layout::Band;
using layout::Point;
using layout::skillSide;

/// A rectangle that includes its edges.
struct Box {
    Point topLeft;
    Point bottomRight;

    Box united(const Box& other) const
    {
        return {{std::min(topLeft.x, other.topLeft.x), std::min(topLeft.y, other.topLeft.y)},
                {std::max(bottomRight.x, other.bottomRight.x), std::max(bottomRight.y, other.bottomRight.y)}};
    }

    bool intersects(const Box& other) const
    {
        return topLeft.y <= other.bottomRight.y && other.topLeft.y <= bottomRight.y &&
               topLeft.x <= other.bottomRight.x && other.topLeft.x <= bottomRight.x;
    }

    bool operator==(const Box&) const = default;
};

Box boundsOf(const Arrow& arrow);

/// One discipline as every view and export gets it: a drawing, and the ids of what it shows. Its skills are numbered
/// as in content::Discipline::skills, unless it is a `focusTree`.
struct Tree : layout::Drawing {
    Tree() = default;
    Tree(layout::Drawing drawing, std::string disciplineId, std::vector<std::string> skillIds);

    std::string discipline;
    std::vector<std::string> ids;
    std::vector<Box> arrowBounds; ///< so that a view need not read every path to find those in sight
    /// The parent and child of each arrow that is written in `requires_any` but is the child's only way in, and so is
    /// drawn as LinkKind::Requires. Ascending by child, then by parent.
    std::vector<layout::Link> loneWaysIn;
    /// In a `focusTree`, where each skill stands in content::Discipline::skills. Ascending.
    std::optional<std::vector<int>> positions;

    int skillCount() const { return static_cast<int>(ids.size()); }
    /// Without a grid there are no slots, and each row and slot is `none`.
    int slotCount() const { return grid ? static_cast<int>(grid->slotOffsets.size()) : 0; }
    layout::GridPosition placeOf(int skill) const { return grid ? grid->places[skill] : layout::GridPosition(); }

    /// From a skill of this tree to its index in content::Discipline::skills, and back; `none` if it is not shown.
    int positionOf(int skill) const { return positions ? (*positions)[skill] : skill; }
    int skillAt(int position) const;

    /// The field that makes an arrow, which an edit must name. Arrow::kind is how it looks.
    LinkKind writtenKindOf(const Arrow& arrow) const;

    /// The indices of the arrows that have a segment whose bounds meet the area, ascending.
    std::vector<int> arrowsIn(const Box& area) const;

    bool operator==(const Tree&) const = default;
};

} // namespace espalier::picture
