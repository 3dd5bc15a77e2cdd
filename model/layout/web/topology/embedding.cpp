#include "model/layout/web/topology/embedding.h"

#include "model/layout/web/topology/block_faces.h"
#include "model/layout/web/vec.h"

#include <array>
#include <tuple>
#include <utility>

namespace espalier::layout::web {
namespace {

using Face = Embedding::Face;

std::vector<Face> facesOf(const Network& network, const BlockTree& tree, int block, std::span<const int> remoteness)
{
    constexpr std::int64_t flipWork = 20'000'000;

    const std::span<const int> nodes = tree.nodesOf[block];
    if (sizeOf(nodes) <= 3)
        return std::vector<Face>(nodes.size() - 1, {{nodes.begin(), nodes.end()}});

    const Part numbering{{}, {nodes.begin(), nodes.end()}};
    std::vector<Edge> edges;
    for (const int edge : tree.edgesOf[block])
        edges.push_back({numbering.find(network.edges()[edge].a), numbering.find(network.edges()[edge].b)});
    FaceWishes wishes{.outerNode = numbering.find(tree.blocks[block].parent)};
    for (const int node : nodes) {
        wishes.weights.push_back(4 + static_cast<int>(4 * std::sqrt(static_cast<double>(tree.under[node].size))));
        wishes.remoteness.push_back(remoteness[node]);
    }
    const std::int64_t work = flipWork * sizeOf(edges) / network.edgeCount();
    std::vector<Face> faces;
    for (std::vector<int>& face : facesOfBlock({sizeOf(nodes), std::move(edges)}, std::move(wishes), work)) {
        for (int& node : face)
            node = nodes[node];
        faces.push_back({std::move(face)});
    }
    return faces;
}

/// Begins the outer face at the parent, or at the heaviest branch, and runs it in a direction that depends on the
/// block's shape alone, so that equal blocks are drawn alike.
void standardise(std::vector<Face>& faces, const Network& network, const BlockTree& tree, int parent,
                 std::span<const int> remoteness)
{
    const auto shapeAt = [&](int node) {
        return std::tuple(tree.under[node], remoteness[node], network.degreeOf(node));
    };
    std::vector<int>& outer = faces.front().nodes;
    std::ranges::rotate(outer, parent == none ? std::ranges::max_element(outer, {}, shapeAt)
                                              : std::ranges::find(outer, parent));
    std::vector<int> backwards(outer.rbegin(), outer.rend() - 1);
    if (!std::ranges::lexicographical_compare(backwards, std::span(outer).subspan(1), {}, shapeAt, shapeAt))
        return;
    std::ranges::copy(backwards, outer.begin() + 1);
    for (Face& face : std::span(faces).subspan(1))
        std::ranges::reverse(face.nodes);
}

/// How many times over a round face has room for its load and that many more nodes.
double roominessOf(const Face& face, int more)
{
    const double length = sizeOf(face.nodes);
    return length * length / (4 * pi) / (length / 2 + 1.5 * (face.load + more));
}

class Lodger {
public:
    Lodger(Embedding& embedding, std::span<const int> remoteness)
        : m_embedding(embedding), m_tree(embedding.tree), m_remoteness(remoteness), m_corners(remoteness.size())
    {
    }

    /// Gives each branch under a block a face of it, the largest first. Branches that may be images of one another
    /// choose together, so that a symmetric web stays symmetric.
    void lodgeBranchesOf(int block)
    {
        std::vector<Face>& faces = m_embedding.faces[block];
        std::vector<std::pair<Turn, int>> branches;
        for (const int node : m_tree.nodesOf[block]) {
            m_corners[node].clear();
            if (node == m_tree.blocks[block].parent)
                continue;
            std::vector<int> under(m_tree.blocksUnder[node].begin(), m_tree.blocksUnder[node].end());
            std::ranges::stable_sort(under, std::greater(), [&](int branch) { return m_tree.blocks[branch].branch; });
            for (int index = 0; index < sizeOf(under); ++index) {
                const int ring = m_remoteness[node] == none ? node : m_remoteness[node];
                branches.push_back({{-m_tree.blocks[under[index]].branch.size, index, ring}, under[index]});
            }
        }
        listCorners(faces);
        std::ranges::sort(branches);
        for (int first = 0, end = 0; first < sizeOf(branches);) {
            for (; end < sizeOf(branches) && branches[end].first == branches[first].first; ++end)
                m_embedding.hostFaces[branches[end].second] = faceFor(branches[end].second, faces);
            for (; first < end; ++first)
                faces[m_embedding.hostFaces[branches[first].second]].load +=
                    m_tree.blocks[branches[first].second].branch.size;
        }
    }

private:
    using Turn = std::array<int, 3>;

    struct Corner {
        int face = 0;
        std::pair<int, int> lean; ///< tells apart faces that are equally roomy, whatever their numbers
    };

    void listCorners(std::span<const Face> faces)
    {
        for (int face = 0; face < sizeOf(faces); ++face) {
            const std::vector<int>& round = faces[face].nodes;
            for (int index = 0, count = sizeOf(round); index < count; ++index) {
                const int before = m_remoteness[round[(index + count - 1) % count]];
                const int after = m_remoteness[round[(index + 1) % count]];
                m_corners[round[index]].push_back({face, {before + after, after}});
            }
        }
    }

    /// The outer face if it can, unless that would leave a large face hollow or turn a start outward.
    int faceFor(int branch, std::span<const Face> faces) const
    {
        constexpr int mostCompared = 32;

        const int parent = m_tree.blocks[branch].parent;
        const std::span<const Corner> all = m_corners[parent];
        const bool isOutside = all.front().face == 0;
        const auto inner = all.first(std::min(sizeOf(all), mostCompared)).subspan(isOutside ? 1 : 0);
        const auto roominess = [&](int face) { return roominessOf(faces[face], m_tree.blocks[branch].branch.size); };
        const int best = std::ranges::max(inner, {}, [&](const Corner& corner) {
                             return std::pair(roominess(corner.face), corner.lean);
                         }).face;
        const bool leadsToStart = std::ranges::any_of(
            m_tree.nodesOf[branch], [&](int node) { return m_remoteness[node] < m_remoteness[parent]; });
        return !isOutside || roominess(best) > (leadsToStart ? 0.6 : 3.5) ? best : 0;
    }

    Embedding& m_embedding;
    const BlockTree& m_tree;
    std::span<const int> m_remoteness;
    std::vector<std::vector<Corner>> m_corners; ///< at each node of the present block
};

} // namespace

Embedding::Embedding(const Network& network, std::span<const int> starts)
    : tree(network), faces(tree.blocks.size()), hostFaces(tree.blocks.size())
{
    const std::vector<int> remoteness = stepsFrom(network, starts);
    Lodger lodger(*this, remoteness);
    for (const int block : tree.order) {
        faces[block] = facesOf(network, tree, block, remoteness);
        if (sizeOf(tree.nodesOf[block]) == 3)
            std::ranges::reverse(faces[block].back().nodes);
        standardise(faces[block], network, tree, tree.blocks[block].parent, remoteness);
        if (sizeOf(faces[block]) > 1)
            lodger.lodgeBranchesOf(block);
    }
}

std::vector<bool> Embedding::exposedNodes() const
{
    std::vector<bool> isExposed(tree.under.size());
    for (const int block : tree.order) {
        const int parent = tree.blocks[block].parent;
        if (hostFaces[block] != 0 || (parent != none && parent != tree.rootNode && !isExposed[parent]))
            continue;
        for (const int node : faces[block].front().nodes)
            isExposed[node] = true;
    }
    return isExposed;
}

} // namespace espalier::layout::web
