#include "editor/canvas/changes/change_marks.h"

#include "editor/canvas/changes/change_signs.h"
#include "editor/canvas/scene/shown_tree.h"
#include "editor/models/plain_text.h"

#include <QHash>

#include <algorithm>

namespace espalier::editor {
namespace {

ChangeMarks::Places placesOfChanges(const diff::Difference& difference, const painting::TreeScene& treeScene)
{
    ChangeMarks::Places places;
    places.skills.resize(treeScene.count());
    for (const diff::EntryChange& entry : difference.entries) {
        if (entry.target.kind != content::Kind::Skill || entry.change == diff::Change::Removed)
            continue;
        if (const int skill = treeScene.indexOf(entry.target.id); skill != content::none)
            places.skills[skill] = entry.change;
    }

    // A line between neighbours may be drawn from either end.
    QHash<std::pair<int, int>, diff::Change> byEnds;
    for (const diff::LinkChange& link : difference.links) {
        const int from = treeScene.indexOf(link.from);
        const int to = treeScene.indexOf(link.to);
        if (from == content::none || to == content::none)
            continue;
        if (link.change == diff::Change::Removed)
            places.removedLinks.emplace_back(from, to);
        else
            byEnds.insert(std::minmax(from, to), link.change);
    }
    const std::vector<picture::Arrow>& arrows = treeScene.tree().arrows;
    for (int arrow = 0; arrow < std::ssize(arrows) && !byEnds.isEmpty(); ++arrow) {
        if (const auto found = byEnds.constFind(std::minmax(arrows[arrow].from, arrows[arrow].to));
            found != byEnds.cend())
            places.arrows.push_back({arrow, *found});
    }
    return places;
}

} // namespace

ChangeMarks::ChangeMarks(const ShownTree& tree) : m_tree(tree)
{
    connect(&tree, &ShownTree::treeSceneChanged, this, [this] { m_places.reset(); });
}

void ChangeMarks::setComparison(ComparisonPointer comparison)
{
    m_comparison = std::move(comparison);
    m_places.reset();
    Q_EMIT changed();
}

const ChangeMarks::Places* ChangeMarks::places()
{
    if (!m_comparison || m_comparison->difference.empty())
        return nullptr;
    if (!m_places)
        m_places = placesOfChanges(m_comparison->difference, *m_tree.treeScene());
    return &*m_places;
}

QString ChangeMarks::describe(const Hit& hit) const
{
    if (!m_comparison)
        return {};
    const auto headline = [this](diff::Change change) {
        return tr("%1 since %2").arg(changeLabel(change), m_comparison->title);
    };
    const diff::Difference& difference = m_comparison->difference;
    if (hit.isLink()) {
        const auto link = std::ranges::find_if(difference.links, [&hit](const diff::LinkChange& one) {
            return one.change != diff::Change::Removed &&
                   std::minmax(one.from, one.to) == std::minmax(hit.link.parent, hit.link.child);
        });
        if (link == difference.links.end())
            return {};
        return headline(link->change) + (link->words.empty() ? QString() : u'\n' + toQString(link->words));
    }
    const auto entry = std::ranges::find(difference.entries, content::Target{content::Kind::Skill, hit.skill},
                                         &diff::EntryChange::target);
    if (hit.part != Hit::Part::Skill || entry == difference.entries.end())
        return {};
    // The rest of the tooltip tells what a new skill is.
    const QStringList details = entry->change == diff::Change::Added ? QStringList() : detailsOf(*entry);
    return (QStringList{headline(entry->change)} + details).join(u'\n');
}

} // namespace espalier::editor
