#include "model/bridges/puffish/export/passed_data.h"

#include "model/bridges/puffish/reading/definition.h"
#include "model/content/text.h"
#include "model/content/value_json.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace espalier::bridges::puffish {

using content::Discipline;
using content::Member;
using content::Value;

namespace {

constexpr int defaultPackFormat = 48; // Minecraft 1.21 and 1.21.1
constexpr int firstFormatWithMinor = 82;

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

} // namespace

Value puffishDataOf(const content::Content& content, int skill)
{
    Value data = content.skills[skill].data["puffish"];
    for (const int tag : content.skills[skill].tags) {
        for (const Member& member : content.tags[tag].data["puffish"].members()) {
            if (data[member.key].isNothing())
                data = data.with(member.key, member.value);
        }
    }
    return data;
}

const std::string& attributeOf(const content::Stat& stat)
{
    return stat.data["puffish"]["attribute"].text();
}

Value iconIn(const Value& data)
{
    if (data["icon"].isMap())
        return data["icon"];
    const std::string& item = data[data["icon"].isNothing() ? "item" : "icon"].text();
    return item.empty() ? Value() : itemIcon(item);
}

Value withPuffishData(Value fields, const content::Entry& entry, const Value& data,
                      std::initializer_list<std::string_view> passed,
                      std::initializer_list<std::string_view> readElsewhere, Losses& losses)
{
    const Value icon = iconIn(data);
    if (icon.isNothing() && !entry.icon.path.empty())
        losses.add("a data pack holds no images, so a book stands in until data.puffish.icon is set", entry.id);
    fields = fields.with("icon", icon.isNothing() ? itemIcon("minecraft:book") : icon);
    for (const Member& member : entry.data.members()) {
        if (!content::equalIgnoringCase(member.key, "puffish") || !member.value.isMap())
            losses.add(fmt::format("{} is left out", content::inQuotes("data." + member.key)), entry.id);
    }
    for (const Member& member : data.members()) {
        const std::string key = content::lowered(member.key);
        const auto isAmong = [&](std::initializer_list<std::string_view> keys) {
            return std::ranges::find(keys, key) != keys.end();
        };
        const std::span<const Value> items = member.value.items();
        // The mod would take a lone value in place of a list for an empty list, without a word.
        if (isAmong(passed))
            fields =
                fields.with(key, isAmong({"rewards", "required_mods"}) ? Value::ofList({items.begin(), items.end()})
                                                                       : member.value);
        else if (!isAmong(readElsewhere) && !isAmong({"icon", "item"}))
            losses.add(fmt::format("{} is no field of Pufferfish's Skills and is left out",
                                   content::inQuotes("data.puffish." + key)),
                       entry.id);
    }
    return fields;
}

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
    return withPuffishData(fields, discipline, discipline.data["puffish"],
                           {"background", "colors", "unlocked_by_default", "starting_points", "exclusive_root",
                            "description", "extra_description", "erase_on_death"},
                           {"experience"}, losses);
}

Value experienceOf(const Discipline& discipline, Losses& losses)
{
    const Value& given = discipline.data["puffish"]["experience"];
    if (!given.isMap())
        return {};
    const std::span<const Value> sources = given["sources"].items();
    Value experience = given.with("sources", Value::ofList({sources.begin(), sources.end()}));
    if (!given["experience_per_level"].isNothing())
        return experience;
    losses.add("a level takes 100 experience until data.puffish.experience.experience_per_level is set", discipline.id);
    return experience.withAt("experience_per_level.type", Value::ofText("expression"))
        .withAt("experience_per_level.data.expression", Value::ofText("100"));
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

} // namespace espalier::bridges::puffish
