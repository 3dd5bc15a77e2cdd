#include "editor/document/selection.h"

#include <algorithm>

namespace espalier::editor {
namespace {

using content::Kind;
using content::none;

std::optional<edit::Link> linkNow(const content::Content& content, const edit::Link& link)
{
    const int parent = content.find(Kind::Skill, link.parent);
    const int child = content.find(Kind::Skill, link.child);
    if (parent == none || child == none)
        return std::nullopt;
    const content::Skill& skill = content.skills[child];
    for (const bool anyOf : {link.anyOf, !link.anyOf}) {
        const auto& links = anyOf ? skill.requiresAny : skill.requiresAll;
        if (std::ranges::find(links, parent, &content::Prerequisite::skill) != links.end())
            return edit::Link{content.skills[parent].id, skill.id, anyOf};
    }
    return std::nullopt;
}

} // namespace

void Selection::set(std::vector<content::Target> entries, std::vector<edit::Link> links)
{
    if (entries == m_entries && links == m_links)
        return;
    m_entries = std::move(entries);
    m_links = std::move(links);
    Q_EMIT changed();
}

void Selection::reveal(const content::Target& target)
{
    // It may be one of the entries that `set` replaces.
    const std::vector<content::Target> only{target};
    set(only);
    Q_EMIT revealRequested(only.front());
}

bool Selection::keepTo(const content::Content& content)
{
    std::vector<content::Target> entries;
    for (const content::Target& target : m_entries) {
        if (target.kind == Kind::Spellbar)
            entries.push_back(target);
        else if (const int index = content.find(target); index != none)
            entries.push_back({target.kind, content.entry(target.kind, index).id});
    }
    std::vector<edit::Link> links;
    for (const edit::Link& link : m_links) {
        if (auto now = linkNow(content, link))
            links.push_back(std::move(*now));
    }
    if (entries == m_entries && links == m_links)
        return false;
    m_entries = std::move(entries);
    m_links = std::move(links);
    return true;
}

} // namespace espalier::editor
