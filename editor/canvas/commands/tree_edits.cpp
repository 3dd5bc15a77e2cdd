#include "editor/canvas/commands/tree_edits.h"

#include "editor/canvas/commands/skill_clipboard.h"
#include "editor/canvas/scene/hit.h"
#include "editor/canvas/scene/shown_tree.h"
#include "editor/canvas/scene/web_guide.h"
#include "model/edit/entries/new_entries.h"
#include "model/edit/skills/skill_moves.h"
#include "model/edit/web/web_edits.h"
#include "qml/shared/text/label.h"
#include "qml/shared/tree/tier_bands.h"

#include <algorithm>
#include <utility>

namespace espalier::editor {
namespace {

using content::Kind;
using content::Value;

/// What a new skill or discipline is called until it is named.
std::string provisionalName(Kind kind)
{
    return (kind == Kind::Skill ? TreeEdits::tr("New skill") : TreeEdits::tr("New discipline")).toStdString();
}

} // namespace

TreeEdits::TreeEdits(Document& document, ShownTree& tree, const WebGuide& guide)
    : m_document(document), m_tree(tree), m_guide(guide)
{
    connect(&document, &Document::contentChanged, this, [this] { m_removal.reset(); });
}

std::vector<std::string> TreeEdits::selectedSkills() const
{
    std::vector<std::string> ids;
    for (const content::Target& target : m_document.selection().entries()) {
        if (target.kind == Kind::Skill && skillOf(target.id))
            ids.push_back(target.id);
    }
    return ids;
}

std::string TreeEdits::currentSkill() const
{
    const std::vector<content::Target>& entries = m_document.selection().entries();
    return !entries.empty() && entries.back().kind == Kind::Skill ? entries.back().id : std::string();
}

const content::Skill* TreeEdits::skillOf(const std::string& id) const
{
    const int index = m_document.content().find(Kind::Skill, id);
    return index == content::none ? nullptr : &m_document.content().skills[index];
}

void TreeEdits::select(const std::vector<std::string>& skills)
{
    std::vector<content::Target> targets;
    for (const std::string& id : skills) {
        if (skillOf(id))
            targets.push_back({Kind::Skill, id});
    }
    m_document.selection().set(std::move(targets));
}

void TreeEdits::selectAll()
{
    std::vector<std::string> ids;
    for (int i = 0; m_tree.treeScene() && i < m_tree.treeScene()->count(); ++i)
        ids.push_back(m_tree.treeScene()->skill(i).id);
    select(ids);
}

void TreeEdits::selectNextLink()
{
    const painting::TreeScene* treeScene = m_tree.treeScene();
    if (!treeScene)
        return;
    const std::vector<edit::Link>& selected = m_document.selection().links();
    const int child = treeScene->indexOf(selected.empty() ? currentSkill() : selected.back().child);
    std::vector<edit::Link> links;
    for (const auto* arrows : {&treeScene->tree().arrows, &treeScene->tree().brokenArrows}) {
        for (const picture::Arrow& arrow : *arrows) {
            if (arrow.to == child)
                links.push_back(linkOf(treeScene->tree(), arrow));
            else if (arrow.from == child && isTwoWay(arrow.kind))
                links.push_back({treeScene->skill(arrow.to).id, treeScene->skill(child).id, arrow.kind});
        }
    }
    const auto next = selected.empty() ? 0 : std::ranges::find(links, selected.back()) - links.begin() + 1;
    if (next < std::ssize(links))
        m_document.selection().set({}, {links[next]});
    else if (child != content::none)
        select({treeScene->skill(child).id});
}

bool TreeEdits::addSkills(const QString& title, const AddSkills& add)
{
    const auto addToNew = [&add](const edit::Added& discipline) { return add(discipline.snapshot, discipline.ids[0]); };
    const Result<edit::Added> added =
        m_tree.discipline().empty()
            ? edit::addNamed(m_document.snapshot(), Kind::Discipline, tr("Skills").toStdString()).and_then(addToNew)
            : add(m_document.snapshot(), m_tree.discipline());
    if (!m_document.apply(title, edit::snapshotOf(added)) || added->ids.empty())
        return false;
    select(added->ids);
    m_tree.reveal(added->ids.back());
    return true;
}

void TreeEdits::addNamedSkill(Value fields, std::optional<QPointF> pinnedAt)
{
    edit::Placement hub;
    if (pinnedAt && m_guide.applies()) {
        const auto [x, y] = m_guide.snapped(*pinnedAt);
        fields = fields.with("pin", Value::ofMap({{"x", Value::ofInteger(x)}, {"y", Value::ofInteger(y)}}));
        hub = m_guide.hub();
    }
    const auto add = [&](const edit::Snapshot& snapshot, const std::string& shown) {
        const bool hasOwn = !fields["discipline"].isNothing();
        return (hub.empty() ? snapshot : edit::pinAt(snapshot, hub)).and_then([&](const edit::Snapshot& held) {
            return edit::addNamed(held, Kind::Skill, provisionalName(Kind::Skill),
                                  hasOwn ? fields : fields.with("discipline", Value::ofText(shown)));
        });
    };
    if (addSkills(tr("Add Skill"), add))
        Q_EMIT nameWanted({Kind::Skill, currentSkill()}, true);
}

int TreeEdits::tierAt(std::optional<QPointF> point) const
{
    const painting::TreeScene* treeScene = m_tree.treeScene();
    return point && treeScene && treeScene->count() > 0 ? painting::tierAt(*treeScene, *point) : content::none;
}

edit::LinkKind TreeEdits::usualLinkKind(const std::string& skill) const
{
    const int index = m_document.content().find(Kind::Skill, skill);
    return index == content::none ? edit::LinkKind::Requires : edit::defaultLinkKind(m_document.content(), index);
}

void TreeEdits::addSkill(std::optional<QPointF> at)
{
    Value fields = Value::ofMap({});
    if (!at)
        at = aim();
    if (const int tier = tierAt(at); tier > 0)
        fields = fields.with("tier", Value::ofText(m_tree.treeScene()->discipline().tiers[tier].id));
    addNamedSkill(fields, at);
}

void TreeEdits::addChild(const std::string& parent)
{
    addChild(parent, usualLinkKind(parent), std::nullopt);
}

void TreeEdits::addChild(const std::string& parent, edit::LinkKind kind, std::optional<QPointF> at)
{
    const content::Content& content = m_document.content();
    if (const content::Skill* skill = skillOf(parent); skill && skill->discipline != content::none)
        addNamedSkill(edit::fieldsOfChild(content, content.find(Kind::Skill, parent), kind), at);
}

void TreeEdits::addSibling(const std::string& skill)
{
    if (const int index = m_document.content().find(Kind::Skill, skill); index != content::none)
        addNamedSkill(edit::fieldsOfSibling(m_document.content(), index));
}

void TreeEdits::addDiscipline()
{
    const auto added = edit::addNamed(m_document.snapshot(), Kind::Discipline, provisionalName(Kind::Discipline));
    if (!m_document.apply(tr("Add Discipline"), edit::snapshotOf(added)))
        return;
    const content::Target target{Kind::Discipline, added->ids.front()};
    m_document.selection().reveal(target);
    Q_EMIT nameWanted(target, true);
}

void TreeEdits::askForName(const content::Target& target)
{
    if (m_document.content().find(target) == content::none)
        return;
    m_document.selection().reveal(target);
    Q_EMIT nameWanted(target, false);
}

void TreeEdits::link(const edit::Link& link)
{
    if (m_document.apply(tr("Link Skills"), edit::addLink(m_document.snapshot(), link))) {
        select({link.child});
        m_tree.reveal(link.child);
    }
}

void TreeEdits::linkSelected()
{
    const std::string child = currentSkill();
    std::vector<std::string> parents = selectedSkills();
    std::erase(parents, child);
    m_document.apply(tr("Link Skills"), edit::addParents(m_document.snapshot(), child, parents, usualLinkKind(child)));
}

void TreeEdits::moveLink(const edit::Link& before, const edit::Link& after)
{
    if (m_document.apply(tr("Move Link"), edit::replaceLink(m_document.snapshot(), before, after)))
        m_document.selection().set({}, {after});
}

void TreeEdits::switchSelectedLinks()
{
    const std::vector<edit::Link>& links = m_document.selection().links();
    if (links.empty())
        return;
    const bool isWeb = m_tree.treeScene() && m_tree.treeScene()->isWeb();
    auto kind = static_cast<std::size_t>(std::ranges::min(links, {}, &edit::Link::kind).kind);
    // A grid has no lines for links that hold both ways.
    do
        kind = (kind + 1) % linkKinds.size();
    while (!linkKinds[kind].helpsUnlock || (linkKinds[kind].isTwoWay && !isWeb));
    switchSelectedLinks(linkKinds[kind].kind);
}

void TreeEdits::switchSelectedLinks(edit::LinkKind kind)
{
    std::vector<edit::Link> links = m_document.selection().links();
    QString title = kind == edit::LinkKind::Requires ? tr("Switch to “All Of”") : tr("Switch to “Any Of”");
    if (isTwoWay(kind))
        title = tr("Switch to Two-Way");
    if (links.empty() || !m_document.apply(title, edit::switchLinks(m_document.snapshot(), links, kind)))
        return;
    for (edit::Link& link : links)
        link.kind = kind;
    m_document.selection().set({}, std::move(links));
}

void TreeEdits::pin(std::span<const edit::Assignment> pins, int tierSteps)
{
    m_document.apply(tierSteps == 0 ? tr("Pin") : tr("Change Tier"),
                     edit::pinSkills(m_document.snapshot(), pins, tierSteps));
}

void TreeEdits::shiftSelected(int tierSteps)
{
    if (m_document.apply(tr("Change Tier"), edit::shiftTiers(m_document.snapshot(), selectedSkills(), tierSteps)))
        m_tree.reveal(currentSkill());
}

void TreeEdits::aimAt(QPointF point, QObject* menu)
{
    m_aim = point;
    m_aimingMenu = menu;
}

void TreeEdits::unpin(const std::vector<std::string>& skills)
{
    m_document.apply(tr("Unpin"), edit::unpinSkills(m_document.snapshot(), skills));
}

void TreeEdits::removeSelected(edit::Orphans orphans)
{
    const edit::Snapshot before = m_document.snapshot();
    const std::vector<std::string> skills = selectedSkills();
    if (skills.empty()) {
        if (const std::vector<edit::Link> links = m_document.selection().links(); !links.empty())
            m_document.apply(tr("Delete Link"), edit::removeLinks(before, links));
        return;
    }
    const QString name = painting::oneLine(skillOf(skills.front())->name);
    const bool isOne = skills.size() == 1;
    Removal removal{m_document.begin(isOne ? tr("Delete Skill") : tr("Delete Skills")), skills};
    if (remove(removal, orphans) && orphans == edit::Orphans::Leave && edit::standBetween(before.content(), skills)) {
        m_removal = std::move(removal);
        Q_EMIT joinOffered(isOne ? tr("Deleted “%1”.").arg(name) : tr("Deleted %1 skills.").arg(skills.size()));
    }
}

bool TreeEdits::remove(Removal& removal, edit::Orphans orphans)
{
    return m_document.report(removal.transaction.update([&](const edit::Snapshot& snapshot) {
        return edit::removeEntries(snapshot, Kind::Skill, removal.skills, orphans);
    }));
}

void TreeEdits::joinOrphans()
{
    if (std::optional<Removal> removal = std::exchange(m_removal, {})) {
        removal->transaction.setTitle(tr("Delete and Join"));
        remove(*removal, edit::Orphans::JoinToGrandparents);
    }
}

void TreeEdits::removeDiscipline()
{
    const std::vector ids{m_tree.discipline()};
    m_document.apply(tr("Delete Discipline"), edit::removeEntries(m_document.snapshot(), Kind::Discipline, ids));
}

void TreeEdits::copy() const
{
    if (const std::vector<std::string> ids = selectedSkills(); !ids.empty())
        putOnClipboard(edit::copySkills(m_document.snapshot(), ids));
}

void TreeEdits::cut()
{
    const std::vector<std::string> ids = selectedSkills();
    if (ids.empty())
        return;
    const Result<edit::Cut> cut = edit::cutSkills(m_document.snapshot(), ids);
    if (m_document.apply(tr("Cut"), cut.map([](const edit::Cut& done) { return done.rest; }))) {
        putOnClipboard(cut->clipping);
        m_cut = {cut->clipping.text, cut->clipping.cut->handles};
    }
}

void TreeEdits::paste()
{
    edit::Clipping clipping = clippingOnClipboard();
    const bool isOwnCut = clipping.cut && clipping.text == m_cut.text;
    if (isOwnCut)
        clipping.cut->handles = m_cut.handles;
    const auto isThere = [this](const edit::Handle& skill) {
        return m_document.snapshot().targetOf(skill).has_value();
    };
    // If they have come back as new entries, a further paste must make copies of those.
    if (pasteClipping(tr("Paste"), clipping) && isOwnCut && std::ranges::none_of(m_cut.handles, isThere))
        m_cut.handles = m_document.selection().handles();
}

void TreeEdits::duplicate()
{
    pasteClipping(tr("Duplicate"), edit::copySkills(m_document.snapshot(), selectedSkills()));
}

bool TreeEdits::pasteClipping(const QString& title, const edit::Clipping& clipping)
{
    return addSkills(title, [&](const edit::Snapshot& snapshot, const std::string& discipline) {
        return edit::pasteSkills(snapshot, clipping, discipline).and_then([this](const edit::Added& added) {
            return edit::shiftIntoTier(added, tierAt(aim()));
        });
    });
}

} // namespace espalier::editor
