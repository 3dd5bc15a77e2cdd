#include "model/bridges/puffish/category.h"
#include "model/bridges/puffish/puffish.h"
#include "model/content/limits.h"
#include "model/content/text.h"
#include "model/content/value_json.h"

#include <fmt/core.h>

#include <limits>
#include <optional>

namespace espalier::bridges {

using content::Discipline;
using content::Kind;
using content::Value;

namespace {

constexpr int configVersion = 3;
constexpr int defaultPackFormat = 48; // Minecraft 1.21 and 1.21.1
constexpr int firstFormatWithMinor = 82;

/// Version 0.16.5 refuses a category with a description, so only `data.puffish` can give it one.
Value categoryOf(const Discipline& discipline, Losses& losses)
{
    const Value fields =
        Value()
            .with("title", Value::ofText(discipline.name))
            .with("background", Value::ofText("minecraft:textures/gui/advancements/backgrounds/stone.png"))
            .with("unlocked_by_default", Value::ofBoolean(true))
            .with("exclusive_root", discipline.oneStart ? Value::ofBoolean(true) : Value())
            .with("spent_points_limit", discipline.budget ? Value::ofInteger(*discipline.budget) : Value());
    for (const std::string_view key : {"description", "extra_description", "erase_on_death"}) {
        if (!discipline.data["puffish"][key].isNothing())
            losses.add(fmt::format("\"data.puffish.{}\" needs a later Pufferfish's Skills than 0.16.5", key),
                       discipline.id);
    }
    return withPuffishData(fields, discipline,
                           {"background", "colors", "unlocked_by_default", "starting_points", "exclusive_root",
                            "description", "extra_description", "erase_on_death"},
                           {"experience"}, losses);
}

/// Nothing if players earn no experience in the discipline.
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
    losses.addFieldsBut(Kind::Skill,
                        {"id", "discipline", "name", "description", "icon", "cost", "ranks", "requires", "requires_any",
                         "any_count", "excludes", "min_spent", "tier", "pin", "data", "neighbours", "start"});
    losses.addFieldsBut(Kind::Discipline, {"id", "name", "icon", "slots", "rows", "pool", "budget", "tiers", "data",
                                           "shape", "direction", "lines", "one_start", "link_rank"});
    losses.addEntries(Kind::Tag);
    losses.addEntries(Kind::Stat);
    losses.addOtherPoolsAndTagCounts();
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

struct PackFormat {
    std::int64_t major = defaultPackFormat;
    std::int64_t minor = 0;
};

/// `88`, `88.0` or `[88, 0]`.
std::optional<PackFormat> packFormatOf(const Value& given)
{
    const auto [before, after] = content::splitPath(given.text());
    std::vector<Value> parts(given.items().begin(), given.items().end());
    if (!after.empty())
        parts = {Value::ofText(std::string(before)), Value::ofText(std::string(after))};
    if (parts.empty() || parts.size() > 2)
        return std::nullopt;
    const PackFormat format{parts[0].toInteger().value_or(-1),
                            parts.size() == 1 ? 0 : parts[1].toInteger().value_or(-1)};
    constexpr std::int64_t most = std::numeric_limits<std::int32_t>::max();
    const bool isValid = format.major > 0 && format.major <= most && format.minor >= 0 &&
                         format.minor <= (format.major < firstFormatWithMinor ? 0 : most);
    return isValid ? std::optional(format) : std::nullopt;
}

Result<Value> packMeta(const content::Content& content)
{
    PackFormat format;
    for (const content::Mod& mod : content.mods) {
        const Value& given = mod.data.at("puffish.pack_format");
        if (given.isBlank())
            continue;
        const auto read = packFormatOf(given);
        if (!read)
            return fail(fmt::format("data.puffish.pack_format is {} ({}); write a data pack format, such as 48 or "
                                    "88.0, and not a version of Minecraft",
                                    content::inQuotes(given.isScalar() ? given.text() : content::toJsonText(given)),
                                    content.cite(mod.place)));
        format = *read;
    }
    const Value major = Value::ofInteger(format.major);
    // A `max_format` with no minor version admits all of them.
    const Value versions = format.major < firstFormatWithMinor
                               ? Value::ofMap({{"pack_format", major}})
                               : Value::ofMap({{"min_format", Value::ofList({major, Value::ofInteger(format.minor)})},
                                               {"max_format", major}});
    return Value().with("pack", versions.with("description", Value::ofText(content.mods.back().name)));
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

    const Result<Value> meta = packMeta(content);
    if (!meta)
        return tl::unexpected(meta.error());

    Losses losses(content);
    addRuleLosses(content, losses);
    FileSet files;
    const auto add = [&](const std::string& name, const Value& json) {
        if (!json.isNothing())
            files.push_back({name, content::toJsonText(json, 2) + '\n'});
    };
    add("pack.mcmeta", *meta);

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

    return Exported{std::move(files), losses.notes()};
}

} // namespace espalier::bridges
