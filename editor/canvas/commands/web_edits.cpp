#include "editor/canvas/commands/web_edits.h"

#include "editor/canvas/canvas_view.h"
#include "model/edit/entries/new_entries.h"
#include "model/edit/web/web_edits.h"

#include <algorithm>

namespace espalier::editor {

edit::Placement WebEdits::selected() const
{
    edit::Placement skills;
    if (!m_view.guide().applies())
        return skills;
    const content::Content& content = m_view.document().content();
    for (std::string& id : m_view.edits().selectedSkills()) {
        // The picture may be an edit behind, as when a key that turns them is held down.
        const std::optional<content::Pin>& pin = content.skills[content.find(content::Kind::Skill, id)].pin;
        if (const int skill = m_view.treeScene()->indexOf(id); skill != content::none)
            skills.push_back({std::move(id), pin && pin->centre ? *pin->centre : m_view.guide().centreOf(skill)});
    }
    return skills;
}

edit::Placement WebEdits::withHub(edit::Placement skills) const
{
    for (const edit::PlacedSkill& hub : m_view.guide().hub()) {
        if (std::ranges::count(skills, hub.id, &edit::PlacedSkill::id) == 0)
            skills.push_back(hub);
    }
    return skills;
}

void WebEdits::apply(const QString& title, const edit::Placement& skills, bool reliesOnCentre)
{
    Document& document = m_view.document();
    if (!skills.empty())
        document.apply(title, edit::pinAt(document.snapshot(), reliesOnCentre ? withHub(skills) : skills));
}

void WebEdits::pinAt(const edit::Placement& skills)
{
    apply(tr("Pin"), skills, m_view.guide().pattern() != WebGuide::Pattern::None);
}

void WebEdits::pin()
{
    edit::Placement skills = selected();
    for (edit::PlacedSkill& skill : skills)
        skill.centre = m_view.guide().snapped(m_view.treeScene()->toScene({skill.centre.x, skill.centre.y}));
    pinAt(skills);
}

void WebEdits::align(edit::Alignment alignment)
{
    apply(tr("Align"), edit::aligned(selected(), alignment), false);
}

void WebEdits::distribute(edit::Axis axis)
{
    apply(tr("Space Evenly"), edit::distributed(selected(), axis), false);
}

void WebEdits::rotate(double degrees)
{
    apply(tr("Rotate"), edit::rotated(selected(), m_view.guide().centre(), degrees), true);
}

void WebEdits::mirror(edit::Axis axis)
{
    apply(tr("Mirror"), edit::mirrored(selected(), m_view.guide().centre(), axis), true);
}

void WebEdits::repeat(int arms)
{
    Document& document = m_view.document();
    const auto added = edit::repeatAround(document.snapshot(), withHub(selected()), m_view.guide().centre(), arms);
    if (document.apply(tr("Repeat"), edit::snapshotOf(added)))
        m_view.tree().fitWhenDrawn();
}

void WebEdits::toggleStart()
{
    Document& document = m_view.document();
    const content::Content& content = document.content();
    const std::vector<std::string> ids = m_view.edits().selectedSkills();
    const bool areStarts = std::ranges::all_of(
        ids, [&](const std::string& id) { return content.skills[content.find(content::Kind::Skill, id)].start; });
    std::vector<edit::Assignment> starts;
    starts.reserve(ids.size());
    for (const std::string& id : ids) {
        // One that is a start by another mod's word, or by inheritance, must be told that it is none.
        const int skill = content.find(content::Kind::Skill, id);
        const bool isOwn = content.skills[skill].place.mod == document.snapshot().editedMod() &&
                           content.skills[skill].like == content::none;
        starts.push_back({{content::Kind::Skill, id},
                          "start",
                          areStarts && isOwn ? content::Value() : content::Value::ofBoolean(!areStarts)});
    }
    document.apply(areStarts ? tr("Remove Start") : tr("Make Start"), edit::setFields(document.snapshot(), starts));
}

} // namespace espalier::editor
