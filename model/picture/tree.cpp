#include "model/picture/tree.h"

namespace espalier::picture {

Box boundsOf(const Arrow& arrow)
{
    Box bounds{arrow.points.front(), arrow.points.front()};
    for (const Point point : arrow.points)
        bounds = bounds.united({point, point});
    return bounds;
}

Tree::Tree(layout::Drawing drawing, std::string disciplineId, std::vector<std::string> skillIds)
    : Drawing(std::move(drawing)), discipline(std::move(disciplineId)), ids(std::move(skillIds)),
      arrowBounds(arrows.size())
{
    std::ranges::transform(arrows, arrowBounds.begin(), boundsOf);
}

int Tree::skillAt(int position) const
{
    if (!positions)
        return position;
    const auto found = std::ranges::lower_bound(*positions, position);
    return found != positions->end() && *found == position ? static_cast<int>(found - positions->begin())
                                                           : layout::none;
}

LinkKind Tree::writtenKindOf(const Arrow& arrow) const
{
    const auto endsOf = [](const auto& link) { return std::pair(link.to, link.from); };
    return std::ranges::binary_search(loneWaysIn, endsOf(arrow), {}, endsOf) ? LinkKind::RequiresAny : arrow.kind;
}

std::vector<int> Tree::arrowsIn(const Box& area) const
{
    const auto meetsArea = [&area](Point a, Point b) { return Box{a, a}.united({b, b}).intersects(area); };
    std::vector<int> found;
    for (int index = 0; index < std::ssize(arrows); ++index) {
        if (arrowBounds[index].intersects(area) &&
            std::ranges::adjacent_find(arrows[index].points, meetsArea) != arrows[index].points.end())
            found.push_back(index);
    }
    return found;
}

} // namespace espalier::picture
