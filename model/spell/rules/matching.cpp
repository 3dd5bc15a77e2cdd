#include "model/spell/rules/matching.h"

#include <functional>
#include <numeric>
#include <ranges>

namespace espalier::spell {
namespace {

/// Bipartite matching of parts to positions on the bar, by augmenting paths. Positions are tried newest first,
/// and a matched one stays matched, so the result is the newest set of positions that fills all parts.
class Matching {
public:
    Matching(std::span<const Positions> fillers, Work& work) : m_fillers(fillers), m_work(work) { m_holder.fill(-1); }

    Positions newestWay(Positions candidates)
    {
        Positions way = 0;
        auto missing = std::ssize(m_fillers);
        while (missing > 0 && std::popcount(candidates) >= missing) {
            const int position = newest(candidates);
            candidates &= ~only(position);
            m_tried = 0;
            if (augment(position)) {
                way |= only(position);
                --missing;
            }
        }
        return missing == 0 ? way : 0;
    }

private:
    bool augment(int position)
    {
        m_work += std::ssize(m_fillers);
        for (int part = 0; part < std::ssize(m_fillers); ++part) {
            if (!(m_fillers[part] & only(position)) || (m_tried & only(part)))
                continue;
            m_tried |= only(part);
            if (m_holder[part] < 0 || augment(m_holder[part])) {
                m_holder[part] = position;
                return true;
            }
        }
        return false;
    }

    std::span<const Positions> m_fillers;
    Work& m_work;
    std::array<int, barCapacity> m_holder;
    std::uint32_t m_tried = 0;
};

Positions unionOf(std::span<const Positions> fillers)
{
    return std::accumulate(fillers.begin(), fillers.end(), Positions{0}, std::bit_or());
}

/// Where `length` positions in a row begin, if part `n` of them is one of `fillersOf(n)`.
template <typename FillersOf>
Positions runStarts(int length, FillersOf fillersOf)
{
    Positions starts = ~Positions{0};
    for (int part = 0; part < length; ++part)
        starts &= fillersOf(part) >> part;
    return starts;
}

} // namespace

Positions newestInAnyOrder(std::span<const Positions> fillers, Work& work)
{
    if (fillers.size() == 2 && fillers[0] != 0 && fillers[1] != 0 && (fillers[0] & fillers[1]) == 0)
        return only(newest(fillers[0])) | only(newest(fillers[1]));
    return Matching(fillers, work).newestWay(unionOf(fillers));
}

Positions newestInOrder(std::span<const Positions> fillers)
{
    Positions way = 0;
    Positions older = ~Positions{0};
    for (const Positions part : fillers | std::views::reverse) {
        if ((part & older) == 0)
            return 0;
        const Positions chosen = only(newest(part & older));
        way |= chosen;
        older = chosen - 1;
    }
    return way;
}

Positions newestRun(std::span<const Positions> fillers, bool ordered, Work& work)
{
    const int length = static_cast<int>(fillers.size());
    const Positions candidates = unionOf(fillers);
    Positions starts = runStarts(length, [&](int part) { return ordered ? fillers[part] : candidates; });
    for (; starts != 0; starts &= ~only(newest(starts))) {
        const Positions run = (only(length) - 1) << newest(starts);
        if (ordered || Matching(fillers, work).newestWay(run) != 0)
            return run;
    }
    return 0;
}

} // namespace espalier::spell
