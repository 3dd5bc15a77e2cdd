#pragma once

#include "model/layout/plan.h"

#include <algorithm>
#include <concepts>

namespace espalier::layout {

/// `&&` without its branches, which the processor would mispredict in the search's innermost loops.
constexpr bool allHold(std::same_as<bool> auto... facts)
{
    return (static_cast<int>(facts) & ...) != 0;
}

/// Where the upright lines on one side of a bar stand. Most bars have one or two, so only those between are pooled.
struct Legs {
    int first = 0;
    int last = 0;
    int inner = 0; ///< in BarMaker's pool
    int innerCount = 0;

    int count() const { return 1 + (last != first) + innerCount; }
};

/// The level line that joins all of a bundle's ink in one channel. It has no length if the ink goes straight through.
struct Bar {
    int left = 0;
    int right = 0;
    std::array<Legs, 2> legs;
    std::array<int, 2> trunk{none, none}; ///< the leg on each side that is the trunk and not a skill's
    int bundle = 0;
    int channel = 0;
    /// Junctions at which one link goes straight down and another straight across, which look like crossings.
    int crossroads = 0;

    int innerCount() const { return legs[Upper].innerCount + legs[Lower].innerCount; }
};

/// Builds bars, and counts their crossings the same way for the search and for the drawing.
class BarMaker {
public:
    /// Appends the bars of a bundle in some channels, from top to bottom. In its other channels the trunk only passes.
    void addBars(const Plan& plan, int bundle, Span passed, Span channels, std::vector<Bar>& bars);

    /// From the skills' legs on each side, ascending, and the trunk's.
    Bar makeBar(std::array<std::span<const int>, 2> skills, std::array<int, 2> trunk);

    /// How often two bars and their legs cross, with `high` in a lane above `low`.
    int crossings(const Bar& high, const Bar& low) const
    {
        // Legs in one column may change places, unless one bar's goes down and the other's comes up at the same end.
        const bool leftTie =
            allHold(high.left == low.left, high.legs[Lower].first == low.left, low.legs[Upper].first == low.left);
        const bool rightTie =
            allHold(high.right == low.right, high.legs[Lower].last == low.right, low.legs[Upper].last == low.right);
        return within(low.legs[Upper], high) + within(high.legs[Lower], low) + leftTie + rightTie;
    }

    std::span<const int> innerLegs(const Legs& legs) const
    {
        return {m_pool.data() + legs.inner, static_cast<std::size_t>(legs.innerCount)};
    }

    int poolSize() const { return sizeOf(m_pool); }
    /// Forgets the legs of the bars made since the pool had that size.
    void shrinkPool(int size) { m_pool.resize(size); }
    /// Takes over the legs of a bar from another maker.
    void adopt(Bar& bar, const BarMaker& from);

private:
    int within(const Legs& legs, const Bar& bar) const
    {
        const auto isWithin = [&](int x) { return allHold(x > bar.left, x < bar.right); };
        int count = isWithin(legs.first) + allHold(legs.last != legs.first, isWithin(legs.last));
        if (allHold(legs.innerCount > 0, legs.first<bar.right, legs.last> bar.left)) {
            for (const int x : innerLegs(legs))
                count += isWithin(x);
        }
        return count;
    }

    std::vector<int> m_pool;
    std::array<std::vector<std::pair<int, int>>, 2> m_ends; ///< channel and x
    std::array<std::vector<int>, 2> m_skills;
    std::array<std::vector<int>, 2> m_legs;
};

} // namespace espalier::layout
