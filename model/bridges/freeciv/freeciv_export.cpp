#include "model/bridges/freeciv/freeciv.h"
#include "model/bridges/freeciv/kept_files.h"
#include "model/bridges/freeciv/new_ruleset.h"
#include "model/bridges/freeciv/technology_writer.h"
#include "model/bridges/freeciv/wanted_technologies.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace espalier::bridges::freeciv {

using content::inQuotes;
using content::Kind;
using content::Value;

namespace {

/// In Freeciv 3.0.
constexpr std::size_t mostTechnologies = 199;

/// The files that an export starts from, and the mod that describes them.
struct Template {
    FileSet files;
    int mod = content::none;
};

Result<Template> templateFor(const content::Content& content)
{
    const int count = content.count(Kind::Mod);
    for (int mod = 0; mod < count; ++mod) {
        Result<FileSet> kept = keptFilesOf(*content.mods[mod].files);
        if (!kept)
            return tl::unexpected(kept.error());
        if (!kept->empty())
            return Template{std::move(*kept), mod};
    }
    return Template{{newRuleset(content)}, count - 1};
}

Result<Registry> registryOf(const FileSet& files)
{
    std::map<std::string_view, std::string_view> byName;
    for (const File& file : files)
        byName.emplace(file.name, file.bytes);
    const NeighbourReader readKept = [&byName](std::string_view name) {
        const auto found = byName.find(name);
        return found == byName.end() ? std::nullopt : std::optional<std::string>(found->second);
    };
    return readRegistry(files.front(), "the mod's copy of " + files.front().name, readKept);
}

void writeDatafile(RegistryEditor& editor, const Registry& registry, const content::Mod& mod)
{
    const Section* datafile = registry.find("datafile");
    if (!datafile)
        return;
    if (!mod.description.empty() && mod.description != datafile->valueOf("description").text())
        editor.set(*datafile, "description", Value::ofText(mod.description));
    for (const std::string_view key : {"options", "format_version"}) {
        if (const Value& value = mod.data[dataKey][key]; !value.isBlank() && isWritable(key, value))
            editor.set(*datafile, key, value);
    }
}

void addLostFields(Losses& losses, const content::Content& content)
{
    losses.addFieldsBut(Kind::Skill, {"id", "discipline", "name", "description", "cost", "requires", "requires_any",
                                      "neighbours", "any_count", "tags", "aliases", "data"});
    // The game lays its tree out by itself, and has one pool.
    losses.addFieldsBut(Kind::Discipline,
                        {"id", "name", "shape", "direction", "lines", "slots", "rows", "pool", "aliases"});
    losses.addOtherPoolsAndTagCounts();
    losses.addEntries(Kind::Stat);
    losses.addAllButSkillTrees();
    for (const content::Tag& tag : content.tags) {
        if (content::localPart(tag.id) != neverTag)
            losses.add("tags are left out", tag.id);
    }
    for (const content::Discipline& discipline : content.disciplines) {
        if (content.disciplines.size() > 1)
            losses.add("disciplines are joined into one tree", discipline.id);
    }
    for (const content::Skill& skill : content.skills) {
        const Value& settings = skill.data[dataKey];
        if (skill.data.members().size() > (settings.isMap() ? 1U : 0U))
            losses.add("'data' of skills is left out, but for the keys in data.freeciv", skill.id);
        if (!settings["name"].isNothing() || !settings["helptext"].isNothing())
            losses.add("'name' and 'helptext' in data.freeciv are left out, for the skill's name and description",
                       skill.id);
    }
}

/// What the game needs besides this file.
void addConsequences(Losses& losses, const content::Content& content, const Original& original,
                     std::span<const Technology> wanted)
{
    const NameIndex names(wanted);
    for (const Technology& technology : original.technologies) {
        if (namesTechnology(technology.ruleName) && names.find(technology.ruleName) == content::none)
            losses.add("these names are gone, and Freeciv refuses the ruleset while another of its files, such as "
                       "units.ruleset, buildings.ruleset or effects.ruleset, still has one",
                       inQuotes(technology.ruleName));
    }
    const bool hadCosts = std::ranges::any_of(
        original.technologies, [](const Technology& technology) { return !technology.settings["cost"].isNothing(); });
    for (std::size_t skill = 0; skill < wanted.size(); ++skill) {
        const Technology& technology = wanted[skill];
        if (!hadCosts && !technology.settings["cost"].isNothing())
            losses.add("costs count only if game.ruleset has the tech_cost_style \"Classic+\" or \"Experimental+\"",
                       content.skills[skill].id);
        if (technology.isNever && !technology.prerequisites.empty())
            losses.add("a technology that is never available has no prerequisites in Freeciv",
                       content.skills[skill].id);
        if (skill >= std::max(mostTechnologies, original.technologies.size()))
            losses.add(
                fmt::format("Freeciv 3.0 loads at most {} technologies, and these are past that", mostTechnologies),
                content.skills[skill].id);
    }
    const auto [flags, classes] = undeclaredIn(original.registry, content);
    for (const std::string& flag : flags)
        losses.add("Freeciv refuses these flags until [control] declares them", inQuotes(flag));
    for (const std::string& name : classes)
        losses.add("these classes have no [techclass_*] section", inQuotes(name));
}

Result<Exported> exportOnto(const Original& original, const content::Content& content)
{
    Losses losses(content);
    return wantedTechnologies(content, original, losses).map([&](const std::vector<Technology>& wanted) {
        RegistryEditor editor(original.registry);
        writeDatafile(editor, original.registry, content.mods[original.mod]);
        writeTechnologies(editor, original.technologies, wanted);
        addLostFields(losses, content);
        addConsequences(losses, content, original, wanted);
        return Exported{std::move(editor).finish(), losses.notes()};
    });
}

} // namespace
} // namespace espalier::bridges::freeciv

namespace espalier::bridges {

Result<Exported> writeFreeciv(const pack::Shipment& shipment, std::string_view stem)
{
    const content::Content& content = shipment.content;
    if (content.skills.empty())
        return fail("there is no skill to export, and Freeciv needs at least one technology");
    const auto start = freeciv::templateFor(content);
    const auto registry = start.and_then([](const freeciv::Template& one) { return freeciv::registryOf(one.files); });
    const auto technologies = registry.and_then(freeciv::technologiesOf);
    if (!technologies)
        return tl::unexpected(technologies.error());
    const std::string name = fmt::format("{}.{}", stem, freecivFormat.extension);
    for (const File& included : std::span(registry->files).subspan(1)) {
        if (content::equalIgnoringCase(included.name, name))
            return fail(fmt::format("the ruleset includes a file named {}; choose another name", name));
    }
    return freeciv::exportOnto({*registry, *technologies, start->mod}, content);
}

} // namespace espalier::bridges
