#include "editor/canvas/scene/lineage.h"

#include "model/content/links/link_graph.h"
#include "model/content/links/traversal.h"

#include <algorithm>

namespace espalier::editor {
namespace {

/// Empty if no start can be reached.
std::vector<int> wayToNearestStart(const content::Content& content, int skill)
{
    const content::Successors inwards = [&content](int node, std::vector<int>& next) {
        for (const content::Link& link : content.links->clauseLinksOf(node))
            next.push_back(link.from);
    };
    const std::vector<int> reached = content::reachableFrom(skill, inwards);
    const auto start = std::ranges::find_if(reached, [&content](int node) { return content.skills[node].start; });
    return start == reached.end() ? std::vector<int>() : content::shortestPath(skill, *start, inwards);
}

} // namespace

Lineage::Lineage(const painting::TreeScene& treeScene, int skill)
    : m_treeScene(treeScene), m_kin(treeScene.count(), Kin::None)
{
    const content::LinkGraph& links = *treeScene.content().links;
    const int entry = treeScene.entries()[skill];
    // A skill that is both, as in a cycle with this one, counts as needed.
    mark(content::reachableFrom(entry, content::towardsChildren(links)), Kin::LedTo);
    for (const content::Link& link : links.neighboursOf(entry))
        mark({&link.from, 1}, Kin::LedTo);
    mark(content::reachableFrom(entry, content::towardsParents(links)), Kin::Needed);
    if (treeScene.isWeb() || !links.neighboursOf(entry).empty())
        mark(wayToNearestStart(treeScene.content(), entry), Kin::Needed);
    m_kin[skill] = Kin::Self;
}

void Lineage::mark(std::span<const int> entries, Kin kin)
{
    for (const int entry : entries) {
        if (const int index = m_treeScene.indexOfEntry(entry); index != content::none)
            m_kin[index] = kin;
    }
}

const painting::Ink& Lineage::inkOf(Kin kin, const QRectF& seen)
{
    if (!m_inked.contains(seen)) {
        // With some slack for the next frames of a pan.
        m_inked = seen.adjusted(-seen.width() / 4, -seen.height() / 4, seen.width() / 4, seen.height() / 4);
        m_neededInk = inkAmong(Kin::Needed);
        m_ledToInk = inkAmong(Kin::LedTo);
    }
    return kin == Kin::Needed ? m_neededInk : m_ledToInk;
}

painting::Ink Lineage::inkAmong(Kin kin) const
{
    const auto isLit = [&](const picture::Arrow& arrow) {
        const int selves = int{m_kin[arrow.from] == Kin::Self} + int{m_kin[arrow.to] == Kin::Self};
        const int kins = int{m_kin[arrow.from] == kin} + int{m_kin[arrow.to] == kin};
        return selves + kins == 2 && (selves > 0 || kin == Kin::Needed || !isTwoWay(arrow.kind));
    };
    const picture::Tree& tree = m_treeScene.tree();
    std::vector<painting::Stroke> strokes;
    for (const int index : tree.arrowsIn(m_treeScene.toSubGrid(m_inked))) {
        if (isLit(tree.arrows[index]))
            strokes.push_back(m_treeScene.strokeOf(tree.arrows[index]));
    }
    return {strokes, m_inked};
}

} // namespace espalier::editor
