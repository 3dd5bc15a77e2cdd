#include "editor/canvas/scene/lineage.h"

#include "model/content/links/link_graph.h"
#include "model/content/links/traversal.h"

namespace espalier::editor {

Lineage::Lineage(const painting::TreeScene& treeScene, int skill, const QRectF& seen)
    : m_kin(treeScene.count(), Kin::None)
{
    const auto mark = [&](const content::Successors& steps, Kin kin) {
        for (const int reached : content::reachableFrom(treeScene.entries()[skill], steps)) {
            if (const int index = treeScene.indexOfEntry(reached); index != content::none)
                m_kin[index] = kin;
        }
    };
    // A skill in a cycle with this one is both, and counts as needed.
    mark(content::towardsChildren(*treeScene.content().links), Kin::LedTo);
    mark(content::towardsParents(*treeScene.content().links), Kin::Needed);
    m_kin[skill] = Kin::Self;
    m_neededInk = inkAmong(treeScene, Kin::Needed, seen);
    m_ledToInk = inkAmong(treeScene, Kin::LedTo, seen);
}

painting::Ink Lineage::inkAmong(const painting::TreeScene& treeScene, Kin kin, const QRectF& seen) const
{
    const auto belongs = [&](int skill) { return m_kin[skill] == kin || m_kin[skill] == Kin::Self; };
    std::vector<painting::Stroke> strokes;
    constexpr qreal reach = painting::Ink::reach;
    for (const int index :
         treeScene.tree().arrowsIn(treeScene.toSubGrid(seen.adjusted(-reach, -reach, reach, reach)))) {
        if (const picture::Arrow& arrow = treeScene.tree().arrows[index]; belongs(arrow.from) && belongs(arrow.to))
            strokes.push_back(treeScene.strokeOf(arrow));
    }
    return {strokes, seen};
}

} // namespace espalier::editor
