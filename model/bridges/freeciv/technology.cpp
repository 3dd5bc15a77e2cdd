#include "model/bridges/freeciv/technology.h"

#include "model/bridges/puffish/unique_ids.h"
#include "model/content/fields/fields.h"
#include "model/content/limits.h"
#include "model/content/slug.h"
#include "model/content/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::bridges::freeciv {

using content::inQuotes;
using content::Member;
using content::Value;

namespace {

/// Freeciv reads 13.
constexpr std::size_t mostEntriesOfTechnology = 100;

bool isOneOf(std::string_view key, std::initializer_list<std::string_view> keys)
{
    return std::ranges::any_of(keys, [key](std::string_view one) { return content::equalIgnoringCase(key, one); });
}

Value settingOf(std::string_view key, const Value& value)
{
    if (value.type() == Value::Type::Null || value.items().empty())
        return {};
    if (isOneOf(key, {"flags"}) && std::ranges::all_of(value.items(), &Value::isScalar)) {
        std::vector<Value> flags;
        for (const Value& flag : value.items()) {
            if (!flag.isBlank())
                flags.push_back(Value::ofText(flag.text()));
        }
        return flags.empty() ? Value() : Value::ofList(std::move(flags));
    }
    if (!value.isScalar() || !isOneOf(key, {"rule_name", "root_req", "class", "graphic", "graphic_alt"}))
        return value;
    return value.text() == defaultSetting(key).text() ? Value() : Value::ofText(value.text());
}

Result<void> refuseFaults(const Registry& registry, const Section& section)
{
    const auto at = [&](int file, int line, const std::string& fault) {
        return fail(fmt::format("{}: the section {} {}", registry.cite(file, line), inQuotes(section.name), fault));
    };
    const int file = section.blocks.front().file;
    if (section.entries.size() > mostEntriesOfTechnology)
        return at(file, section.line, fmt::format("has more than {} entries", mostEntriesOfTechnology));
    for (const Entry& entry : section.entries) {
        if (const Entry* first = section.find(entry.key); first != &entry)
            return at(
                entry.file, entry.line,
                fmt::format("has {} already, at {}", inQuotes(entry.key), registry.cite(first->file, first->line)));
        if (!entry.value.isScalar() && isOneOf(entry.key, {"name", "req1", "req2"}))
            return at(entry.file, entry.line, fmt::format("has several values for {}", inQuotes(entry.key)));
    }
    if (unqualified(section.valueOf("name").text()).empty())
        return at(file, section.line, "has no name");
    return {};
}

Technology technologyOf(const Section& section)
{
    Technology technology{.name = std::string(unqualified(section.valueOf("name").text())), .section = &section};
    std::vector<Member> entries;
    entries.reserve(section.entries.size());
    for (const Entry& entry : section.entries)
        entries.push_back({entry.key, entry.value});
    technology.settings = settingsOf(entries);
    const std::string& ruleName = technology.settings["rule_name"].text();
    technology.ruleName = ruleName.empty() ? technology.name : ruleName;

    const Value paragraphs = section.valueOf("helptext");
    for (const Value& paragraph : paragraphs.items())
        technology.help += (&paragraph == paragraphs.items().data() ? "" : "\n\n") + paragraph.text();

    technology.isNever = !section.find("req1") && !section.find("req2");
    for (const std::string_view key : prerequisiteKeys) {
        const std::string name = section.valueOf(key).text();
        technology.isNever = technology.isNever || name == "Never";
        if (namesTechnology(name))
            technology.prerequisites.push_back(name);
    }
    return technology;
}

} // namespace

bool Technology::hasPrerequisite(std::string_view otherRuleName) const
{
    return std::ranges::find(prerequisites, nameKey(otherRuleName), nameKey) != prerequisites.end();
}

bool Technology::hasHiddenRoot() const
{
    const std::string& root = settings["root_req"].text();
    return namesTechnology(root) && !hasPrerequisite(root);
}

Result<std::vector<Technology>> technologiesOf(const Registry& registry)
{
    std::vector<Technology> technologies;
    puffish::UniqueIds ids;
    for (const Section& section : registry.sections) {
        if (!section.name.starts_with(technologyPrefix))
            continue;
        if (const auto sound = refuseFaults(registry, section); !sound)
            return tl::unexpected(sound.error());
        if (std::ssize(technologies) >= limits::entries)
            return fail(fmt::format("{}: there are more than {} technologies", registry.path, limits::entries));
        Technology& technology = technologies.emplace_back(technologyOf(section));
        const std::string id = content::idFromName(technology.ruleName);
        technology.id = ids.make(id.empty() ? "technology" : id);
    }
    return technologies;
}

bool isMemberKey(std::string_view key)
{
    return isOneOf(key, {"name", "helptext", "req1", "req2"});
}

Value settingsOf(std::span<const Member> entries)
{
    std::vector<Member> settings;
    for (const Member& entry : entries) {
        if (Value value = settingOf(entry.key, entry.value); !isMemberKey(entry.key) && !value.isNothing())
            settings.push_back({entry.key, std::move(value)});
    }
    return Value::ofMap(std::move(settings));
}

Value defaultSetting(std::string_view key)
{
    if (isOneOf(key, {"graphic", "graphic_alt"}))
        return Value::ofText("-");
    return isOneOf(key, {"flags"}) ? Value::ofText("") : Value();
}

std::optional<int> costIn(const Value& settings)
{
    const Value& cost = settings["cost"];
    const std::int64_t number = cost.type() == Value::Type::Integer ? cost.toInteger().value_or(-1) : -1;
    if (number < 0 || number > content::findField(content::Kind::Skill, "cost")->most)
        return std::nullopt;
    return static_cast<int>(number);
}

std::string_view unqualified(std::string_view name)
{
    return name.starts_with('?') ? name.substr(name.find(':') + 1) : name;
}

std::string nameKey(std::string_view name)
{
    return content::lowered(unqualified(name));
}

bool namesTechnology(std::string_view name)
{
    return !name.empty() && name != "Never" && nameKey(name) != "none";
}

NameIndex::NameIndex(std::span<const Technology> technologies)
{
    for (int index = 0; index < std::ssize(technologies); ++index)
        add(technologies[index].ruleName, index);
}

int NameIndex::find(std::string_view name) const
{
    const auto found = m_indices.find(nameKey(name));
    return found == m_indices.end() || !namesTechnology(name) ? content::none : found->second;
}

} // namespace espalier::bridges::freeciv
