#include "model/layout/web/sketch/sketch.h"

#include "model/layout/web/sketch/tutte.h"

#include <utility>

namespace espalier::layout::web {
namespace {

constexpr double areaOfNode = 1.6;

/// Calls `visit(run)` for each run of equal branches, the largest first.
template <typename Visit>
void forEachKindOfBranch(const BlockTree& tree, std::vector<int> blocks, const Visit& visit)
{
    const auto branchOf = [&](int block) { return tree.blocks[block].branch; };
    std::ranges::stable_sort(blocks, std::greater(), branchOf);
    for (auto first = blocks.begin(); first != blocks.end();) {
        const auto end =
            std::find_if(first, blocks.end(), [&](int block) { return branchOf(block) != branchOf(*first); });
        visit(std::span<const int>(std::exchange(first, end), end));
    }
}

/// Equal branches mirror one another, and the larger stand nearer the middle.
std::vector<int> inMirrorOrder(const BlockTree& tree, std::vector<int> blocks)
{
    if (blocks.size() < 2)
        return blocks;
    std::vector<int> singles;
    std::vector<int> pairs;
    forEachKindOfBranch(tree, std::move(blocks), [&](std::span<const int> equals) {
        if (equals.size() % 2 == 1)
            singles.push_back(equals.front());
        std::ranges::copy(equals.subspan(equals.size() % 2), std::back_inserter(pairs));
    });
    std::ranges::copy(pairs, std::back_inserter(singles));
    std::vector<int> order(singles.size());
    for (int index = 0, middle = (sizeOf(order) - 1) / 2; index < sizeOf(order); ++index)
        order[index % 2 == 0 ? middle - index / 2 : middle + (index + 1) / 2] = singles[index];
    return order;
}

/// Equal branches are spread evenly round the circle.
std::vector<int> inCircleOrder(const BlockTree& tree, std::vector<int> blocks)
{
    constexpr double goldenTurn = 0.381966;

    std::vector<std::pair<double, int>> turns;
    double phase = 0;
    forEachKindOfBranch(tree, std::move(blocks), [&](std::span<const int> equals) {
        for (int index = 0; index < sizeOf(equals); ++index)
            turns.emplace_back((index + phase) / sizeOf(equals), equals[index]);
        phase += goldenTurn;
        phase -= std::floor(phase);
    });
    std::ranges::sort(turns);
    std::vector<int> order;
    std::ranges::transform(turns, std::back_inserter(order), &std::pair<double, int>::second);
    return order;
}

class Sketcher {
public:
    explicit Sketcher(const Embedding& embedding)
        : m_embedding(embedding), m_tree(embedding.tree), m_at(m_tree.under.size()), m_nodeBreadths(m_at.size()),
          m_blockBreadths(m_tree.blocks.size())
    {
        for (int next = sizeOf(m_tree.order) - 1; next >= 0; --next) {
            const int block = m_tree.order[next];
            for (const int node : rimOf(block))
                m_blockBreadths[block] += breadthOf(node, block);
            if (const int parent = m_tree.blocks[block].parent; parent != none && embedding.hostFaces[block] == 0)
                m_nodeBreadths[parent] += m_blockBreadths[block];
        }
    }

    std::vector<Vec> sketch()
    {
        if (m_tree.rootBlock == none)
            spreadRoundNode();
        else
            spreadRoundBlock();
        growWedges();
        // Filling a block adds those in its inner faces to the list.
        for (int next = 0; next < sizeOf(m_outlined); ++next)
            fill(m_outlined[next]);
        return std::move(m_at);
    }

private:
    /// The room of the branches outside a node, as seen from the pole of the drawing that it is part of.
    struct Wedge {
        int node = 0;
        double radius = 0;
        double angle = 0;
        double span = 0;
    };

    /// The outer face without the parent.
    std::span<const int> rimOf(int block) const
    {
        return std::span(m_embedding.faces[block].front().nodes).subspan(m_tree.blocks[block].parent == none ? 0 : 1);
    }

    double breadthOf(int node, int block) const
    {
        const double own = sizeOf(rimOf(block)) == 1 ? 1 : 0.5;
        return std::max(own, m_nodeBreadths[node] + 0.1);
    }

    /// The nodes that a block's outer face surrounds or passes.
    int bulkOf(int block) const
    {
        int bulk = sizeOf(m_tree.nodesOf[block]);
        for (const Embedding::Face& face : std::span(m_embedding.faces[block]).subspan(1))
            bulk += face.load;
        return bulk;
    }

    std::vector<int> branchesIn(int face, int node) const
    {
        std::vector<int> blocks;
        std::ranges::copy_if(m_tree.blocksUnder[node], std::back_inserter(blocks),
                             [&](int block) { return m_embedding.hostFaces[block] == face; });
        return blocks;
    }

    void spreadRoundNode()
    {
        const std::vector<int> blocks = inCircleOrder(m_tree, branchesIn(0, m_tree.rootNode));
        const double firstSpan = 2 * pi * m_blockBreadths[blocks.front()] / m_nodeBreadths[m_tree.rootNode];
        fanOut(blocks, {m_tree.rootNode, 0, (pi - firstSpan) / 2, 2 * pi});
    }

    void spreadRoundBlock()
    {
        const int block = m_tree.rootBlock;
        const std::span<const int> rim = rimOf(block);
        const double radius = std::max(sizeOf(rim) / (2 * pi), std::sqrt(areaOfNode * bulkOf(block) / pi));
        // Shares that are in proportion to the branches would make some edges of the rim very long.
        const auto shareOf = [&](int node) { return std::sqrt(breadthOf(node, block) + 1); };
        double total = 0;
        for (const int node : rim)
            total += shareOf(node);
        double angle = -pi / 2 - pi * shareOf(rim.front()) / total;
        for (const int node : rim) {
            const double span = 2 * pi * shareOf(node) / total;
            put({node, radius, angle + span / 2, span});
            angle += span;
        }
        m_outlined.push_back(block);
    }

    void put(const Wedge& wedge)
    {
        m_at[wedge.node] = directionAt(wedge.angle) * wedge.radius;
        m_wedges.push_back(wedge);
    }

    void growWedges()
    {
        for (int next = 0; next < sizeOf(m_wedges); ++next) {
            const Wedge wedge = m_wedges[next];
            fanOut(inMirrorOrder(m_tree, branchesIn(0, wedge.node)), wedge);
        }
    }

    /// Puts the rims of the blocks on one arc. The arc stays beyond the tangent at the node, and so no edge can leave
    /// the wedge (Eades 1992).
    void fanOut(std::span<const int> blocks, const Wedge& wedge)
    {
        constexpr double widestBlock = 0.7 * pi;

        double total = 0;
        double step = 1;
        int rimCount = 0;
        for (const int block : blocks) {
            total += m_blockBreadths[block];
            step = std::max(step, std::sqrt(areaOfNode * (bulkOf(block) - 2)));
            rimCount += sizeOf(rimOf(block));
        }
        const auto spanAt = [&](double radius) {
            const Vec tangent{wedge.radius, std::sqrt(squared(radius) - squared(wedge.radius))};
            return wedge.radius == 0 ? wedge.span : std::min(wedge.span, 1.7 * angleOf(tangent));
        };
        for (const double longest = step + rimCount;
             step < longest && spanAt(wedge.radius + step) * (wedge.radius + step) < 0.6 * rimCount;)
            step *= 1.2;
        const double radius = wedge.radius + step;
        double angle = wedge.angle - spanAt(radius) / 2;
        for (const int block : blocks) {
            const double share = spanAt(radius) * m_blockBreadths[block] / total;
            const double span = sizeOf(rimOf(block)) == 1 ? share : std::min(share, widestBlock);
            double within = angle + (share - span) / 2;
            for (const int node : rimOf(block)) {
                const double part = span * breadthOf(node, block) / m_blockBreadths[block];
                put({node, radius, within + part / 2, part});
                within += part;
            }
            angle += share;
            m_outlined.push_back(block);
        }
    }

    void fill(int block)
    {
        constexpr std::int64_t solverWork = 400'000'000;

        const std::span<const Embedding::Face> faces = m_embedding.faces[block];
        if (faces.size() == 1)
            return;
        const std::span<const int> nodes = m_tree.nodesOf[block];
        const std::vector<Vec> centres = fillBlock(nodes, faces, m_at, solverWork * sizeOf(nodes) / sizeOf(m_at));
        for (int face = 1; face < sizeOf(faces); ++face) {
            const std::vector<int>& round = faces[face].nodes;
            for (int index = 0; index < sizeOf(round) && faces[face].load > 0; ++index) {
                if (round[index] != m_tree.blocks[block].parent)
                    fillCorner(face, round, index, centres[face - 1]);
            }
        }
    }

    /// Draws the branches at one corner of an inner face by themselves, and shears them into a triangle that points
    /// from the corner to the centre of the face.
    void fillCorner(int face, std::span<const int> round, int index, Vec centre)
    {
        const int node = round[index];
        const std::vector<int> blocks = inMirrorOrder(m_tree, branchesIn(face, node));
        if (blocks.empty())
            return;
        const Vec corner = m_at[node];
        const Vec before = mix(corner, m_at[round[(index + round.size() - 1) % round.size()]], 0.5);
        const Vec after = mix(corner, m_at[round[(index + 1) % round.size()]], 0.5);
        const double sense = cross(before - corner, centre - corner);
        double width = 0.5;
        while (width > 1e-6 &&
               cross(mix(centre, before, width) - corner, mix(centre, after, width) - corner) * sense <= 0)
            width /= 2;
        const Vec left = mix(centre, before, width * 0.9) - corner;
        const Vec right = mix(centre, after, width * 0.9) - corner;

        m_wedges.clear();
        fanOut(blocks, {node, 0, pi / 4, pi / 2});
        growWedges();
        double reach = std::max(lengthOf(left), lengthOf(right));
        for (const Wedge& wedge : m_wedges)
            reach = std::max(reach, m_at[wedge.node].x + m_at[wedge.node].y);
        for (const Wedge& wedge : m_wedges)
            m_at[wedge.node] = corner + (left * m_at[wedge.node].x + right * m_at[wedge.node].y) / reach;
    }

    const Embedding& m_embedding;
    const BlockTree& m_tree;
    std::vector<Vec> m_at;
    std::vector<double> m_nodeBreadths; ///< about the leaves of the branches outside each node
    std::vector<double> m_blockBreadths;
    std::vector<Wedge> m_wedges;
    std::vector<int> m_outlined; ///< the blocks whose outer face is placed
};

} // namespace

std::vector<Vec> sketchOf(const Embedding& embedding)
{
    return Sketcher(embedding).sketch();
}

} // namespace espalier::layout::web
