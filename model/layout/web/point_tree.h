#pragma once

#include "model/layout/support/lists.h"
#include "model/layout/web/vec.h"

namespace espalier::layout::web {

/// A k-d tree of boxes round points. Unlike a grid, it is as quick for a long edge or a crowd as for the usual case.
class PointTree {
public:
    struct Cell {
        Bounds bounds;
        int first = 0; ///< of its points in `order`
        int end = 0;
        int after = 0; ///< the next cell that is not inside it

        bool isLeaf() const { return end - first <= 8; }
    };

    /// The points must outlive the tree.
    explicit PointTree(std::span<const Vec> points);

    /// After the points have moved. The further they have, the slower the searches get.
    void refit();

    /// Each cell comes before those inside it.
    std::span<const Cell> cells() const { return m_cells; }
    std::span<const int> pointsIn(const Cell& cell) const
    {
        return std::span(m_order).subspan(cell.first, cell.end - cell.first);
    }

    /// Calls `visit(point)` for each point within `reach` of a segment, and for some others.
    template <typename Visit>
    void forEachNear(Vec from, Vec to, double reach, const Visit& visit) const
    {
        const Bounds area = Bounds::of(from, to).grown(reach);
        const Vec along = to - from;
        const bool isLong = squared(along) > 16 * squared(reach);
        const double margin = isLong ? reach * lengthOf(along) : 0;
        const auto isBeside = [&](const Bounds& bounds) {
            const Vec half = bounds.size() * 0.5;
            return std::abs(cross(along, bounds.middle() - from)) >
                   margin + half.x * std::abs(along.y) + half.y * std::abs(along.x);
        };
        for (int index = 0; index < sizeOf(m_cells);) {
            const Cell& cell = m_cells[index];
            if (!area.meets(cell.bounds) || (isLong && isBeside(cell.bounds))) {
                index = cell.after;
                continue;
            }
            if (cell.isLeaf()) {
                for (const int point : pointsIn(cell)) {
                    if (area.holds(m_points[point]))
                        visit(point);
                }
            }
            ++index;
        }
    }

private:
    void split(int first, int end);

    std::span<const Vec> m_points;
    std::vector<int> m_order;
    std::vector<Cell> m_cells;
};

} // namespace espalier::layout::web
