#include "model/layout/grid/symmetry/mirror.h"

#include <utility>

namespace espalier::layout {
namespace {

/// For each item, the one whose key is the one that it wants, or `none`.
template <typename KeyOf, typename WantedBy>
std::vector<int> match(int count, KeyOf keyOf, WantedBy wantedBy)
{
    std::vector<int> sorted = indices(count);
    std::ranges::sort(sorted, {}, keyOf);
    std::vector<int> matches(count, none);
    for (int item = 0; item < count; ++item) {
        const auto wanted = wantedBy(item);
        const auto found = std::ranges::lower_bound(sorted, wanted, {}, keyOf);
        if (found != sorted.end() && keyOf(*found) == wanted)
            matches[item] = *found;
    }
    return matches;
}

} // namespace

std::vector<int> Mirror::imagesOfBundles(const Solution& solution) const
{
    std::vector<int> images = indices(sizeOf(solution.bundles));
    for (int link = 0; link < sizeOf(links); ++link)
        images[solution.bundleOf[link]] = solution.bundleOf[links[link]];
    return images;
}

std::vector<int> imagesOfLinks(const Dag& dag, std::span<const int> skillImages)
{
    return match(
        sizeOf(dag.links), [&](int link) { return std::pair(dag.links[link].from, dag.links[link].to); },
        [&](int link) { return std::pair(skillImages[dag.links[link].from], skillImages[dag.links[link].to]); });
}

std::vector<bool> findMirroredTrees(const Dag& dag, std::span<const GridPosition> places)
{
    std::vector<Span> slots(dag.treeCount, {mostSlots, 0});
    for (int skill = 0; skill < dag.skillCount(); ++skill)
        slots[dag.tree[skill]].include(places[skill].slot);
    const std::vector<int> skills = match(
        dag.skillCount(), [&](int skill) { return std::pair(dag.tree[skill], places[skill]); },
        [&](int skill) {
            const auto [first, last] = slots[dag.tree[skill]];
            return std::pair(dag.tree[skill], GridPosition{places[skill].row, first + last - places[skill].slot});
        });
    const std::vector<int> links = imagesOfLinks(dag, skills);
    std::vector<bool> isMirrored(dag.treeCount, true);
    for (int link = 0; link < sizeOf(links); ++link) {
        if (links[link] == none || dag.links[links[link]].kind != dag.links[link].kind)
            isMirrored[dag.tree[dag.links[link].from]] = false;
    }
    return isMirrored;
}

Trunk reflected(Trunk trunk, int slots)
{
    for (Run& run : trunk)
        run.x = centreOf(slots) - run.x;
    return trunk;
}

} // namespace espalier::layout
