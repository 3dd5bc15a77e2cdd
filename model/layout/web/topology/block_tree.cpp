#include "model/layout/web/topology/block_tree.h"

#include <utility>

namespace espalier::layout::web {
namespace {

/// Hopcroft and Tarjan's search.
Lists edgesByBlock(const Network& network)
{
    std::vector<int> depths(network.nodeCount(), none);
    std::vector<int> lowest(network.nodeCount());
    std::vector<int> parents(network.nodeCount(), none);
    std::vector<int> cursors(network.nodeCount());
    std::vector<int> blockOf(network.edgeCount());
    std::vector<int> open;
    int count = 0;
    depths[0] = 0;
    for (int node = 0; node != 0 || cursors[0] < network.degreeOf(0);) {
        if (cursors[node] == network.degreeOf(node)) {
            const int parent = network.tailOf(parents[node]);
            lowest[parent] = std::min(lowest[parent], lowest[node]);
            if (lowest[node] >= depths[parent]) {
                for (int edge = none; edge != parents[node] / 2; open.pop_back())
                    blockOf[edge = open.back()] = count;
                ++count;
            }
            node = parent;
            continue;
        }
        const int dart = network.dartsFrom(node)[cursors[node]++];
        if (const int head = network.headOf(dart); depths[head] == none) {
            open.push_back(dart / 2);
            parents[head] = dart;
            depths[head] = lowest[head] = depths[node] + 1;
            node = head;
        } else if (depths[head] < depths[node] && (dart ^ 1) != parents[node]) {
            open.push_back(dart / 2);
            lowest[node] = std::min(lowest[node], depths[head]);
        }
    }
    return {count, network.edgeCount(), [&](int edge) { return blockOf[edge]; }};
}

std::uint32_t scrambled(std::uint32_t digest)
{
    digest = (digest ^ (digest >> 15)) * 0x2c1b3c6dU + 0x9e3779b9U;
    return digest ^ (digest >> 13);
}

/// Fills in all that depends on the root.
void hang(BlockTree& tree, const Lists& blocksAt)
{
    tree.blocks.assign(tree.edgesOf.count(), {});
    tree.order.clear();
    const auto addBlocksUnder = [&](int node, int above) {
        for (const int block : blocksAt[node]) {
            if (block != above) {
                tree.blocks[block].parent = node;
                tree.order.push_back(block);
            }
        }
    };
    if (tree.rootBlock == none)
        addBlocksUnder(tree.rootNode, none);
    else
        tree.order.push_back(tree.rootBlock);
    for (int next = 0; next < sizeOf(tree.order); ++next) {
        const int block = tree.order[next];
        for (const int node : tree.nodesOf[block]) {
            if (node != tree.blocks[block].parent)
                addBlocksUnder(node, block);
        }
    }

    tree.under.assign(blocksAt.count(), {});
    for (int next = sizeOf(tree.order) - 1; next >= 0; --next) {
        const int block = tree.order[next];
        auto& [parent, branch] = tree.blocks[block];
        branch.digest = static_cast<std::uint32_t>(sizeOf(tree.edgesOf[block]));
        for (const int node : tree.nodesOf[block]) {
            if (node != parent)
                branch = {branch.size + 1 + tree.under[node].size, branch.digest + scrambled(tree.under[node].digest)};
        }
        if (parent != none)
            tree.under[parent] = {tree.under[parent].size + branch.size,
                                  tree.under[parent].digest + scrambled(branch.digest)};
    }
    tree.blocksUnder = Lists(blocksAt.count(), std::span(tree.order).subspan(tree.rootBlock == none ? 0 : 1),
                             [&](int block) { return tree.blocks[block].parent; });
}

/// Moves the root to the lowest node or block under which more than half of the nodes hang.
void rootAtCentroid(BlockTree& tree)
{
    const int half = sizeOf(tree.under) / 2;
    for (const int block : tree.order) {
        if (tree.blocks[block].branch.size <= half)
            continue;
        const auto nodes = tree.nodesOf[block];
        const auto heavy = std::ranges::find_if(
            nodes, [&](int node) { return node != tree.blocks[block].parent && tree.under[node].size >= half; });
        tree.rootNode = heavy == nodes.end() ? none : *heavy;
        tree.rootBlock = heavy == nodes.end() ? block : none;
    }
}

} // namespace

BlockTree::BlockTree(const Network& network) : rootNode(0), edgesOf(edgesByBlock(network))
{
    std::vector<std::pair<int, int>> members; // node and block
    for (int block = 0; block < edgesOf.count(); ++block) {
        for (const int edge : edgesOf[block])
            members.insert(members.end(), {{network.edges()[edge].a, block}, {network.edges()[edge].b, block}});
    }
    std::ranges::sort(members);
    members.erase(std::ranges::unique(members).begin(), members.end());
    nodesOf = Lists(edgesOf.count(), sizeOf(members), [&](int member) { return members[member].second; });
    for (int block = 0; block < nodesOf.count(); ++block) {
        for (int& member : nodesOf[block])
            member = members[member].first;
    }
    Lists blocksAt(network.nodeCount(), sizeOf(members), [&](int member) { return members[member].first; });
    for (int node = 0; node < blocksAt.count(); ++node) {
        for (int& member : blocksAt[node])
            member = members[member].second;
    }
    hang(*this, blocksAt);
    rootAtCentroid(*this);
    hang(*this, blocksAt);
}

} // namespace espalier::layout::web
