#include "model/layout/grid/search/chains.h"

#include "model/layout/grid/symmetry/colouring.h"

#include <map>

namespace espalier::layout {

Lists equalChainLinks(const Dag& dag)
{
    std::vector<int> links = indices(sizeOf(dag.links));
    std::erase_if(links, [&](int link) { return !dag.isChained(dag.links[link].from, dag.links[link].to); });
    if (links.empty())
        return {};
    const Colours colours = coloursOf(dag);
    std::map<Colour, int> lists;
    for (const int link : links)
        lists.try_emplace(colours[dag.links[link].to], sizeOf(lists));
    return {sizeOf(lists), links, [&](int link) { return lists.at(colours[dag.links[link].to]); }};
}

Likeness::Likeness(const SearchState& state, const Lists& equalLinks)
    : m_state(state), m_equalLinks(equalLinks), m_usualLengths(state.dag().links.size(), none)
{
    update();
}

int Likeness::lengthOf(int link) const
{
    return m_state.solution().rowsPassedBy(m_state.dag().links[link]).size() + 1;
}

int Likeness::cost() const
{
    const auto isUnlike = [&](int link) {
        return m_usualLengths[link] != none && m_usualLengths[link] != lengthOf(link);
    };
    return static_cast<int>(std::ranges::count_if(m_equalLinks.all(), isUnlike)) * price::unlike;
}

void Likeness::update()
{
    for (int list = 0; list < m_equalLinks.count(); ++list) {
        if (m_equalLinks[list].size() < 2)
            continue;
        std::vector<int> lengths;
        for (const int link : m_equalLinks[list])
            lengths.push_back(lengthOf(link));
        std::ranges::sort(lengths);
        for (const int link : m_equalLinks[list])
            m_usualLengths[link] = lengths[lengths.size() / 2];
    }
}

int Likeness::costOfMove() const
{
    const Dag& dag = m_state.dag();
    const auto rowOf = [&](int skill) { return m_state.solution().places[skill].row; };
    const auto rowBefore = [&](int skill) { return m_state.placeBefore(skill).row; };
    int unlike = 0;
    for (const int skill : m_state.movedSkills()) {
        for (const Side side : bothSides) {
            const std::span<const int> links = dag.linksAt[side][skill];
            if (rowOf(skill) == rowBefore(skill) || links.size() != 1 || m_usualLengths[links.front()] == none)
                continue;
            // A link whose ends have both changed rows is counted at its lower end.
            const int usual = m_usualLengths[links.front()];
            const Link& link = dag.links[links.front()];
            if (side == Lower || rowOf(link.to) == rowBefore(link.to))
                unlike +=
                    (rowOf(link.to) - rowOf(link.from) != usual) - (rowBefore(link.to) - rowBefore(link.from) != usual);
        }
    }
    return unlike * price::unlike;
}

} // namespace espalier::layout
