#pragma once

#include "model/content/links/link.h"
#include "model/edit/snapshot.h"

namespace espalier::edit {

using content::LinkKind;

/// That `child` requires `parent`. Ids are in full. The ends of a link that holds both ways may come in either order.
struct Link {
    std::string parent;
    std::string child;
    LinkKind kind = LinkKind::Requires;

    auto operator<=>(const Link&) const = default;
};

bool hasLink(const content::Content& content, const Link& link);
/// Fails with the reason if the link exists, or would close a cycle. Cheap enough to ask while dragging.
Result<void> canLink(const content::Content& content, std::string_view parent, std::string_view child,
                     LinkKind kind = LinkKind::Requires);
/// The kind that a new link from this skill is likely meant to have: Neighbour in a web, unless that is made of
/// prerequisites.
LinkKind defaultLinkKind(const content::Content& content, int skill);

/// A first neighbour that would lock an open skill makes it a start; of two open ones, the parent.
Result<Snapshot> addLink(const Snapshot& snapshot, const Link& link);
Result<Snapshot> addParents(const Snapshot& snapshot, const std::string& child, std::span<const std::string> parents,
                            LinkKind kind = LinkKind::Requires);
Result<Snapshot> removeLinks(const Snapshot& snapshot, std::span<const Link> links);

/// Moves an end to another skill, or switches its kind. The rank asked for stays if it can, and so does its place in a
/// list within `requires_any`.
Result<Snapshot> replaceLink(const Snapshot& snapshot, const Link& before, const Link& after);

/// Makes them all of that kind.
Result<Snapshot> switchLinks(const Snapshot& snapshot, std::span<const Link> links, LinkKind kind);

/// Whether these skills have parents and children, or several neighbours, among the others, which deleting them would
/// part.
bool standBetween(const content::Content& content, std::span<const std::string> ids);

} // namespace espalier::edit
