#include "model/bridges/puffish/import/category_notes.h"

#include "model/content/text.h"

#include <fmt/core.h>

namespace espalier::bridges::puffish {

void noteDifferences(const OriginalCategory& category, const CategoryFiles& files, Losses& notes)
{
    std::set<std::string_view> excluded;
    for (const auto& [from, to] : files.otherExclusions) {
        if (files.otherExclusions.contains({to, from}))
            excluded.insert(to);
        else
            notes.add("one-way exclusions are kept for the export, and the preview ignores them",
                      fmt::format("{} closes {}", category.skillIdOf(from), category.skillIdOf(to)));
    }
    for (const Node& node : files.nodes) {
        const std::string& id = category.skillIdOf(node.id);
        const Definition& definition = files.definitionOf(node);
        const auto found = files.definitionsById.find(node.definition);
        if (found == files.definitionsById.end()) {
            notes.add("these skills name a definition that the source lacks", id);
            continue;
        }
        const content::Value& json = found->second;
        if (json["required_points"].toReal() > definition.cost)
            notes.add("'required_points' is kept for the export, and the preview ignores it", id);
        if (definition.requiredExclusions == 0 || excluded.contains(node.id))
            notes.add("exclusions under 'required_exclusions' are kept for the export, and the preview ignores them",
                      id);
        if (json["cost"].toReal().value_or(0) < 0)
            notes.add("a 'cost' below 0 is kept for the export, and is 0 in the preview", id);
        const Opening opening = files.openingOf(node);
        const bool isLone = files.opensLoneSkills && !opening.hasWaysIn;
        if (files.exclusiveRoot && opening.start && (definition.requiredSkills == 0 || isLone))
            notes.add("the game always offers these, but the preview holds them to 'one_start'", id);
        if (isLone && !node.isRoot && definition.requiredSkills > 0)
            notes.add("these are no roots and no connection leads to them, so they are open as in older versions of "
                      "the mod, but not in its latest",
                      id);
        if (opening.isShut)
            notes.add(fmt::format("these are no roots and no connection leads to them, so they require the tag '{}', "
                                  "which no skill has",
                                  noWayInTag),
                      id);
    }
    for (const std::string& end : std::set(files.strayEnds.begin(), files.strayEnds.end()))
        notes.add("connections that name no skill are kept for the export",
                  fmt::format("{} in {}", content::inQuotes(end), category.discipline));
}

} // namespace espalier::bridges::puffish
