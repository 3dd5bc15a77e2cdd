#include "model/bridges/puffish.h"

#include "model/bridges/puffish_category.h"
#include "model/content/limits.h"
#include "model/content/text.h"
#include "model/content/value_json.h"
#include "model/pack/archive.h"

#include <fmt/core.h>

namespace espalier::bridges {

using content::Discipline;
using content::Kind;
using content::Value;

namespace {

constexpr int configVersion = 3;
constexpr int defaultPackFormat = 48; // Minecraft 1.21 and 1.21.1

Value categoryOf(const Discipline& discipline, Losses& losses)
{
    const Value fields =
        Value()
            .with("title", Value::ofText(discipline.name))
            .with("description", discipline.description.empty() ? Value() : Value::ofText(discipline.description))
            .with("background", Value::ofText("minecraft:textures/gui/advancements/backgrounds/stone.png"))
            .with("unlocked_by_default", Value::ofBoolean(true))
            .with("spent_points_limit", discipline.budget ? Value::ofInteger(*discipline.budget) : Value());
    return withPuffishData(fields, discipline,
                           {"background", "colors", "unlocked_by_default", "starting_points", "exclusive_root",
                            "extra_description", "erase_on_death"},
                           {"experience"}, losses);
}

/// Nothing if the discipline earns none.
Value experienceOf(const Discipline& discipline, Losses& losses)
{
    const Value& given = discipline.data["puffish"]["experience"];
    if (!given.isMap()) {
        losses.add("players earn points only by command until data.puffish.experience is set", discipline.id);
        return {};
    }
    const std::span<const Value> sources = given["sources"].items();
    Value experience = given.with("sources", Value::ofList({sources.begin(), sources.end()}));
    if (!given["experience_per_level"].isNothing())
        return experience;
    losses.add("a level takes 100 experience until data.puffish.experience.experience_per_level is set", discipline.id);
    return experience.withAt("experience_per_level.type", Value::ofText("expression"))
        .withAt("experience_per_level.data.expression", Value::ofText("100"));
}

void addRuleLosses(const content::Content& content, Losses& losses)
{
    losses.addAllButSkillTrees();
    losses.addFieldsBut(Kind::Skill, {"id", "discipline", "name", "description", "icon", "cost", "ranks", "requires",
                                      "requires_any", "any_count", "excludes", "min_spent", "tier", "pin", "data"});
    losses.addFieldsBut(Kind::Discipline,
                        {"id", "name", "description", "icon", "slots", "rows", "pool", "budget", "tiers", "data"});
    std::map<std::string_view, int> poolUsers;
    for (const Discipline& discipline : content.disciplines)
        ++poolUsers[discipline.pool];
    for (const Discipline& discipline : content.disciplines) {
        if (poolUsers[discipline.pool] > 1)
            losses.add("a 'pool' cannot be shared, so each category has points of its own", discipline.id);
        for (const content::Tier& tier : discipline.tiers) {
            losses.add("'tiers' lose their labels", discipline.id);
            if (!tier.needs.empty())
                losses.add("'needs' of tiers is left out", fmt::format("{} ({})", discipline.id, tier.id));
        }
    }
}

Value packMeta(const content::Content& content)
{
    Value format = Value::ofInteger(defaultPackFormat);
    for (const content::Mod& mod : content.mods) {
        if (const auto given = mod.data.at("puffish.pack_format").toInteger())
            format = Value::ofInteger(*given);
    }
    return Value()
        .withAt("pack.pack_format", format)
        .withAt("pack.description", Value::ofText(content.mods.back().name));
}

} // namespace

Result<Exported> writePuffish(const pack::Shipment& shipment, std::string_view /*stem*/)
{
    const content::Content& content = shipment.content;
    if (content.disciplines.empty())
        return fail("there are no disciplines, so the data pack would be empty");

    std::int64_t ranks = 0;
    for (const content::Skill& skill : content.skills)
        ranks += skill.ranks;
    if (ranks > limits::entries)
        return fail(fmt::format("each rank becomes a skill, and {} of them are more than the limit of {}", ranks,
                                limits::entries));

    Losses losses(content);
    addRuleLosses(content, losses);
    pack::Files files;
    const auto add = [&](const std::string& name, const Value& json) {
        if (!json.isNothing())
            files[name] = content::toJsonText(json, 2) + '\n';
    };
    add("pack.mcmeta", packMeta(content));

    // Each mod is a namespace, so categories keep their ids whatever is stacked on them.
    std::map<std::string, std::vector<Value>> categories;
    for (int index = 0; index < std::ssize(content.disciplines); ++index) {
        const Discipline& discipline = content.disciplines[index];
        const std::string root = fmt::format("data/{}/puffish_skills/", content::modPart(discipline.id));
        const std::string id(content::localPart(discipline.id));
        const std::string folder = fmt::format("{}categories/{}/", root, id);
        const PuffishTree tree = toPuffishTree(content, index, *shipment.picture.tree(index), losses);
        categories[root].push_back(Value::ofText(id));
        add(folder + "category.json", categoryOf(discipline, losses));
        add(folder + "experience.json", experienceOf(discipline, losses));
        add(folder + "definitions.json", tree.definitions);
        add(folder + "skills.json", tree.skills);
        add(folder + "connections.json", tree.connections);
    }
    for (const auto& [root, ids] : categories)
        add(root + "config.json",
            Value::ofMap({{"version", Value::ofInteger(configVersion)}, {"categories", Value::ofList(ids)}}));

    return pack::zipFiles(files).map([&](std::string bytes) { return Exported{std::move(bytes), {}, losses.notes()}; });
}

} // namespace espalier::bridges
