#pragma once

#include "model/bridges/puffish/gson/gson.h"
#include "model/bridges/puffish/original.h"
#include "model/bridges/puffish/reading/definition.h"

#include <set>

namespace espalier::bridges::puffish {

/// The tag, which no skill has, that a skill requires if the mod would never offer it. In Espalier a skill with no
/// links is open.
inline constexpr std::string_view noWayInTag = "no_way_in";

/// From one skill's id to another's. A two-way connection is two of them.
using Arc = std::pair<std::string, std::string>;
using Arcs = std::set<Arc>;

/// An entry of `skills.json`.
struct Node {
    std::string id;
    content::Value json;
    std::string definition;
    double x = 0;
    double y = 0;
    bool isRoot = false;
    std::vector<int> waysIn; ///< the nodes that open it, ascending
    std::vector<int> rivals; ///< those that close it as it closes them, which is what `excludes` means
};

/// What opens a skill, as Espalier's fields say it.
struct Opening {
    bool start = false;
    int anyCount = 1;
    bool hasWaysIn = false;
    bool isShut = false; ///< it requires `noWayInTag`

    bool operator==(const Opening&) const = default;
};

/// The files of one category, read. One that is absent is empty.
struct CategoryFiles {
    JsonFile general;
    JsonFile definitions;
    JsonFile skills;
    JsonFile connections;

    std::vector<Node> nodes;
    std::map<std::string, int, std::less<>> nodeIndex;
    std::map<std::string, content::Value, std::less<>> definitionsById;
    std::map<std::string, Definition, std::less<>> usedDefinitions; ///< also those that are used and missing
    Arcs otherExclusions;                                           ///< than those between `rivals`
    std::vector<std::string> strayEnds;                             ///< of connections, which name no skill
    bool opensLoneSkills = false; ///< those that no connection leads to, as the mod did before `required_skills`
    bool exclusiveRoot = false;
    std::optional<int> budget;
    double usualSize = 1;

    const Definition& definitionOf(const Node& node) const { return usedDefinitions.find(node.definition)->second; }
    Opening openingOf(const Node& node) const;
};

/// A coordinate as that of a pin.
int unitsOf(double pixels, int scale);

Result<CategoryFiles> readCategory(const pack::Files& files, const OriginalCategory& original, const Texts& texts);

/// One of the lists of `connections.json`, which in its oldest form is only the normal two-way one.
std::span<const content::Value> connectionsIn(const content::Value& json, std::string_view group, bool isTwoWay);
/// None unless it is a pair of ids.
std::optional<Arc> arcOf(const content::Value& connection);

/// An empty file if there is none.
Result<JsonFile> readFile(const pack::Files& files, const std::string& name);

} // namespace espalier::bridges::puffish
