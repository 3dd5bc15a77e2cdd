#include "model/layout/order.h"

#include "model/layout/random.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace espalier::layout {
namespace {

class Sweeper {
public:
    Sweeper(const Levels& levels, int variant)
        : m_levels(levels), m_random(variant), m_order(levels.count), m_positions(levels.itemCount(), none)
    {
        const int top = static_cast<int>(std::ranges::min_element(levels.levelOf) - levels.levelOf.begin());
        walkFrom(variant == 0 ? top : m_random.below(levels.skillCount), variant != 0);
        for (int item = 0; item < levels.itemCount(); ++item)
            walkFrom(item, variant != 0);
    }

    const std::vector<std::vector<int>>& order() const { return m_order; }

    void sweep(Side from)
    {
        for (int step = 1; step < m_levels.count; ++step)
            sortLevel(m_order[from == Upper ? step : m_levels.count - 1 - step], from);
        for (int pass = 0; pass < 2; ++pass) {
            for (std::vector<int>& level : m_order)
                transpose(level);
        }
    }

    /// Counts the inversions of each channel with a Fenwick tree.
    std::int64_t crossings()
    {
        std::int64_t count = 0;
        for (int level = 0; level + 1 < m_levels.count; ++level) {
            const int width = sizeOf(m_order[level + 1]);
            m_tally.assign(width + 1, 0);
            for (const int item : m_order[level]) {
                for (const int below : m_levels.neighbours[Lower][item]) {
                    for (int at = width - 1 - m_positions[below]; at > 0; at &= at - 1)
                        count += m_tally[at];
                }
                for (const int below : m_levels.neighbours[Lower][item]) {
                    for (int at = width - m_positions[below]; at <= width; at += at & -at)
                        ++m_tally[at];
                }
            }
        }
        return count;
    }

private:
    void walkFrom(int start, bool shuffles)
    {
        for (m_stack.assign(1, start); !m_stack.empty();) {
            const int item = m_stack.back();
            m_stack.pop_back();
            if (m_positions[item] != none)
                continue;
            std::vector<int>& level = m_order[m_levels.levelOf[item]];
            m_positions[item] = sizeOf(level);
            level.push_back(item);
            const int first = sizeOf(m_stack);
            for (const Side side : {Lower, Upper})
                m_stack.insert(m_stack.end(), m_levels.neighbours[side][item].rbegin(),
                               m_levels.neighbours[side][item].rend());
            for (int at = first + 1; shuffles && at < sizeOf(m_stack); ++at)
                std::swap(m_stack[at], m_stack[m_random.between(first, at)]);
        }
    }

    /// An item with no neighbour on that side stays beside the one before it.
    void sortLevel(std::vector<int>& level, Side towards)
    {
        m_keyed.clear();
        std::int64_t key = 0;
        for (const int item : level) {
            if (const std::vector<int>& neighbours = m_levels.neighbours[towards][item]; !neighbours.empty()) {
                std::int64_t sum = 0;
                for (const int neighbour : neighbours)
                    sum += m_positions[neighbour];
                key = 64 * sum / sizeOf(neighbours);
            }
            m_keyed.emplace_back(key, m_positions[item], item);
        }
        std::ranges::sort(m_keyed);
        for (int at = 0; at < sizeOf(level); ++at)
            m_positions[level[at] = std::get<2>(m_keyed[at])] = at;
    }

    /// Swaps neighbours if that saves crossings, and now and then if it makes no difference.
    void transpose(std::vector<int>& level)
    {
        constexpr std::size_t mostPairs = 256;

        for (int at = 1; at < sizeOf(level); ++at) {
            int gain = 0;
            bool crosses = false;
            for (const auto& neighbours : m_levels.neighbours) {
                if (neighbours[level[at - 1]].size() * neighbours[level[at]].size() > mostPairs) {
                    gain = std::numeric_limits<int>::min() / 2;
                    break;
                }
                for (const int left : neighbours[level[at - 1]]) {
                    for (const int right : neighbours[level[at]]) {
                        gain += (m_positions[left] > m_positions[right]) - (m_positions[left] < m_positions[right]);
                        crosses |= m_positions[left] > m_positions[right];
                    }
                }
            }
            if (gain > 0 || (gain == 0 && crosses && m_random.chance(50))) {
                std::swap(m_positions[level[at - 1]], m_positions[level[at]]);
                std::swap(level[at - 1], level[at]);
            }
        }
    }

    const Levels& m_levels;
    Random m_random;
    std::vector<std::vector<int>> m_order;
    std::vector<int> m_positions;
    std::vector<int> m_stack;
    std::vector<int> m_tally;
    std::vector<std::tuple<std::int64_t, int, int>> m_keyed;
};

} // namespace

Order orderLevels(const Levels& levels, int variant)
{
    constexpr int mostSweeps = 12;
    constexpr int patience = 3;
    constexpr int workPerItem = 70;

    Sweeper sweeper(levels, variant);
    Order best{sweeper.order(), sweeper.crossings(), workPerItem * levels.itemCount()};
    for (int sweep = 0, lastGain = 0; sweep < std::min(mostSweeps, lastGain + patience + 1) && best.crossings > 0;
         ++sweep) {
        sweeper.sweep(bothSides[(sweep + variant) % 2]);
        best.work += workPerItem * levels.itemCount();
        if (const std::int64_t crossings = sweeper.crossings(); crossings < best.crossings) {
            best.levels = sweeper.order();
            best.crossings = crossings;
            lastGain = sweep;
        }
    }
    return best;
}

} // namespace espalier::layout
