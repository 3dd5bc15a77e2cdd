#include "model/layout/web/point_tree.h"

namespace espalier::layout::web {

PointTree::PointTree(std::span<const Vec> points) : m_points(points), m_order(indices(sizeOf(points)))
{
    m_cells.reserve(points.size() / 2 + 1);
    split(0, sizeOf(points));
}

// The order is total and the leaves are sorted, so the tree does not depend on how a library's nth_element works.
void PointTree::split(int first, int end)
{
    const std::size_t index = m_cells.size();
    Cell cell{{}, first, end};
    for (const int point : pointsIn(cell))
        cell.bounds.include(m_points[point]);
    m_cells.push_back(cell);
    const auto order = m_order.begin();
    if (cell.isLeaf()) {
        std::sort(order + first, order + end);
    } else {
        const double Vec::* axis = cell.bounds.size().x > cell.bounds.size().y ? &Vec::x : &Vec::y;
        const int middle = (first + end) / 2;
        std::nth_element(order + first, order + middle, order + end, [&](int a, int b) {
            return m_points[a].*axis < m_points[b].*axis || (m_points[a].*axis == m_points[b].*axis && a < b);
        });
        split(first, middle);
        split(middle, end);
    }
    m_cells[index].after = sizeOf(m_cells);
}

void PointTree::refit()
{
    for (int index = sizeOf(m_cells) - 1; index >= 0; --index) {
        Cell& cell = m_cells[index];
        if (cell.isLeaf()) {
            cell.bounds = {};
            for (const int point : pointsIn(cell))
                cell.bounds.include(m_points[point]);
        } else {
            const Bounds& second = m_cells[m_cells[index + 1].after].bounds;
            cell.bounds = m_cells[index + 1].bounds;
            cell.bounds.include(second.least);
            cell.bounds.include(second.most);
        }
    }
}

} // namespace espalier::layout::web
