#pragma once

#include "model/layout/plan.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace espalier::layout {

/// A height for each index, raised and read over ranges in logarithmic time.
class Skyline {
public:
    static constexpr int ground = std::numeric_limits<int>::min() / 2;

    explicit Skyline(int size)
        : m_leaves(static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(size, 1))))), m_nodes(2 * m_leaves)
    {
    }

    void raise(Span span, int height)
    {
        visit(
            span, [&](Node& node) { node = {std::max(node.whole, height), std::max(node.peak, height)}; },
            [&](Node& node) { node.peak = std::max(node.peak, height); });
    }

    int highest(Span span)
    {
        int height = ground;
        visit(
            span, [&](const Node& node) { height = std::max(height, node.peak); },
            [&](const Node& node) { height = std::max(height, node.whole); });
        return height;
    }

private:
    struct Node {
        int whole = ground; ///< reached by every index below this node
        int peak = ground;  ///< reached by some
    };

    template <typename Inside, typename Above>
    void visit(Span span, Inside inside, Above above)
    {
        for (int low = span.first + m_leaves, high = span.last + m_leaves + 1; low < high; low /= 2, high /= 2) {
            if (low & 1)
                inside(m_nodes[low++]);
            if (high & 1)
                inside(m_nodes[--high]);
        }
        for (int low = (span.first + m_leaves) / 2, high = (span.last + m_leaves) / 2; low > 0; low /= 2, high /= 2) {
            above(m_nodes[low]);
            above(m_nodes[high]);
        }
    }

    int m_leaves;
    std::vector<Node> m_nodes;
};

} // namespace espalier::layout
