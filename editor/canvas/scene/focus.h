#pragma once

#include "model/edit/snapshot.h"
#include "model/picture/tree.h"

#include <map>

namespace espalier::editor {

struct DrawnContent;

/// The part of a tree that is shown by itself: some skills, with what they need and what they lead to. A skill that has
/// been shown stays, so that no edit makes one vanish.
class Focus {
public:
    static constexpr int farthest = 20;
    /// The part is laid out while the user waits, so it holds no more than these, the nearest first.
    static constexpr std::size_t mostSkills = 400;

    /// `distance` is counted in links.
    Focus(const edit::Snapshot& snapshot, std::span<const std::string> centres, int distance);

    /// By their present ids, in the order given.
    std::vector<std::string> centres(const edit::Snapshot& snapshot) const;
    bool holds(const edit::Snapshot& snapshot, const std::string& skill) const;
    void include(const edit::Snapshot& snapshot, const std::string& skill);

    /// Null if none of its skills is left. It is the same object for as long as the whole tree is.
    std::shared_ptr<const picture::Tree> treeOf(const edit::Snapshot& snapshot, const DrawnContent& drawn,
                                                int discipline);

private:
    int m_distance;
    std::vector<edit::Handle> m_centres;
    /// With the id that each was last drawn under, since the picture may be a rename behind.
    std::map<edit::Handle, std::string> m_members;
    std::shared_ptr<const picture::Tree> m_whole;
    std::vector<int> m_skills;
    std::shared_ptr<const picture::Tree> m_tree;
};

} // namespace espalier::editor
