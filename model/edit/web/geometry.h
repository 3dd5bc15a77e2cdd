#pragma once

#include "model/content/entries.h"

/// Where hand-placed skills go. All is in sub-grid units with y downward, and results are rounded to whole ones.
namespace espalier::edit {

using Centre = content::Pin::Centre;

struct PlacedSkill {
    std::string id; ///< in full
    Centre centre;

    bool operator==(const PlacedSkill&) const = default;
};
using Placement = std::vector<PlacedSkill>;

enum class Alignment : std::uint8_t { Left, CentreX, Right, Top, CentreY, Bottom };
/// The direction in which skills move.
enum class Axis : std::uint8_t { Horizontal, Vertical };

/// The middle of the box around the centres.
Centre middleOf(const Placement& skills);

Placement aligned(Placement skills, Alignment alignment);
/// Evenly spaced between the outermost two, in the order in which they stand.
Placement distributed(Placement skills, Axis axis);
/// Clockwise.
Placement rotated(Placement skills, Centre around, double degrees);
Placement mirrored(Placement skills, Centre around, Axis axis);

/// Each gives the nearest point of a pattern in which neighbouring points are `spacing` apart, and `origin` is one.
Centre snappedToSquares(Centre point, int spacing, Centre origin = {});
Centre snappedToHexagons(Centre point, int spacing, Centre origin = {});
/// The nth ring has `spokes` times n points, the first of them at the top.
Centre snappedToRings(Centre point, int spacing, Centre origin = {}, int spokes = 6);

} // namespace espalier::edit
