#include "model/layout/grid/packing.h"

#include "model/layout/grid/search/tree_search.h"
#include "model/layout/grid/solution.h"
#include "model/layout/grid/symmetry/equal_trees.h"
#include "model/layout/grid/symmetry/mirror.h"
#include "model/layout/grid/symmetry/palindrome.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

namespace espalier::layout {
namespace {

/// A tree that is laid out, or a grid of lone skills.
struct Block {
    std::vector<int> skills;
    std::vector<int> links; ///< in the graph
    Arrangement arrangement;
    Span slots{mostSlots, 0};
    std::map<int, Span> tiers; ///< the rows of each
    int height = 0;
    int left = none;  ///< on its shelf
    int model = none; ///< the same for blocks that are drawn alike: a skill of the first of them
    bool isMirrored = true;

    int width() const { return slots.size(); }
};

struct Shelf {
    std::vector<Block> blocks;
    Span taken;                 ///< the slots of the pinned blocks
    int width = -1;             ///< of the unpinned blocks, with an empty slot between each two
    std::map<int, int> heights; ///< by tier
};

void measure(Block& block, const Dag& dag)
{
    for (int at = 0; at < sizeOf(block.skills); ++at) {
        const GridPosition place = block.arrangement.places[at];
        block.slots.include(place.slot);
        block.tiers.try_emplace(dag.tier[block.skills[at]], Span{mostRows, 0}).first->second.include(place.row);
        block.height = std::max(block.height, place.row + 1);
    }
    for (const Route& route : block.arrangement.routes) {
        for (const Run& run : route.runs)
            block.slots = {std::min(block.slots.first, slotAt(run.x) + !isInLine(run.x)),
                           std::max(block.slots.last, slotAt(run.x))};
    }
}

void flip(Block& block)
{
    const auto [first, last] = block.slots;
    for (GridPosition& place : block.arrangement.places)
        place.slot = first + last - place.slot;
    for (Route& route : block.arrangement.routes) {
        for (Run& run : route.runs)
            run.x = centreOf(first) + centreOf(last) - run.x;
    }
}

/// The models of the blocks in an order that looks the same in a mirror, if they have one. Lone skills are outermost.
std::optional<std::vector<int>> symmetricOrderOf(std::span<const Block> blocks)
{
    std::vector<int> models;
    for (const bool isLone : {true, false}) {
        for (const Block& block : blocks) {
            if (block.left != none)
                return {};
            if (block.links.empty() == isLone)
                models.push_back(block.model);
        }
    }
    std::optional<std::vector<int>> order = palindromeOf(models);
    if (order && order->size() % 2 == 1 &&
        !std::ranges::find(blocks, (*order)[order->size() / 2], &Block::model)->isMirrored)
        return {};
    return order;
}

/// Reorders and flips the blocks so that they look the same in a mirror. False if they cannot.
bool makeSymmetric(std::vector<Block>& blocks)
{
    const std::optional<std::vector<int>> order = symmetricOrderOf(blocks);
    if (!order)
        return false;
    std::vector<int> models;
    std::ranges::transform(blocks, std::back_inserter(models), &Block::model);
    std::vector<Block> ordered;
    for (const int index : indicesFor(*order, models)) {
        Block& block = ordered.emplace_back(std::move(blocks[index]));
        if (!block.isMirrored && 2 * ordered.size() > blocks.size())
            flip(block);
    }
    blocks = std::move(ordered);
    return true;
}

/// Lays out each tree that has links, and equal ones alike. Together they get no more work than one tree of their total
/// size would.
std::vector<Block> searchTrees(const Dag& dag, const Lists& skillsOf, std::span<const int> trees, Effort effort,
                               const StopToken& stop)
{
    std::vector<Block> blocks;
    std::vector<Graph> graphs;
    std::vector<int> indexInTree(dag.skillCount());
    int size = 0;
    std::int64_t wanted = 0;
    for (const int tree : trees) {
        if (skillsOf[tree].size() == 1)
            continue;
        Block& block = blocks.emplace_back(Block{{skillsOf[tree].begin(), skillsOf[tree].end()}});
        Graph& graph = graphs.emplace_back(Graph{.slots = dag.slots, .compact = dag.compact});
        for (const int skill : block.skills) {
            indexInTree[skill] = sizeOf(graph.skills);
            graph.skills.push_back({dag.tier[skill]});
        }
        for (const int skill : block.skills) {
            for (const int link : dag.linksTo(skill)) {
                block.links.push_back(dag.graphLinks[link]);
                graph.links.push_back({indexInTree[dag.links[link].from], indexInTree[skill], dag.links[link].kind});
            }
        }
        size += sizeOf(block.skills) + sizeOf(block.links);
        wanted += workFor(sizeOf(block.skills) + sizeOf(block.links), effort);
    }
    const std::int64_t percent = std::min<std::int64_t>(100, 1 + workFor(size, effort) * 100 / (wanted + 1));
    std::map<std::uint64_t, int> firstByFingerprint;
    for (int at = 0; at < sizeOf(blocks); ++at) {
        const std::int64_t work = workFor(sizeOf(blocks[at].skills) + sizeOf(blocks[at].links), effort) * percent / 100;
        const Dag tree(graphs[at]);
        const int first = firstByFingerprint.try_emplace(blocks.size() > 1 ? fingerprintOf(tree) : 0, at).first->second;
        std::optional<Arrangement> copy;
        if (first != at)
            copy = copyArrangement(graphs[first], blocks[first].arrangement, graphs[at],
                                   workFor(tree.size(), Effort::Best));
        blocks[at].model = blocks[copy ? first : at].skills.front();
        blocks[at].arrangement = copy ? std::move(*copy) : searchTree(tree, work, stop);
        blocks[at].isMirrored = findMirroredTrees(tree, blocks[at].arrangement.places).front();
        measure(blocks[at], dag);
        // Such a tree claims the whole width, because centring could shift its skills from even slots to odd ones.
        const auto keepsEvenSlot = [&](int skill) {
            return tree.isNearlyCrowded(skill) && blocks[at].arrangement.places[skill].slot % 2 == 0;
        };
        if (!blocks[at].isMirrored && blocks[at].width() >= tree.slots - 2 &&
            std::ranges::any_of(tree.order, keepsEvenSlot))
            blocks[at].slots = {0, tree.slots - 1};
    }
    return blocks;
}

class Packer {
public:
    Packer(const Graph& graph, const Dag& dag, int width) : m_graph(graph), m_dag(dag), m_width(width) {}

    /// A tree with a pin stands where that puts it, if it can.
    void addTree(Block block)
    {
        for (int at = 0; at < sizeOf(block.skills) && block.left == none; ++at) {
            if (const std::optional<Pin>& pin = m_graph.skills[block.skills[at]].pin) {
                const int inset = block.arrangement.places[at].slot - block.slots.first;
                block.left = std::clamp(std::max(pin->slot, 0) - inset, 0, m_width - block.width());
            }
        }
        const auto fits = [&](const Shelf& shelf) {
            if (block.left == none)
                return roomOn(shelf) >= block.width();
            return shelf.width < 0 &&
                   (block.left > shelf.taken.last + 1 || block.left + block.width() < shelf.taken.first);
        };
        const auto shelf = std::find_if(firstOpenShelf(), m_shelves.end(), fits);
        add(shelf == m_shelves.end() ? m_shelves.emplace_back() : *shelf, std::move(block));
    }

    /// Beside some trees if they all fit there, and otherwise in rows of their own. Symmetric trees get half on each
    /// side.
    void addLoneSkills(std::span<const int> skills, int tier)
    {
        const auto columnsFor = [&](int count, const Shelf& shelf) {
            const auto height = shelf.heights.find(tier);
            return height == shelf.heights.end() ? mostSlots : (count - 1) / height->second + 1;
        };
        const int count = sizeOf(skills);
        const auto takesHalves = [&](const Shelf& shelf) {
            return count % 2 == 0 && 4 * columnsFor(count / 2, shelf) - 1 <= roomOn(shelf) &&
                   symmetricOrderOf(shelf.blocks);
        };
        const auto shelf = std::find_if(firstOpenShelf(), m_shelves.end(), [&](const Shelf& each) {
            return 2 * columnsFor(count, each) - 1 <= roomOn(each) && (takesHalves(each) || !mustStaySymmetric(each));
        });
        if (shelf == m_shelves.end()) {
            add(m_shelves.emplace_back(), gridOf(skills, std::min(count, (m_width + 1) / 2), skills.front()));
            return;
        }
        if (takesHalves(*shelf)) {
            const int halfColumns = columnsFor(count / 2, *shelf);
            add(*shelf, gridOf(skills.first(count / 2), halfColumns, skills.front()));
            add(*shelf, gridOf(skills.last(count / 2), halfColumns, skills.front()));
        } else {
            add(*shelf, gridOf(skills, columnsFor(count, *shelf), skills.front()));
        }
    }

    void write(int top, Arrangement& arrangement)
    {
        std::map<std::pair<int, int>, int> tops; // by tier and shelf
        int widest = 0;
        for (int shelf = 0; shelf < sizeOf(m_shelves); ++shelf) {
            for (const auto& [tier, height] : m_shelves[shelf].heights)
                tops[{tier, shelf}] = height;
            widest = std::max(widest, m_shelves[shelf].taken.isEmpty() ? m_shelves[shelf].width : m_width);
        }
        for (auto& [key, row] : tops)
            top += std::exchange(row, top);
        if (m_dag.isAuto())
            m_width = widest;
        for (int shelf = 0; shelf < sizeOf(m_shelves); ++shelf) {
            lineUp(m_shelves[shelf]);
            for (Block& block : m_shelves[shelf].blocks)
                write(block, [&](int tier) { return tops.at({tier, shelf}); }, arrangement);
        }
    }

private:
    /// The symmetry of a large tree, unless it is a mere chain, is worth a further row for lone skills.
    static bool mustStaySymmetric(const Shelf& shelf)
    {
        constexpr int fewestSkills = 16;

        const auto isLarge = [](const Block& block) {
            return block.width() > 1 && !block.links.empty() && sizeOf(block.skills) >= fewestSkills;
        };
        return std::ranges::any_of(shelf.blocks, isLarge) && symmetricOrderOf(shelf.blocks);
    }

    Block gridOf(std::span<const int> skills, int columns, int model) const
    {
        Block block{.skills = {skills.begin(), skills.end()}, .model = model};
        for (int at = 0; at < sizeOf(skills); ++at) {
            const int inset = std::max(0, columns - (sizeOf(skills) - at / columns * columns));
            block.arrangement.places.push_back({at / columns, 2 * (at % columns) + inset});
        }
        measure(block, m_dag);
        return block;
    }

    /// Only the last few shelves are tried, or packing would take quadratic time.
    std::vector<Shelf>::iterator firstOpenShelf() { return m_shelves.end() - std::min(sizeOf(m_shelves), 32); }

    /// The wider of the stretches beside the pinned blocks.
    Span freeSlotsOn(const Shelf& shelf) const
    {
        if (shelf.taken.isEmpty())
            return {0, m_width - 1};
        return shelf.taken.first > m_width - 1 - shelf.taken.last ? Span{0, shelf.taken.first - 2}
                                                                  : Span{shelf.taken.last + 2, m_width - 1};
    }

    int roomOn(const Shelf& shelf) const { return freeSlotsOn(shelf).last - freeSlotsOn(shelf).first - shelf.width; }

    static void add(Shelf& shelf, Block block)
    {
        for (const auto& [tier, rows] : block.tiers)
            shelf.heights[tier] = std::max(shelf.heights[tier], rows.size());
        if (const Span slots{block.left, block.left + block.width() - 1}; block.left == none)
            shelf.width += block.width() + 1;
        else
            shelf.taken = shelf.taken.isEmpty()
                              ? slots
                              : Span{std::min(slots.first, shelf.taken.first), std::max(slots.last, shelf.taken.last)};
        shelf.blocks.push_back(std::move(block));
    }

    /// Centres the unpinned blocks on their shelf, symmetrically or else in the graph's order, and a slot further apart
    /// if there is room.
    void lineUp(Shelf& shelf) const
    {
        std::ranges::sort(shelf.blocks, {},
                          [](const Block& block) { return std::pair(block.links.empty(), block.skills.front()); });
        const auto gaps = static_cast<int>(std::ranges::count(shelf.blocks, none, &Block::left)) - 1;
        const int spare = roomOn(shelf) + 1;
        // Widening an odd number of gaps would put the axis between two slots, and off that of the other shelves.
        const bool sharesAxis = makeSymmetric(shelf.blocks) && m_shelves.size() > 1;
        const int widening = spare >= gaps && !(sharesAxis && gaps % 2 == 1) ? 1 : 0;
        int left = freeSlotsOn(shelf).first + (spare - widening * gaps) / 2;
        for (Block& block : shelf.blocks) {
            if (block.left == none)
                block.left = std::exchange(left, left + block.width() + 1 + widening);
        }
    }

    template <typename TopOf>
    void write(Block& block, TopOf topOf, Arrangement& arrangement) const
    {
        std::vector<int> rows(block.height);
        for (const auto& [tier, span] : block.tiers)
            std::iota(rows.begin() + span.first, rows.end(), topOf(tier));
        const int shift = block.left - block.slots.first;
        for (int at = 0; at < sizeOf(block.skills); ++at) {
            const GridPosition place = block.arrangement.places[at];
            arrangement.places[block.skills[at]] = {rows[place.row], place.slot + shift};
        }
        for (int at = 0; at < sizeOf(block.links); ++at) {
            Route& route = arrangement.routes[block.links[at]] = std::move(block.arrangement.routes[at]);
            for (Run& run : route.runs)
                run = {rows[run.row], run.x + shift * slotPitch};
        }
    }

    const Graph& m_graph;
    const Dag& m_dag;
    int m_width;
    std::vector<Shelf> m_shelves;
};

/// With `slots: auto`, a width that gives the drawing roughly the proportions of a screen.
int shelfWidth(const Dag& dag, std::span<const Block> blocks, int loneCount)
{
    if (!dag.isAuto())
        return dag.slots;
    int width = 13;
    std::int64_t area = 2 * std::int64_t{loneCount};
    for (const Block& block : blocks) {
        width = std::max(width, block.width());
        area += std::int64_t{block.width() + 1} * block.height;
    }
    while (std::int64_t{width} * width < 4 * area)
        ++width;
    return width;
}

} // namespace

void packTrees(const Graph& graph, const Dag& dag, std::span<const int> trees, int top, Effort effort,
               const StopToken& stop, Arrangement& arrangement)
{
    const Lists skillsOf(dag.treeCount, dag.skillCount(), [&](int skill) { return dag.tree[skill]; });
    std::vector<int> lone;
    for (const int tree : trees) {
        if (skillsOf[tree].size() == 1)
            lone.push_back(skillsOf[tree].front());
    }
    std::vector<Block> blocks = searchTrees(dag, skillsOf, trees, effort, stop);
    const auto isPinned = [&](int skill) { return graph.skills[skill].pin.has_value(); };
    std::ranges::stable_sort(blocks, {}, [](const Block& block) { return -block.height; });
    std::ranges::stable_partition(blocks,
                                  [&](const Block& block) { return std::ranges::any_of(block.skills, isPinned); });

    Packer packer(graph, dag, shelfWidth(dag, blocks, sizeOf(lone)));
    for (Block& block : blocks)
        packer.addTree(std::move(block));
    const Lists loneByTier(dag.tierCount, lone, [&](int skill) { return dag.tier[skill]; });
    for (int tier = 0; tier < dag.tierCount; ++tier) {
        if (!loneByTier[tier].empty())
            packer.addLoneSkills(loneByTier[tier], tier);
    }
    packer.write(top, arrangement);
}

} // namespace espalier::layout
