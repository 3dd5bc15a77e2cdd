#pragma once

#include "model/edit/skills/link_edits.h"
#include "qml/shared/tree/tree_scene.h"

namespace espalier::editor {

/// What lies under the pointer.
struct Hit {
    enum class Part : std::uint8_t {
        Nothing,
        Skill,
        Port, ///< the plus beside a skill
        Pin,
        LinkStart, ///< the half of a link that is nearer its parent
        LinkEnd,
    };

    Part part = Part::Nothing;
    std::string skill;
    edit::Link link;

    bool isLink() const { return part == Part::LinkStart || part == Part::LinkEnd; }
    bool operator==(const Hit&) const = default;
};

/// Handles keep their size on the screen, whatever the zoom.
inline constexpr qreal handlePixels = 9;

bool showsPorts(qreal zoom);
QPointF portOf(const painting::TreeScene& treeScene, int skill, qreal zoom);

edit::Link linkOf(const picture::Tree& tree, const picture::Arrow& arrow);
/// The ends of one that holds both ways may come in either order.
bool isSameLink(const edit::Link& one, const edit::Link& other);
/// Null if the link is not drawn in this tree.
const picture::Arrow* arrowOf(const painting::TreeScene& treeScene, const edit::Link& link);

/// Where links share a trunk, a selected one wins, and else the one with the nearest end.
Hit hitAt(const painting::TreeScene& treeScene, QPointF point, qreal zoom, std::span<const edit::Link> selected);

} // namespace espalier::editor
