#include "model/bridges/puffish/reading/category_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace espalier::bridges::puffish {

using content::Value;

namespace {

void readNodes(CategoryFiles& category, const Texts& texts)
{
    for (const content::Member& member : category.definitions.value().members())
        category.definitionsById[member.key] = member.value;
    std::vector<double> sizes;
    for (const auto& [id, json, mark] : category.skills.value().members()) {
        if (!json.isMap())
            continue;
        category.nodeIndex[id] = static_cast<int>(category.nodes.size());
        const Node& node =
            category.nodes.emplace_back(Node{id, json, json["definition"].text(), json["x"].toReal().value_or(0),
                                             json["y"].toReal().value_or(0), json["root"].text() == "true"});
        if (!category.usedDefinitions.contains(node.definition)) {
            const auto found = category.definitionsById.find(node.definition);
            category.usedDefinitions[node.definition] = readDefinition(
                found == category.definitionsById.end() ? Value() : found->second, node.definition, texts);
        }
        sizes.push_back(category.definitionOf(node).size);
    }
    std::ranges::sort(sizes);
    if (!sizes.empty() && sizes[(sizes.size() - 1) / 2] > 0)
        category.usualSize = sizes[(sizes.size() - 1) / 2];
}

/// The mod passes over a connection from a skill to itself.
std::set<std::pair<int, int>> readArcs(CategoryFiles& category, std::string_view group)
{
    const auto indexOf = [&](const std::string& id) {
        const auto found = category.nodeIndex.find(id);
        if (found != category.nodeIndex.end())
            return found->second;
        category.strayEnds.push_back(id);
        return content::none;
    };
    std::set<std::pair<int, int>> arcs;
    for (const bool isTwoWay : {true, false}) {
        for (const Value& connection : connectionsIn(category.connections.value(), group, isTwoWay)) {
            const std::optional<Arc> arc = arcOf(connection);
            if (!arc) {
                category.strayEnds.emplace_back("an entry that is no pair");
                continue;
            }
            const int from = indexOf(arc->first);
            const int to = indexOf(arc->second);
            if (from == content::none || to == content::none || from == to)
                continue;
            arcs.emplace(from, to);
            if (isTwoWay)
                arcs.emplace(to, from);
        }
    }
    return arcs;
}

void readConnections(CategoryFiles& category)
{
    std::vector<Node>& nodes = category.nodes;
    for (const auto& [from, to] : readArcs(category, "normal"))
        nodes[to].waysIn.push_back(from);
    const auto oneClosesIt = [&](int node) { return category.definitionOf(nodes[node]).requiredExclusions == 1; };
    const std::set<std::pair<int, int>> exclusions = readArcs(category, "exclusive");
    for (const auto& [from, to] : exclusions) {
        if (exclusions.contains({to, from}) && oneClosesIt(from) && oneClosesIt(to))
            nodes[to].rivals.push_back(from);
        else
            category.otherExclusions.emplace(nodes[from].id, nodes[to].id);
    }
}

} // namespace

Opening CategoryFiles::openingOf(const Node& node) const
{
    const int required = definitionOf(node).requiredSkills;
    const bool hasWaysIn = !node.waysIn.empty();
    return {.start = node.isRoot || (required == 0 && hasWaysIn),
            .anyCount = hasWaysIn ? std::max(required, 1) : 1,
            .hasWaysIn = hasWaysIn,
            .isShut = !node.isRoot && required > 0 && !hasWaysIn && !opensLoneSkills};
}

int unitsOf(double pixels, int scale)
{
    return wholeNumberOf(Value::ofReal(std::round(pixels / scale)), 0, content::Kind::Skill, "pin");
}

Result<CategoryFiles> readCategory(const pack::Files& files, const OriginalCategory& original, const Texts& texts)
{
    const std::string& folder = original.folder;
    CategoryFiles category;
    category.opensLoneSkills = original.version <= 2;
    for (const auto& [name, file] : {std::pair("category.json", &category.general),
                                     {"definitions.json", &category.definitions},
                                     {"skills.json", &category.skills},
                                     {"connections.json", &category.connections}}) {
        Result<JsonFile> read = readFile(files, folder + name);
        if (!read)
            return tl::unexpected(read.error());
        const Value& json = read->value();
        if (!json.isNothing() && !json.isMap() && (!json.isList() || file != &category.connections))
            return fail(fmt::format("{}{}:1: this must be a JSON object, in braces", folder, name));
        *file = std::move(*read);
    }
    const Value& general = category.general.value();
    category.exclusiveRoot = general["exclusive_root"].text() == "true";
    if (const Value& limit = general["spent_points_limit"]; limit.toReal())
        category.budget = wholeNumberOf(limit, 0, content::Kind::Discipline, "budget");
    readNodes(category, texts);
    readConnections(category);
    return category;
}

std::span<const Value> connectionsIn(const Value& json, std::string_view group, bool isTwoWay)
{
    const bool isOldest = json.isList() && group == "normal" && isTwoWay;
    const Value& list = isOldest ? json : json[group][isTwoWay ? "bidirectional" : "unidirectional"];
    return list.isList() ? list.items() : std::span<const Value>();
}

std::optional<Arc> arcOf(const Value& connection)
{
    const std::span<const Value> ends = connection.items();
    if (ends.size() != 2 || !std::ranges::all_of(ends, &Value::isScalar))
        return std::nullopt;
    return Arc(ends[0].text(), ends[1].text());
}

Result<JsonFile> readFile(const pack::Files& files, const std::string& name)
{
    const auto found = files.find(name);
    return found == files.end() ? JsonFile() : readGson(found->second, name);
}

} // namespace espalier::bridges::puffish
