#include "model/layout/grid/symmetry/colouring.h"

#include <ranges>
#include <utility>

namespace espalier::layout {
namespace {

/// The finaliser of MurmurHash3, in which every bit affects every other.
Colour scrambled(Colour bits)
{
    bits = (bits ^ (bits >> 33)) * 0xff51afd7ed558ccd;
    bits = (bits ^ (bits >> 33)) * 0xc4ceb9fe1a85ec53;
    return bits ^ (bits >> 33);
}

int countDistinct(Colours colours)
{
    std::ranges::sort(colours);
    return sizeOf(colours) - sizeOf(std::ranges::unique(colours));
}

} // namespace

Colour blend(Colour colour, Colour other)
{
    return scrambled(scrambled(colour + 1) + other);
}

std::int64_t refine(const Dag& dag, Kinds kinds, Colours& colours)
{
    // A sweep reaches from the top to the bottom and back, so only a wide zigzag could use more.
    constexpr int mostSweeps = 24;
    constexpr std::int64_t sweepWorkEach = 25;

    const auto absorb = [&](int skill, Side side) {
        Colour neighbours = 0;
        for (const int index : dag.linksAt[side][skill]) {
            const Link& link = dag.links[index];
            const Colour kind = kinds == Kinds::Differ ? static_cast<Colour>(link.kind) : 0;
            neighbours += blend(colours[endOf(link, opposite(side))], kind);
        }
        colours[skill] = blend(colours[skill], neighbours);
    };
    int sweeps = 0;
    for (int before = none, count = 0; count > before && count < dag.skillCount() && sweeps < mostSweeps; ++sweeps) {
        for (const int skill : dag.order)
            absorb(skill, Lower);
        for (const int skill : std::views::reverse(dag.order))
            absorb(skill, Upper);
        before = std::exchange(count, countDistinct(colours));
    }
    return sweeps * sweepWorkEach * dag.size();
}

Colours coloursOf(const Dag& dag)
{
    Colours colours(dag.tier.begin(), dag.tier.end());
    refine(dag, Kinds::Differ, colours);
    return colours;
}

} // namespace espalier::layout
