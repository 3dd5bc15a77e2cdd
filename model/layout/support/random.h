#pragma once

#include <bit>
#include <cstdint>
#include <iterator>
#include <utility>

namespace espalier::layout {

/// SplitMix64 with distributions of its own, because the standard ones differ between platforms.
/// So does the order in which operands are evaluated: no expression may draw twice, unless one draw feeds the other.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    int below(int bound) { return static_cast<int>((std::uint64_t{next()} * static_cast<std::uint64_t>(bound)) >> 32); }
    int between(int low, int high) { return low + below(high - low + 1); }
    bool chance(int percent) { return below(100) < percent; }
    int eitherWay(int distance) { return below(2) == 0 ? distance : -distance; }

    template <typename Range>
    auto pick(const Range& choices)
    {
        return choices[below(static_cast<int>(std::size(choices)))];
    }

    template <typename Range>
    void shuffle(Range& items)
    {
        for (int count = static_cast<int>(std::size(items)); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

    /// About exponentially distributed: it passes each further multiple of `median` half as often.
    int exponential(int median)
    {
        const std::uint32_t bits = next();
        return median * (std::countl_zero(bits | 0xffU) * 256 + static_cast<int>(bits & 0xffU)) / 256;
    }

private:
    std::uint32_t next()
    {
        std::uint64_t mixed = m_state += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return static_cast<std::uint32_t>(mixed >> 32);
    }

    std::uint64_t m_state;
};

} // namespace espalier::layout
