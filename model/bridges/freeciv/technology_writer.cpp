#include "model/bridges/freeciv/technology_writer.h"

#include "model/bridges/puffish/unique_ids.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace espalier::bridges::freeciv {

using content::Member;
using content::Value;

namespace {

/// With the qualifier that it had, or with one that keeps its own start from being taken for one.
Value writtenName(const std::string& name, std::string_view before = {})
{
    const std::string_view qualifier = before.substr(0, before.size() - unqualified(before).size());
    return Value::ofText(
        fmt::format("{}{}", qualifier.empty() && unqualified(name) != name ? "?tech:" : qualifier, name));
}

/// One string if it was one. Else a string for each paragraph, but those that did not change stay whole, so that
/// their translations still apply.
Value writtenHelp(std::string_view help, const Value& before = {})
{
    if (help.empty() || !before.isList())
        return help.empty() ? Value() : Value::ofText(std::string(help));
    constexpr std::string_view gap = "\n\n";
    std::vector<Value> items;
    for (std::size_t begin = 0; begin <= help.size();) {
        const std::string_view old =
            items.size() < before.items().size() ? std::string_view(before.items()[items.size()].text()) : "";
        std::size_t end = help.find(gap, help.substr(begin).starts_with(old) ? begin + old.size() : begin);
        end = std::min(end, help.size());
        items.push_back(Value::ofText(std::string(Range{begin, end}.in(help))));
        begin = end + gap.size();
    }
    return Value::ofList(std::move(items));
}

std::set<std::string> keysOfNames(std::span<const std::string> names)
{
    std::set<std::string> keys;
    for (const std::string& name : names)
        keys.insert(nameKey(name));
    return keys;
}

/// `req1` and `req2`. Those that stay keep their place and spelling, but Freeciv wants "None" second.
std::array<Value, 2> writtenPrerequisites(const Technology& wanted)
{
    if (wanted.isNever)
        return {Value::ofText("Never"), Value::ofText("Never")};
    std::array<std::string, 2> slots;
    std::set<std::string> unplaced = keysOfNames(wanted.prerequisites);
    for (std::size_t slot = 0; wanted.section && slot < slots.size(); ++slot) {
        if (std::string name = wanted.section->valueOf(prerequisiteKeys[slot]).text();
            unplaced.erase(nameKey(name)) > 0)
            slots[slot] = std::move(name);
    }
    for (const std::string& name : wanted.prerequisites) {
        if (unplaced.contains(nameKey(name)))
            slots[slots[0].empty() ? 0 : 1] = name;
    }
    if (slots[0].empty())
        std::swap(slots[0], slots[1]);
    return {Value::ofText(slots[0].empty() ? "None" : slots[0]), Value::ofText(slots[1].empty() ? "None" : slots[1])};
}

/// The entry that a new one stands below, as in the game's own files.
std::string_view entryAbove(std::string_view key)
{
    if (key == "rule_name" || key == "class")
        return "name";
    return key == "root_req" || key == "flags" ? "req2" : "";
}

void changeSection(RegistryEditor& editor, const Technology& original, const Technology& wanted)
{
    const Section& section = *original.section;
    if (wanted.name != original.name)
        editor.set(section, "name", writtenName(wanted.name, section.valueOf("name").text()));
    if (wanted.isNever != original.isNever ||
        keysOfNames(wanted.prerequisites) != keysOfNames(original.prerequisites)) {
        const std::array<Value, 2> names = writtenPrerequisites(wanted);
        editor.set(section, "req1", names[0], "name");
        editor.set(section, "req2", names[1], "req1");
    }
    if (wanted.help != original.help)
        editor.set(section, "helptext", writtenHelp(wanted.help, section.valueOf("helptext")));
    for (const Member& setting : original.settings.members()) {
        if (wanted.settings[setting.key].isNothing())
            editor.set(section, setting.key, defaultSetting(setting.key));
    }
    for (const Member& setting : wanted.settings.members()) {
        if (setting.value != original.settings[setting.key])
            editor.set(section, setting.key, setting.value, entryAbove(setting.key));
    }
}

Value entriesOfNew(const Technology& wanted)
{
    const std::array<Value, 2> names = writtenPrerequisites(wanted);
    Value entries = Value()
                        .with("name", writtenName(wanted.name))
                        .with("rule_name", wanted.settings["rule_name"])
                        .with("req1", names[0])
                        .with("req2", names[1])
                        .with("root_req", wanted.settings["root_req"]);
    for (const std::string_view key : {"flags", "graphic", "graphic_alt"})
        entries = entries.with(key, defaultSetting(key));
    entries = entries.with("helptext", writtenHelp(wanted.help));
    for (const Member& setting : wanted.settings.members())
        entries = entries.with(setting.key, setting.value);
    return entries;
}

/// Freeciv looks entries up as `section.entry`, in a buffer of 256 bytes.
std::string sectionNameFor(const std::string& id)
{
    constexpr std::size_t mostIdBytes = 100;
    std::string name = fmt::format("{}{}", technologyPrefix, id.substr(0, mostIdBytes));
    std::ranges::replace(name, '.', '_');
    return name;
}

} // namespace

void writeTechnologies(RegistryEditor& editor, std::span<const Technology> originals,
                       std::span<const Technology> wanted)
{
    std::map<const Section*, const Technology*> kept;
    for (const Technology& technology : wanted)
        kept.emplace(technology.section, &technology);
    puffish::UniqueIds sectionNames;
    for (const Technology& original : originals) {
        sectionNames.claim(original.section->name);
        if (const auto found = kept.find(original.section); found != kept.end())
            changeSection(editor, original, *found->second);
        else
            editor.remove(*original.section);
    }
    for (const Technology& technology : wanted) {
        if (!technology.section)
            editor.append(sectionNames.make(sectionNameFor(technology.id)), entriesOfNew(technology).members());
    }
}

} // namespace espalier::bridges::freeciv
