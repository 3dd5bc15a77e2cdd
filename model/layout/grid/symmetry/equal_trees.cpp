#include "model/layout/grid/symmetry/equal_trees.h"

#include "model/layout/grid/symmetry/find_mirror.h"

#include <numeric>

namespace espalier::layout {

std::uint64_t fingerprintOf(const Dag& tree)
{
    const Colours colours = coloursOf(tree);
    return std::accumulate(colours.begin(), colours.end(), Colour{0});
}

std::optional<Arrangement> copyArrangement(const Graph& from, const Arrangement& arrangement, const Graph& to,
                                           std::int64_t work)
{
    const int firstSkill = sizeOf(from.skills);
    Graph both = from;
    both.skills.insert(both.skills.end(), to.skills.begin(), to.skills.end());
    for (const Link& link : to.links)
        both.links.push_back({firstSkill + link.from, firstSkill + link.to, link.kind});
    const std::optional<Mirror> swap = findSwapOfTrees(Dag(both), work);
    if (!swap)
        return {};
    Arrangement copy;
    for (const int skill : std::span(swap->skills).last(to.skills.size()))
        copy.places.push_back(arrangement.places[skill]);
    for (const int link : std::span(swap->links).last(to.links.size()))
        copy.routes.push_back(arrangement.routes[link]);
    return copy;
}

} // namespace espalier::layout
