#pragma once

#include "model/base/stop_token.h"
#include "model/content/content.h"
#include "model/layout/layout.h"
#include "model/picture/tree.h"

namespace espalier::picture {

using layout::Effort;

struct TreeLayout;

/// The drawings of all disciplines of some content. Immutable, cheap to copy and safe to share between threads.
class Picture {
public:
    /// In the order of Content::disciplines. A tree that an edit did not change is the same object as before.
    int treeCount() const { return static_cast<int>(m_layouts.size()); }
    std::shared_ptr<const Tree> tree(int discipline) const;

    /// Whether `refine` would improve some tree: one with no saved arrangement, or in which much had to move at once.
    bool isProvisional() const;

    Picture() = default;
    explicit Picture(std::vector<std::shared_ptr<const TreeLayout>> layouts) : m_layouts(std::move(layouts)) {}
    std::span<const std::shared_ptr<const TreeLayout>> layouts() const { return m_layouts; }

    /// Whether both have the same trees, made from the same graphs. A pin that moves nothing is thus a difference.
    bool operator==(const Picture& other) const;

private:
    std::vector<std::shared_ptr<const TreeLayout>> m_layouts;
};

/// Draws each tree from the mods' saved arrangements, and fits in the skills that those lack. A tree with no usable
/// arrangement is laid out afresh. A stopped search gives its best result so far.
Picture open(const content::Content& content, Effort effort, const StopToken& stop = {});

/// Lays out afresh, whatever is saved.
Picture tidy(const content::Content& content, Effort effort, const StopToken& stop = {});

/// Lays the provisional trees out again with Effort::Best and keeps the others. `before` must be of this content.
Picture refine(const Picture& before, const content::Content& content, const StopToken& stop = {});

/// After an edit: moves only what it must. A renamed skill keeps its place.
Picture follow(const Picture& before, const content::Content& content);

/// The text to save as the arrangement of `content.mods[mod]`, so that `open` gives this very picture.
std::string arrangementText(const Picture& picture, const content::Content& content, int mod);

/// A picture in a few bytes a skill, for undo. It shares unchanged trees with the mementos before it.
class Memento {
public:
    Memento() = default;
    explicit Memento(const Picture& picture);

    /// With the picture's own content this gives the same picture, and with other content a valid one. Trees that
    /// `current` already has are shared.
    Picture restore(const content::Content& content, const Picture& current) const;

private:
    std::vector<std::shared_ptr<const std::string>> m_packedTrees;
};

/// A path for a link that is being dragged, from a skill of the tree to any point: around the skills in a
/// grid, and straight in a web.
std::vector<Point> routeToPoint(const Tree& tree, int fromSkill, Point to);

/// The pins that cannot hold.
std::vector<content::Diagnostic> pinProblems(const content::Content& content);

/// The `{"disciplines": [...]}` that `espalier layout --json` prints and packs carry.
content::Value describe(const Picture& picture, const content::Content& content);

} // namespace espalier::picture
