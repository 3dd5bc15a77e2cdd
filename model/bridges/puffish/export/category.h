#pragma once

#include "model/bridges/losses.h"
#include "model/bridges/puffish/reading/category_files.h"
#include "model/picture/tree.h"

namespace espalier::bridges::puffish {

/// One rank of a skill, as the mod would get it if there were no pack to give back.
struct BuiltNode {
    int skill = content::none;
    int rank = 1;
    std::string id;
    picture::Point at;
    bool isRoot = false;
    content::Value data; ///< its `data.puffish`, with that of its tags
    content::Value definition;

    /// Its entry of `skills.json`.
    content::Value json(const std::string& definitionId) const;
};

struct BuiltTree {
    std::vector<BuiltNode> nodes;
    std::vector<Arc> oneWay;
    std::vector<Arc> twoWay;
    std::vector<Arc> exclusive;
};

/// What an imported category has settled already.
struct Placement {
    std::map<int, std::string> ids; ///< by skill
    std::optional<int> scale;       ///< pixels to a unit; with it, the tree is not centred anew
    double usualSize = 1;
};

BuiltTree buildTree(const content::Content& content, int discipline, const picture::Tree& tree,
                    const Placement& placement, Losses& losses);

/// Saved worlds hold these ids, so an id must not depend on which other skills exist.
std::string ownNodeId(const content::Content& content, int skill);

Opening openingOf(const content::Content& content, int skill);

} // namespace espalier::bridges::puffish
