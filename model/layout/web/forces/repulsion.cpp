#include "model/layout/web/forces/repulsion.h"

namespace espalier::layout::web {
namespace {

/// Softened, because near nodes are kept apart by other means.
Vec pushOver(Vec offset)
{
    return offset / (squared(offset) + 1);
}

std::vector<Vec> exactRepulsion(std::span<const Vec> points)
{
    std::vector<Vec> pushes(points.size());
    for (int a = 0; a < sizeOf(points); ++a) {
        Vec sum;
        for (int b = 0; b < a; ++b) {
            const Vec push = pushOver(points[a] - points[b]);
            sum += push;
            pushes[b] -= push;
        }
        pushes[a] = sum;
    }
    return pushes;
}

std::vector<Vec> centresOfCells(std::span<const Vec> points, const PointTree& tree)
{
    const auto cells = tree.cells();
    std::vector<Vec> centres(cells.size());
    for (int index = sizeOf(cells) - 1; index >= 0; --index) {
        const double count = cells[index].end - cells[index].first;
        if (cells[index].isLeaf()) {
            for (const int point : tree.pointsIn(cells[index]))
                centres[index] += points[point] / count;
        } else {
            const PointTree::Cell& first = cells[index + 1];
            centres[index] = mix(centres[first.after], centres[index + 1], (first.end - first.first) / count);
        }
    }
    return centres;
}

} // namespace

std::vector<Vec> repulsionAmong(std::span<const Vec> points, const PointTree& tree)
{
    constexpr int mostForExact = 300;

    if (sizeOf(points) <= mostForExact)
        return exactRepulsion(points);
    const auto cells = tree.cells();
    const std::vector<Vec> centres = centresOfCells(points, tree);
    std::vector<Vec> pushes(points.size());
    for (int point = 0; point < sizeOf(points); ++point) {
        Vec sum;
        for (int index = 0; index < sizeOf(cells);) {
            const PointTree::Cell& cell = cells[index];
            const Vec offset = points[point] - centres[index];
            if (squared(offset) + 1 > squared(cell.bounds.size())) {
                sum += pushOver(offset) * (cell.end - cell.first);
                index = cell.after;
                continue;
            }
            for (const int other : cell.isLeaf() ? tree.pointsIn(cell) : std::span<const int>())
                sum += pushOver(points[point] - points[other]);
            ++index;
        }
        pushes[point] = sum;
    }
    return pushes;
}

} // namespace espalier::layout::web
