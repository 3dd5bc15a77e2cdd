#include "model/layout/support/lists.h"
#include "model/layout/web/web.h"

#include <cmath>

namespace espalier::layout::web {

Arrangement arrange(const Graph& graph, Effort effort, const StopToken& stop)
{
    return web::fit(graph, {std::vector<GridPosition>(graph.skills.size()), {}}, effort, stop).arrangement;
}

// A ring for each depth.
Fit fit(const Graph& graph, const Arrangement& hint, Effort /*effort*/, const StopToken& /*stop*/)
{
    const int count = sizeOf(graph.skills);
    Arrangement arrangement{std::vector(count, placeAt({})), std::vector<Route>(graph.links.size(), {0})};
    const std::vector<int> depths = web::draw(graph, arrangement).depths;
    const Lists rings(count, count, [&](int skill) { return depths[skill]; });
    double radius = -3.0 * skillSide;
    for (int depth = 0; depth < count; ++depth) {
        const int size = sizeOf(rings[depth]);
        radius = std::max(radius + 3 * skillSide, 4.0 * (size - 1));
        for (int index = 0; index < size; ++index) {
            const int skill = rings[depth][index];
            const double angle = 6.283 * index / size;
            const Point onRing{static_cast<int>(radius * std::cos(angle)), static_cast<int>(radius * std::sin(angle))};
            const std::optional<Point>& pin = graph.skills[skill].centre;
            arrangement.places[skill] =
                !pin && hint.places[skill].isKnown() ? hint.places[skill] : placeAt(pin.value_or(onRing));
        }
    }
    return {std::move(arrangement)};
}

DrawnFit fitAndDraw(const Graph& graph, const Arrangement& hint, Effort effort, const StopToken& stop)
{
    Fit fitted = web::fit(graph, hint, effort, stop);
    Drawing drawing = web::draw(graph, fitted.arrangement);
    return {std::move(fitted), std::move(drawing)};
}

} // namespace espalier::layout::web
