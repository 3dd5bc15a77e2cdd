#include "model/layout/web/forces/symmetry.h"

#include "model/layout/web/point_tree.h"

namespace espalier::layout::web {
namespace {

/// Empty unless each node is turned onto just one.
std::vector<int> imagesUnder(Vec turn, std::span<const Vec> at, const PointTree& tree)
{
    constexpr double tolerance = 1e-4;

    std::vector<int> images;
    for (const Vec point : at) {
        const std::size_t before = images.size();
        tree.forEachNear(turned(point, turn), turned(point, turn), tolerance,
                         [&](int node) { images.push_back(node); });
        if (images.size() != before + 1)
            return {};
    }
    return images;
}

bool keepsEdges(const Network& network, std::span<const int> images)
{
    const auto sortedEdges = [&](std::span<const int> numbers) {
        std::vector<Edge> edges;
        for (const auto [a, b] : network.edges())
            edges.push_back({std::min(numbers[a], numbers[b]), std::max(numbers[a], numbers[b])});
        std::ranges::sort(edges);
        return edges;
    };
    return sortedEdges(images) == sortedEdges(indices(network.nodeCount()));
}

} // namespace

Symmetry::Symmetry(const Network& network, std::span<const Vec> at, int middle)
{
    constexpr int mostOrder = 12;

    const PointTree tree(at);
    for (m_order = mostOrder; m_order > 1; --m_order) {
        m_turn = directionAt(2 * pi / m_order);
        m_images = imagesUnder(m_turn, at, tree);
        if (exists() && (middle == none || m_images[middle] == middle) && keepsEdges(network, m_images))
            return;
    }
    m_images.clear();
}

void Symmetry::impose(std::span<Vec> points) const
{
    std::vector<bool> isDone(m_images.size());
    for (int first = 0; first < sizeOf(m_images); ++first) {
        if (isDone[first])
            continue;
        // A full circle of turns brings every term back to where the first node is.
        Vec sum;
        for (int step = 0, node = first; step < m_order; ++step, node = m_images[node])
            sum = turned(sum + points[node], m_turn);
        Vec point = sum / m_order;
        for (int node = first; !isDone[node]; node = m_images[node]) {
            points[node] = point;
            isDone[node] = true;
            point = turned(point, m_turn);
        }
    }
}

} // namespace espalier::layout::web
