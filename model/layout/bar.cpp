#include "model/layout/bar.h"

namespace espalier::layout {
namespace {

int countCrossroads(std::span<const int> up, std::span<const int> down)
{
    int count = 0;
    for (const int x : up) {
        const bool passed = (up.front() < x && x < down.back()) || (down.front() < x && x < up.back());
        count += passed && std::ranges::binary_search(down, x);
    }
    return count;
}

} // namespace

void BarMaker::addBars(const Plan& plan, int bundle, Span passed, Span channels, std::vector<Bar>& bars)
{
    const Bundle& ink = plan.bundles[bundle];
    for (const Side side : bothSides) {
        auto& ends = m_ends[side];
        ends.clear();
        for (const int skill : ink.ends[side]) {
            if (const Place place = plan.places[skill]; channels.holds(place.row - side))
                ends.emplace_back(place.row - side, centreOf(place.slot));
        }
        if (ends.size() > 1)
            std::ranges::sort(ends);
        ends.emplace_back(mostRows, 0);
    }

    std::array<int, 2> next{};
    int run = ink.runAt(std::max(channels.first, passed.first));
    while (true) {
        const bool jogs = run + 1 < sizeOf(ink.trunk) && ink.trunk[run + 1].row <= passed.last;
        const int jog = jogs ? ink.trunk[run + 1].row - 1 : mostRows;
        const int channel = std::min({m_ends[Upper][next[Upper]].first, m_ends[Lower][next[Lower]].first, jog});
        if (channel > channels.last)
            return;
        for (const Side side : bothSides) {
            m_skills[side].clear();
            while (m_ends[side][next[side]].first == channel)
                m_skills[side].push_back(m_ends[side][next[side]++].second);
        }
        const int in = passed.holds(channel) ? ink.trunk[run].x : none;
        run += channel == jog;
        const int out = passed.holds(channel + 1) ? ink.trunk[run].x : none;
        Bar& bar = bars.emplace_back(makeBar({m_skills[Upper], m_skills[Lower]}, {in, out}));
        bar.bundle = bundle;
        bar.channel = channel;
    }
}

Bar BarMaker::makeBar(std::array<std::span<const int>, 2> skills, std::array<int, 2> trunk)
{
    Bar bar{.trunk = trunk};
    std::array<std::span<const int>, 2> all = skills;
    for (const Side side : bothSides) {
        if (skills[side].empty()) {
            all[side] = {&trunk[side], 1};
        } else if (trunk[side] != none) {
            std::vector<int>& legs = m_legs[side];
            legs.assign(skills[side].begin(), skills[side].end());
            legs.insert(std::ranges::lower_bound(legs, trunk[side]), trunk[side]);
            all[side] = legs;
        }
        bar.legs[side] = {all[side].front(), all[side].back(), poolSize(), std::max(0, sizeOf(all[side]) - 2)};
        if (all[side].size() > 2)
            m_pool.insert(m_pool.end(), all[side].begin() + 1, all[side].end() - 1);
    }
    bar.left = std::min(bar.legs[Upper].first, bar.legs[Lower].first);
    bar.right = std::max(bar.legs[Upper].last, bar.legs[Lower].last);
    if (all[Upper].size() > 1 && all[Lower].size() > 1)
        bar.crossroads = countCrossroads(all[Upper], all[Lower]);
    return bar;
}

void BarMaker::adopt(Bar& bar, const BarMaker& from)
{
    for (Legs& legs : bar.legs) {
        const std::span<const int> inner = from.innerLegs(legs);
        legs.inner = poolSize();
        m_pool.insert(m_pool.end(), inner.begin(), inner.end());
    }
}

} // namespace espalier::layout
