#include "model/layout/ports.h"

#include <tuple>

namespace espalier::layout {
namespace {

/// A leg that must keep to the middle of the slot: a trunk, or a link that goes straight down.
bool isAnchor(const Port& port, const Bar& bar, Side side)
{
    return bar.trunk[side] == port.x || (port.hasLeg[Upper] && port.hasLeg[Lower]);
}

/// Legs stand on the side that their bar leaves to, the shorter ones further out.
std::tuple<int, int, int> rankInColumn(const Port& port, const Bar& bar, int lane)
{
    const int heading = (bar.right > port.x) - (bar.left < port.x);
    const bool isThrough = port.hasLeg[Upper] && port.hasLeg[Lower];
    const int length = port.hasLeg[Upper] ? lane : -lane;
    return {heading, isThrough ? -heading : 0, -heading * length};
}

void spread(const std::vector<Bar>& bars, std::span<Port* const> ports, std::span<const Side> sides)
{
    const int count = sizeOf(ports);
    const auto anchor = std::ranges::find_if(ports, [&](const Port* port) {
        return std::ranges::any_of(sides, [&](Side side) { return isAnchor(*port, bars[port->bar], side); });
    });
    // Counted in halves, so that an even number of ports can straddle the middle.
    const int middle = anchor == ports.end() ? count - 1 : 2 * static_cast<int>(anchor - ports.begin());
    const int reach = std::max(middle, 2 * (count - 1) - middle);
    const bool isTight = reach > portReach && reach <= 2 * portReach;
    for (int at = 0; at < count; ++at)
        ports[at]->offset = isTight ? at - middle / 2 : 2 * at - middle;
}

} // namespace

void addPorts(const Bar& bar, int index, const BarMaker& maker, std::vector<Port>& ports)
{
    const auto start = static_cast<std::ptrdiff_t>(ports.size());
    for (const Side side : bothSides) {
        const auto add = [&](int x) {
            if (isInLine(x))
                ports.push_back({x, index, {side == Upper, side == Lower}});
        };
        add(bar.legs[side].first);
        std::ranges::for_each(maker.innerLegs(bar.legs[side]), add);
        if (bar.legs[side].last != bar.legs[side].first)
            add(bar.legs[side].last);
    }
    std::ranges::sort(ports.begin() + start, ports.end(), {}, &Port::x);
    auto kept = ports.begin() + start;
    for (auto port = kept; port != ports.end(); ++port) {
        if (kept != ports.begin() + start && kept[-1].x == port->x)
            kept[-1].hasLeg = {true, true};
        else
            *kept++ = *port;
    }
    ports.erase(kept, ports.end());
}

void spreadPorts(const std::vector<Bar>& bars, std::span<Port*> column)
{
    if (column.size() < 2)
        return;
    bool passEachOther = false;
    bool goesDown = false;
    std::vector<std::pair<std::tuple<int, int, int>, int>> ranked;
    ranked.reserve(column.size());
    for (int lane = 0; lane < sizeOf(column); ++lane) {
        const Port& port = *column[lane];
        if (!port.hasLeg[Upper])
            goesDown = true;
        else if (!port.hasLeg[Lower])
            passEachOther |= goesDown;
        ranked.emplace_back(rankInColumn(port, bars[port.bar], lane), lane);
    }
    std::ranges::sort(ranked);

    std::vector<Port*> ports;
    ports.reserve(column.size());
    const auto spreadSides = [&](std::span<const Side> sides) {
        ports.clear();
        for (const auto& [rank, lane] : ranked) {
            if (std::ranges::any_of(sides, [&](Side side) { return column[lane]->hasLeg[side]; }))
                ports.push_back(column[lane]);
        }
        spread(bars, ports, sides);
    };
    if (passEachOther) {
        spreadSides(bothSides);
        return;
    }
    for (const Side side : bothSides)
        spreadSides({&side, 1});
}

} // namespace espalier::layout
