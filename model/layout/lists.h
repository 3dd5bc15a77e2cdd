#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace espalier::layout {

template <typename Range>
int sizeOf(const Range& range)
{
    return static_cast<int>(std::size(range));
}

/// The numbers below `count`, ascending.
inline std::vector<int> indices(int count)
{
    std::vector<int> all(count);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

/// Items sorted into numbered lists, in one allocation. Each list keeps the items' order.
class Lists {
public:
    Lists() = default;

    template <typename ListOf>
    Lists(int listCount, std::span<const int> items, ListOf listOf) : m_starts(listCount + 2), m_items(items.size())
    {
        for (const int item : items)
            ++m_starts[listOf(item) + 2];
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        for (const int item : items)
            m_items[m_starts[listOf(item) + 1]++] = item;
    }

    int count() const { return sizeOf(m_starts) - 2; }
    std::span<const int> all() const { return m_items; }
    std::span<const int> operator[](int list) const
    {
        return {m_items.data() + m_starts[list], m_items.data() + m_starts[list + 1]};
    }

private:
    std::vector<int> m_starts{0, 0};
    std::vector<int> m_items;
};

/// Disjoint sets, each named by its lowest member.
class Sets {
public:
    explicit Sets(int count) : m_leaders(indices(count)) {}

    int find(int member)
    {
        while (m_leaders[member] != member)
            member = m_leaders[member] = m_leaders[m_leaders[member]];
        return member;
    }

    void join(int a, int b)
    {
        a = find(a);
        b = find(b);
        m_leaders[std::max(a, b)] = std::min(a, b);
    }

    /// Numbers the sets from 0 and gives each member's number.
    std::vector<int> numbered(int& setCount)
    {
        std::vector<int> numbers(m_leaders.size());
        setCount = 0;
        for (int member = 0; member < sizeOf(numbers); ++member)
            numbers[member] = find(member) == member ? setCount++ : numbers[find(member)];
        return numbers;
    }

private:
    std::vector<int> m_leaders;
};

} // namespace espalier::layout
