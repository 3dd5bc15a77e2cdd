#include "editor/canvas/scene/focus.h"

#include "editor/document/document.h"
#include "model/content/links/link_graph.h"
#include "model/picture/focus.h"

#include <algorithm>
#include <set>

namespace espalier::editor {
namespace {

using content::Kind;

/// A walk that only goes to parents, or only to children. Neighbours lie both ways.
struct FocusWalk {
    bool goesUp = false;
    std::vector<int> front;
    std::set<int> seen;

    void step(const content::Content& content, int discipline)
    {
        const content::LinkGraph& graph = *content.links;
        for (const int skill : std::exchange(front, {})) {
            for (const auto links :
                 {goesUp ? graph.linksInto(skill) : graph.linksOutOf(skill), graph.neighboursOf(skill)}) {
                for (const content::Link& link : links) {
                    const int other = link.to == skill ? link.from : link.to;
                    if (!graph.isGate(other) && content.skills[other].discipline == discipline &&
                        seen.insert(other).second)
                        front.push_back(other);
                }
            }
        }
    }
};

std::set<int> skillsAround(const content::Content& content, int discipline, const std::vector<int>& centres,
                           int distance)
{
    std::set<int> all(centres.begin(), centres.end());
    std::array walks{FocusWalk{true, centres, all}, FocusWalk{false, centres, all}};
    for (int step = 0; step < distance; ++step) {
        for (FocusWalk& walk : walks) {
            walk.step(content, discipline);
            for (const int skill : walk.front) {
                if (all.size() >= Focus::mostSkills)
                    return all;
                all.insert(skill);
            }
        }
    }
    return all;
}

} // namespace

Focus::Focus(const edit::Snapshot& snapshot, std::span<const std::string> centres, int distance) : m_distance(distance)
{
    for (const std::string& id : centres.last(std::min(centres.size(), mostSkills))) {
        m_centres.push_back(snapshot.handleOf({Kind::Skill, id}));
        include(snapshot, id);
    }
}

std::vector<std::string> Focus::centres(const edit::Snapshot& snapshot) const
{
    std::vector<std::string> ids;
    for (const edit::Handle& centre : m_centres) {
        if (const auto target = snapshot.targetOf(centre))
            ids.push_back(target->id);
    }
    return ids;
}

bool Focus::holds(const edit::Snapshot& snapshot, const std::string& skill) const
{
    return m_members.contains(snapshot.handleOf({Kind::Skill, skill}));
}

void Focus::include(const edit::Snapshot& snapshot, const std::string& skill)
{
    m_members.try_emplace(snapshot.handleOf({Kind::Skill, skill}), skill);
}

std::shared_ptr<const picture::Tree> Focus::treeOf(const edit::Snapshot& snapshot, const DrawnContent& drawn,
                                                   int discipline)
{
    const content::Content& content = *drawn.content;
    std::set<int> skills;
    std::vector<int> centres;
    for (auto& [handle, drawnId] : m_members) {
        const auto target = snapshot.targetOf(handle);
        if (target && content.find(*target) != content::none)
            drawnId = target->id;
        const int skill = content.find(Kind::Skill, drawnId);
        if (skill == content::none || content.skills[skill].discipline != discipline)
            continue;
        skills.insert(skill);
        if (std::ranges::find(m_centres, handle) != m_centres.end())
            centres.push_back(skill);
    }
    for (const int skill : skillsAround(content, discipline, centres, m_distance)) {
        if (skills.insert(skill).second && &content == &snapshot.content())
            include(snapshot, content.skills[skill].id);
    }
    if (skills.empty())
        return nullptr;
    if (m_whole != drawn.picture.tree(discipline) || !std::ranges::equal(skills, m_skills)) {
        m_whole = drawn.picture.tree(discipline);
        m_skills.assign(skills.begin(), skills.end());
        m_tree = picture::focusTree(content, discipline, m_skills);
    }
    return m_tree;
}

} // namespace espalier::editor
