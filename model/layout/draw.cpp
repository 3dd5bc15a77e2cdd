// The last phase. Before: the places are legal and the trunks clear. After: each link has its path on the sub-grid.

#include "model/layout/bundling.h"
#include "model/layout/lanes.h"
#include "model/layout/layout.h"
#include "model/layout/path.h"
#include "model/layout/ports.h"
#include "model/layout/subgrid.h"

#include <cstdlib>

namespace espalier::layout {
namespace {

constexpr int halfSkill = skillSide / 2;
/// Between a row and the nearest lane: room for a rounded corner and an arrowhead.
constexpr int laneMargin = 3;

class Draughtsman {
public:
    Draughtsman(const Graph& graph, const Arrangement& arrangement)
        : m_graph(graph), m_structure(graph), m_plan(planOf(m_structure, arrangement)), m_rowCount(m_plan.rowCount()),
          m_hasSteps(m_rowCount)
    {
    }

    Drawing draw()
    {
        makeBars();
        orderChannels();
        placeColumns();
        placeRows();
        m_drawing.depths = m_structure.depth;
        m_drawing.arrows.reserve(m_structure.links.size());
        for (int link = 0; link < sizeOf(m_structure.links); ++link)
            m_drawing.arrows.push_back(arrowOf(link));
        for (const int link : m_structure.brokenLinks)
            m_drawing.brokenArrows.push_back(brokenArrowOf(m_graph.links[link]));
        findBands();
        return std::move(m_drawing);
    }

private:
    /// A bundle's first run is also its first upright.
    void makeBars()
    {
        m_bars.reserve(2 * m_structure.links.size());
        m_ports.reserve(3 * m_structure.links.size());
        m_uprights.reserve(2 * static_cast<std::size_t>(m_structure.size()));
        for (int bundle = 0; bundle < sizeOf(m_plan.bundles); ++bundle) {
            const Span passed = m_plan.rowsPassedBy(m_plan.bundles[bundle]);
            m_firstBar.push_back(sizeOf(m_bars));
            m_maker.addBars(m_plan, bundle, passed, {passed.first - 1, passed.last}, m_bars);
            m_firstRun.push_back(sizeOf(m_uprights));
            const Trunk& trunk = m_plan.bundles[bundle].trunk;
            for (int run = 0; run < sizeOf(trunk) && !passed.isEmpty(); ++run) {
                const Span rows = rowsOfRun(trunk, run, passed);
                m_uprights.push_back({trunk[run].x, {2 * rows.first - 1, 2 * rows.last + 1}});
            }
        }
        m_firstBar.push_back(sizeOf(m_bars));
        for (int bar = 0; bar < sizeOf(m_bars); ++bar) {
            m_firstPort.push_back(sizeOf(m_ports));
            addPorts(m_bars[bar], bar, m_maker, m_ports);
        }
        m_firstPort.push_back(sizeOf(m_ports));
    }

    std::span<Port> portsOf(int bar)
    {
        return {m_ports.data() + m_firstPort[bar], m_ports.data() + m_firstPort[bar + 1]};
    }

    void orderChannels()
    {
        const Lists channels(m_rowCount, indices(sizeOf(m_bars)), [&](int bar) { return m_bars[bar].channel; });
        m_channels.resize(m_rowCount);
        std::vector<Port*> ports;
        for (int channel = 0; channel < m_rowCount; ++channel) {
            m_channels[channel].assign(channels[channel].begin(), channels[channel].end());
            orderBars(m_bars, m_maker, m_channels[channel]);
            ports.clear();
            for (const int bar : m_channels[channel]) {
                for (Port& port : portsOf(bar))
                    ports.push_back(&port);
            }
            std::ranges::stable_sort(ports, {}, &Port::x);
            for (auto first = ports.begin(); first != ports.end();) {
                const auto end = std::find_if(first, ports.end(), [&](Port* port) { return port->x != (*first)->x; });
                addColumn(channel, {first, end});
                first = end;
            }
        }
    }

    void addColumn(int channel, std::span<Port*> column)
    {
        spreadPorts(m_bars, column);
        Upright legs{column.front()->x, {2 * channel + 1, 2 * channel + 1}};
        for (const Port* port : column) {
            legs.left = std::max(legs.left, -port->offset);
            legs.right = std::max(legs.right, port->offset);
        }
        m_hasSteps[channel] = m_hasSteps[channel] || std::max(legs.left, legs.right) > portReach;
        m_uprights.push_back(legs);
    }

    void placeColumns()
    {
        for (const Place& place : m_plan.places)
            m_uprights.push_back({centreOf(place.slot), {2 * place.row, 2 * place.row}, halfSkill, halfSkill});
        const int slots = m_structure.isAuto() ? m_plan.slotCount() | 1 : m_structure.slots;
        m_columns = spaceColumns(m_uprights, slots, m_rowCount);
        for (const int middle : m_columns.slotMiddles)
            m_drawing.slotLefts.push_back(middle - halfSkill);
        m_drawing.width = m_columns.width;
    }

    int xOf(const Port& port) const { return m_columns.slotMiddles[slotAt(port.x)] + port.offset; }
    int trunkX(int bundle, int run) const { return m_columns.uprights[m_firstRun[bundle] + run]; }

    Span extentOf(int index)
    {
        const Bar& bar = m_bars[index];
        Span extent{m_columns.width, 0};
        const auto include = [&](int x) { extent = {std::min(extent.first, x), std::max(extent.last, x)}; };
        for (const Port& port : portsOf(index))
            include(xOf(port));
        for (const Side side : bothSides) {
            if (bar.trunk[side] != none)
                include(trunkX(bar.bundle, m_plan.bundles[bar.bundle].runAt(bar.channel + side)));
        }
        return extent;
    }

    void placeRows()
    {
        m_barYs.resize(m_bars.size());
        std::vector<Span> extents;
        int top = 0;
        for (int row = 0; row < m_rowCount; ++row) {
            m_drawing.rowTops.push_back(top);
            m_drawing.height = top + skillSide;
            std::vector<int>& bars = m_channels[row];
            for (const int bar : bars)
                m_barYs[bar] = m_drawing.height + halfSkill;
            std::erase_if(bars, [&](int bar) { return m_bars[bar].left == m_bars[bar].right; });
            extents.clear();
            for (const int bar : bars)
                extents.push_back(extentOf(bar));
            const Lanes lanes = assignLanes(extents);
            const int stack = lanePitch * (lanes.count - 1);
            const int height = std::max(skillSide, stack + 2 * (laneMargin + (m_hasSteps[row] ? lanePitch : 0)));
            for (int at = 0; at < sizeOf(bars); ++at)
                m_barYs[bars[at]] = m_drawing.height + (height - stack) / 2 + lanes.halves[at] * lanePitch / 2;
            top = m_drawing.height + height;
        }
    }

    int barOf(int bundle, int channel) const
    {
        const auto bar = std::ranges::lower_bound(m_bars.begin() + m_firstBar[bundle],
                                                  m_bars.begin() + m_firstBar[bundle + 1], channel, {}, &Bar::channel);
        return static_cast<int>(bar - m_bars.begin());
    }

    /// From a skill's edge to its bar. With more legs than ports, the outer ones gather on a step beside the skill.
    std::array<Point, 4> legOf(int bundle, int skill, Side side)
    {
        const Place place = m_plan.places[skill];
        const int bar = barOf(bundle, place.row - side);
        const Port& port = *std::ranges::lower_bound(portsOf(bar), centreOf(place.slot), {}, &Port::x);
        const int edge = m_drawing.rowTops[place.row] + (side == Upper ? skillSide : 0);
        const int x = xOf(port);
        if (std::abs(port.offset) <= portReach)
            return {{{x, edge}, {x, edge}, {x, edge}, {x, m_barYs[bar]}}};
        const int entry = x - port.offset + (port.offset < 0 ? -lanePitch : lanePitch);
        const int step = edge + (side == Upper ? lanePitch : -lanePitch);
        return {{{entry, edge}, {entry, step}, {x, step}, {x, m_barYs[bar]}}};
    }

    Arrow arrowOf(int link)
    {
        const auto [from, to, anyOf] = m_structure.links[link];
        const int bundle = m_plan.bundleOf[link];
        const Bundle& ink = m_plan.bundles[bundle];
        m_path.clear();
        for (const Point point : legOf(bundle, from, Upper))
            extend(m_path, point);
        const Span passed{m_plan.places[from].row + 1, m_plan.places[to].row - 1};
        for (int run = ink.runAt(passed.first); !passed.isEmpty() && run <= ink.runAt(passed.last); ++run) {
            const int x = trunkX(bundle, run);
            extend(m_path, {x, m_path.back().y});
            extend(m_path, {x, m_barYs[barOf(bundle, rowsOfRun(ink.trunk, run, passed).last)]});
        }
        const std::array<Point, 4> entry = legOf(bundle, to, Lower);
        std::for_each(entry.rbegin(), entry.rend(), [&](Point point) { extend(m_path, point); });
        return {from, to, anyOf, m_path};
    }

    Arrow brokenArrowOf(const Link& link) const
    {
        const auto topRightOf = [&](int skill) {
            const Place place = m_plan.places[skill];
            return Point{m_drawing.slotLefts[place.slot] + skillSide, m_drawing.rowTops[place.row]};
        };
        const Point from = topRightOf(link.from);
        const Point to = topRightOf(link.to);
        const int side = std::max(from.x, to.x) + laneMargin;
        const int below = from.y + skillSide + lanePitch;
        const int above = to.y - laneMargin;
        return {link.from,
                link.to,
                link.anyOf,
                {{from.x - 1, from.y + skillSide},
                 {from.x - 1, below},
                 {side, below},
                 {side, above},
                 {to.x - 1, above},
                 {to.x - 1, to.y}}};
    }

    void findBands()
    {
        std::vector<Band>& bands = m_drawing.bands;
        for (const int skill : m_structure.order) {
            const int top = m_drawing.rowTops[m_plan.places[skill].row];
            if (bands.empty() || bands.back().tier != m_structure.tier[skill])
                bands.push_back({m_structure.tier[skill], top, top});
            bands.back().top = std::min(bands.back().top, top);
            bands.back().bottom = std::max(bands.back().bottom, top + skillSide);
        }
    }

    const Graph& m_graph;
    Structure m_structure;
    Plan m_plan;
    int m_rowCount;
    std::vector<bool> m_hasSteps; ///< by channel

    BarMaker m_maker;
    std::vector<Bar> m_bars;
    std::vector<int> m_barYs;
    std::vector<Port> m_ports;
    std::vector<Upright> m_uprights;
    std::vector<int> m_firstBar;  ///< by bundle
    std::vector<int> m_firstRun;  ///< by bundle
    std::vector<int> m_firstPort; ///< by bar
    std::vector<std::vector<int>> m_channels;
    Columns m_columns;
    std::vector<Point> m_path;
    Drawing m_drawing;
};

} // namespace

Drawing draw(const Graph& graph, const Arrangement& arrangement)
{
    return Draughtsman(graph, arrangement).draw();
}

} // namespace espalier::layout
