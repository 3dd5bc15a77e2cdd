#pragma once

#include "model/layout/plan.h"

#include <algorithm>
#include <limits>

namespace espalier::layout {

/// A height for each index, raised and read over ranges. Long ranges step over whole blocks.
class Skyline {
public:
    static constexpr int ground = std::numeric_limits<int>::min() / 2;

    explicit Skyline(int size) : m_heights(size, ground), m_blocks(size / blockSize + 1) {}

    void raise(Span span, int height)
    {
        for (int index = span.first; index <= span.last;) {
            Block& block = m_blocks[index / blockSize];
            const bool isWhole = coversBlock(span, index);
            int& raised = isWhole ? block.whole : m_heights[index];
            raised = std::max(raised, height);
            block.peak = std::max(block.peak, height);
            index += isWhole ? blockSize : 1;
        }
    }

    int highest(Span span) const
    {
        int height = ground;
        for (int index = span.first; index <= span.last;) {
            const Block& block = m_blocks[index / blockSize];
            const bool isWhole = coversBlock(span, index);
            height = std::max({height, block.whole, isWhole ? block.peak : m_heights[index]});
            index += isWhole ? blockSize : 1;
        }
        return height;
    }

private:
    static constexpr int blockSize = 128;

    struct Block {
        int whole = ground; ///< reached by every index in it
        int peak = ground;  ///< reached by some
    };

    static bool coversBlock(Span span, int index)
    {
        return index % blockSize == 0 && span.holds(index + blockSize - 1);
    }

    std::vector<int> m_heights;
    std::vector<Block> m_blocks;
};

} // namespace espalier::layout
