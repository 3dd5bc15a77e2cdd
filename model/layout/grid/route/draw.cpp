#include "model/layout/grid/route/draw.h"

#include "model/layout/grid/bundling.h"
#include "model/layout/grid/route/columns.h"
#include "model/layout/grid/route/ports.h"
#include "model/layout/grid/route/slants.h"
#include "model/layout/grid/route/tracks.h"
#include "model/layout/grid/route/turn.h"
#include "model/layout/layout.h"
#include "model/layout/support/path.h"

#include <cstdlib>

namespace espalier::layout {
namespace {

constexpr int halfSkill = skillSide / 2;
/// Between a row and the nearest track: room for a rounded corner and an arrowhead.
constexpr int trackMargin = 3;

class EdgeRouter {
public:
    EdgeRouter(const Graph& graph, const Dag& dag, const Solution& solution)
        : m_graph(graph), m_dag(dag), m_solution(solution), m_rowCount(solution.rowCount()), m_hasSteps(m_rowCount),
          m_bundles(solution.bundles.size())
    {
    }

    Drawing draw()
    {
        makeSegments();
        orderChannels();
        placeColumns();
        placeRows();
        m_drawing.depths = m_dag.depth;
        m_drawing.arrows.reserve(m_dag.links.size());
        for (int link = 0; link < sizeOf(m_dag.links); ++link)
            m_drawing.arrows.push_back(arrowOf(link));
        for (const int link : m_dag.brokenLinks)
            m_drawing.brokenArrows.push_back(brokenArrowOf(m_graph.links[link]));
        turn(m_drawing, m_grid, m_graph.direction);
        m_grid.places = m_solution.places;
        m_drawing.topLefts.reserve(m_grid.places.size());
        for (const GridPosition place : m_grid.places)
            m_drawing.topLefts.push_back(m_grid.topLeftOf(place));
        m_drawing.grid = std::move(m_grid);
        return std::move(m_drawing);
    }

private:
    /// Where a bundle's parts are in the lists of all segments and all verticals.
    struct Parts {
        Span segments;
        int firstRun = none;
    };

    /// What is looked up for each link, apart from the much larger Segment so that it stays in the processor's cache.
    struct Line {
        int channel = 0;
        Span ports;
        int y = 0;
    };

    /// The order of the segments breaks ties, so it follows the links and not the solution's numbering of its bundles.
    void makeSegments()
    {
        m_segments.reserve(2 * m_dag.links.size());
        m_lines.reserve(2 * m_dag.links.size());
        m_ports.reserve(3 * m_dag.links.size());
        m_verticals.reserve(2 * static_cast<std::size_t>(m_dag.size()));
        for (const int bundle : m_solution.bundleOf) {
            if (bundle == none || m_bundles[bundle].firstRun != none)
                continue;
            const Span passed = m_solution.rowsPassedBy(m_solution.bundles[bundle]);
            const int firstSegment = sizeOf(m_segments);
            m_maker.addSegments(m_solution, bundle, passed, {passed.first - 1, passed.last}, m_segments);
            m_bundles[bundle] = {{firstSegment, sizeOf(m_segments) - 1}, sizeOf(m_verticals)};
            for (int segment = firstSegment; segment < sizeOf(m_segments); ++segment) {
                const int firstPort = sizeOf(m_ports);
                addPorts(m_segments[segment], segment, m_maker, m_ports);
                m_lines.push_back({m_segments[segment].channel, {firstPort, sizeOf(m_ports) - 1}});
            }
            const Trunk& trunk = m_solution.bundles[bundle].trunk;
            for (int run = 0; run < sizeOf(trunk) && !passed.isEmpty(); ++run) {
                const Span rows = rowsOfRun(trunk, run, passed);
                m_verticals.push_back({trunk[run].x, {2 * rows.first - 1, 2 * rows.last + 1}});
            }
        }
    }

    std::span<Port> portsOf(int segment)
    {
        const Span ports = m_lines[segment].ports;
        return std::span(m_ports).subspan(ports.first, ports.size());
    }

    void orderChannels()
    {
        m_channels = Lists(m_rowCount, sizeOf(m_segments), [&](int segment) { return m_lines[segment].channel; });
        std::vector<Port*> ports;
        for (int channel = 0; channel < m_rowCount; ++channel) {
            orderSegments(m_segments, m_maker, m_channels[channel]);
            ports.clear();
            for (const int segment : m_channels[channel]) {
                for (Port& port : portsOf(segment))
                    ports.push_back(&port);
            }
            stableSort(ports, &Port::x);
            for (auto first = ports.begin(); first != ports.end();) {
                const auto end = std::find_if(first, ports.end(), [&](Port* port) { return port->x != (*first)->x; });
                addColumn(channel, {first, end});
                first = end;
            }
        }
    }

    void addColumn(int channel, std::span<Port*> column)
    {
        spreadPorts(m_segments, column);
        Vertical legs{column.front()->x, {2 * channel + 1, 2 * channel + 1}};
        for (const Port* port : column) {
            legs.left = std::max(legs.left, -port->offset);
            legs.right = std::max(legs.right, port->offset);
        }
        if (std::max(legs.left, legs.right) > portReach)
            m_hasSteps[channel] = true;
        m_verticals.push_back(legs);
    }

    void placeColumns()
    {
        for (const GridPosition& place : m_solution.places)
            m_verticals.push_back({centreOf(place.slot), {2 * place.row, 2 * place.row}, halfSkill, halfSkill});
        const int slots = m_dag.isAuto() ? m_solution.slotCount() | 1 : m_dag.slots;
        m_columns = spaceColumns(m_verticals, slots, m_rowCount);
        for (const int middle : m_columns.slotMiddles)
            m_grid.slotOffsets.push_back(middle - halfSkill);
        m_drawing.width = m_columns.width;
    }

    int xOf(const Port& port) const { return m_columns.slotMiddles[slotAt(port.x)] + port.offset; }
    int trunkX(int bundle, int run) const { return m_columns.verticals[m_bundles[bundle].firstRun + run]; }

    Span extentOf(int index)
    {
        const Segment& segment = m_segments[index];
        Span extent{m_columns.width, 0};
        const auto include = [&](int x) { extent = {std::min(extent.first, x), std::max(extent.last, x)}; };
        for (const Port& port : portsOf(index))
            include(xOf(port));
        for (const Side side : bothSides) {
            if (segment.trunk[side] != none)
                include(trunkX(segment.bundle, m_solution.bundles[segment.bundle].runAt(segment.channel + side)));
        }
        return extent;
    }

    /// Gives each empty tier before `tier` the room of a row, from `top` down. Returns where the next row may start.
    int addEmptyBands(int tier, int top)
    {
        std::vector<Band>& bands = m_drawing.bands;
        for (int empty = bands.empty() ? 0 : bands.back().tier + 1; empty < std::min(tier, m_graph.tierCount);
             ++empty) {
            m_drawing.height = bands.emplace_back(Band{empty, top, top + skillSide}).end;
            top += 2 * skillSide;
        }
        return top;
    }

    /// Adds a row to its tier's band. Returns its top, which is below `top` if empty tiers come first.
    int addToBand(int tier, int top)
    {
        std::vector<Band>& bands = m_drawing.bands;
        if (bands.empty() || bands.back().tier != tier) {
            top = addEmptyBands(tier, top);
            bands.push_back({tier, top});
        }
        bands.back().end = top + skillSide;
        return top;
    }

    /// The least height of each channel.
    std::vector<int> roomForSlants() const
    {
        std::vector<int> heights(m_rowCount, skillSide);
        for (int link = 0; link < sizeOf(m_dag.links); ++link) {
            if (m_solution.bundleOf[link] != none)
                continue;
            const auto [row, slot] = m_solution.places[m_dag.links[link].from];
            heights[row] = std::max(heights[row], heightForSlant(m_solution.places[m_dag.links[link].to].slot - slot));
        }
        return heights;
    }

    void placeRows()
    {
        const std::vector<int> leastHeights = roomForSlants();
        std::vector<int> tiers(m_rowCount, none);
        for (int skill = 0; skill < m_dag.skillCount(); ++skill)
            tiers[m_solution.places[skill].row] = m_dag.tier[skill];
        std::vector<int> segments;
        std::vector<Span> extents;
        int top = 0;
        for (int row = 0; row < m_rowCount; ++row) {
            if (tiers[row] != none)
                top = addToBand(tiers[row], top);
            m_grid.rowOffsets.push_back(top);
            m_drawing.height = top + skillSide;
            segments.clear();
            extents.clear();
            for (const int segment : m_channels[row]) {
                m_lines[segment].y = m_drawing.height + halfSkill;
                if (m_segments[segment].left != m_segments[segment].right) {
                    segments.push_back(segment);
                    extents.push_back(extentOf(segment));
                }
            }
            const Tracks tracks = assignTracks(extents);
            const int stack = trackPitch * (tracks.count - 1);
            const int height =
                std::max(leastHeights[row], stack + 2 * (trackMargin + (m_hasSteps[row] ? trackPitch : 0)));
            for (int at = 0; at < sizeOf(segments); ++at)
                m_lines[segments[at]].y = m_drawing.height + (height - stack) / 2 + tracks.halves[at] * trackPitch / 2;
            top = m_drawing.height + height;
        }
        addEmptyBands(m_graph.tierCount, top);
    }

    int segmentOf(int bundle, int channel) const
    {
        const Span segments = m_bundles[bundle].segments;
        const auto line = std::ranges::lower_bound(m_lines.begin() + segments.first, m_lines.begin() + segments.last,
                                                   channel, {}, &Line::channel);
        return static_cast<int>(line - m_lines.begin());
    }

    /// Extends the path between a skill's edge and its segment, downward. A leg too far out to meet the skill takes a
    /// sideways step beside it.
    void followLeg(int bundle, int skill, Side side)
    {
        const GridPosition place = m_solution.places[skill];
        const int segment = segmentOf(bundle, place.row - side);
        const int offset = std::ranges::lower_bound(portsOf(segment), centreOf(place.slot), {}, &Port::x)->offset;
        const int edge = m_grid.rowOffsets[place.row] + (side == Upper ? skillSide : 0);
        const int x = m_columns.slotMiddles[place.slot] + offset;
        const int y = m_lines[segment].y;
        if (std::abs(offset) <= portReach) {
            extend(m_path, {x, side == Upper ? edge : y});
            extend(m_path, {x, side == Upper ? y : edge});
            return;
        }
        const int entry = x - offset + (offset < 0 ? -trackPitch : trackPitch);
        const int step = edge + (side == Upper ? trackPitch : -trackPitch);
        std::array<Point, 4> points{{{entry, edge}, {entry, step}, {x, step}, {x, y}}};
        if (side == Lower)
            std::ranges::reverse(points);
        for (const Point point : points)
            extend(m_path, point);
    }

    void followTrunk(int index, Span passed)
    {
        const Bundle& bundle = m_solution.bundles[index];
        for (int run = bundle.runAt(passed.first), last = bundle.runAt(passed.last); run <= last; ++run) {
            const int x = trunkX(index, run);
            extend(m_path, {x, m_path.back().y});
            extend(m_path, {x, m_lines[segmentOf(index, rowsOfRun(bundle.trunk, run, passed).last)].y});
        }
    }

    std::vector<Point> slantOf(GridPosition from, GridPosition to) const
    {
        const int port = portOfSlant(to.slot - from.slot);
        return {{m_columns.slotMiddles[from.slot] + port, m_grid.rowOffsets[from.row] + skillSide},
                {m_columns.slotMiddles[to.slot] - port, m_grid.rowOffsets[to.row]}};
    }

    Arrow arrowOf(int link)
    {
        const auto [from, to, kind] = m_dag.links[link];
        const int bundle = m_solution.bundleOf[link];
        if (bundle == none)
            return {from, to, kind, slantOf(m_solution.places[from], m_solution.places[to])};
        m_path.clear();
        followLeg(bundle, from, Upper);
        if (const Span passed = m_solution.rowsPassedBy(m_dag.links[link]); !passed.isEmpty())
            followTrunk(bundle, passed);
        followLeg(bundle, to, Lower);
        return {from, to, kind, m_path};
    }

    Arrow brokenArrowOf(const Link& link) const
    {
        const auto topRightOf = [&](int skill) {
            const GridPosition place = m_solution.places[skill];
            return Point{m_grid.slotOffsets[place.slot] + skillSide, m_grid.rowOffsets[place.row]};
        };
        const Point from = topRightOf(link.from);
        const Point to = topRightOf(link.to);
        const int side = std::max(from.x, to.x) + trackMargin;
        const int below = from.y + skillSide + trackPitch;
        const int above = to.y - trackMargin;
        return {link.from,
                link.to,
                link.kind,
                {{from.x - 1, from.y + skillSide},
                 {from.x - 1, below},
                 {side, below},
                 {side, above},
                 {to.x - 1, above},
                 {to.x - 1, to.y}}};
    }

    const Graph& m_graph;
    const Dag& m_dag;
    const Solution& m_solution;
    int m_rowCount;
    std::vector<bool> m_hasSteps; ///< by channel

    SegmentMaker m_maker;
    std::vector<Segment> m_segments;
    std::vector<Line> m_lines; ///< by segment
    std::vector<Port> m_ports;
    std::vector<Vertical> m_verticals;
    std::vector<Parts> m_bundles;
    Lists m_channels; ///< the segments of each, from top to bottom
    Columns m_columns;
    std::vector<Point> m_path;
    Grid m_grid;
    Drawing m_drawing;
};

} // namespace

Drawing drawSolution(const Graph& graph, const Dag& dag, const Solution& solution)
{
    if (graph.lines == Lines::Straight)
        return EdgeRouter(graph, dag, withoutSlants(dag, solution)).draw();
    return EdgeRouter(graph, dag, solution).draw();
}

Drawing draw(const Graph& graph, const Arrangement& arrangement)
{
    const Dag dag(graph);
    return drawSolution(graph, dag, solutionOf(dag, arrangement.places, arrangement.routes));
}

} // namespace espalier::layout
