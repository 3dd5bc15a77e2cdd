#include "model/layout/grid/route/turn.h"

#include <utility>

namespace espalier::layout {
namespace {

template <typename Change>
void changeArrowPoints(Drawing& drawing, Change change)
{
    for (std::vector<Arrow>* arrows : {&drawing.arrows, &drawing.brokenArrows}) {
        for (Arrow& arrow : *arrows) {
            for (Point& point : arrow.points)
                change(point);
        }
    }
}

void flipRows(Drawing& drawing, Grid& grid)
{
    const int height = drawing.height;
    changeArrowPoints(drawing, [&](Point& point) { point.y = height - point.y; });
    for (int& offset : grid.rowOffsets)
        offset = height - skillSide - offset;
    for (Band& band : drawing.bands)
        band = {band.tier, height - band.end, height - band.begin};
}

} // namespace

void turn(Drawing& drawing, Grid& grid, Direction direction)
{
    grid.direction = direction;
    if (direction == Direction::Up || direction == Direction::Left)
        flipRows(drawing, grid);
    if (isSideways(direction)) {
        changeArrowPoints(drawing, [](Point& point) { std::swap(point.x, point.y); });
        std::swap(drawing.width, drawing.height);
    }
}

} // namespace espalier::layout
