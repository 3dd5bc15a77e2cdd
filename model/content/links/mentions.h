#pragma once

#include "model/content/links/link.h"
#include "model/content/source.h"

namespace espalier::content {

/// Calls `visit(kind, item)` for each item of a skill's fields that names another skill, as `item.skill`.
///
/// This is the one list of the members that hold links. To follow links, read Content::links.
void forEachWrittenLink(auto& skill, const auto& visit)
{
    for (auto& item : skill.requiresAll) {
        if (item.tag == none)
            visit(LinkKind::Requires, item);
    }
    for (auto& alternative : skill.requiresAny) {
        for (auto& item : alternative)
            visit(LinkKind::RequiresAny, item);
    }
    for (auto& item : skill.excludes)
        visit(LinkKind::Excludes, item);
    for (auto& item : skill.neighbours)
        visit(LinkKind::Neighbour, item);
}

/// The list of a kind of link that holds both ways, as this skill writes it.
auto& writtenPartners(auto& skill, LinkKind kind)
{
    return kind == LinkKind::Excludes ? skill.excludes : skill.neighbours;
}

} // namespace espalier::content
