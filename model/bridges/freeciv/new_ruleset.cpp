#include "model/bridges/freeciv/new_ruleset.h"

#include "model/bridges/freeciv/registry/strings.h"

#include <fmt/core.h>

#include <set>

namespace espalier::bridges::freeciv {

using content::Value;

namespace {

struct KnownNames {
    std::set<std::string> flags{"bonus_tech", "bridge", "build_airborne", "claim_ocean", "claim_ocean_limited"};
    std::set<std::string> classes;
};

/// Adds the names to those known, and gives the ones that were new.
void learn(std::set<std::string>& known, const Value& names, std::vector<std::string>* fresh = nullptr)
{
    for (const Value& name : names.items()) {
        if (!name.text().empty() && known.insert(nameKey(name.text())).second && fresh)
            fresh->push_back(name.text());
    }
}

/// What the files use counts too, since each version of the game has other flags of its own.
KnownNames namesKnownIn(const Registry& registry)
{
    KnownNames known;
    for (const Section& section : registry.sections) {
        if (section.name == "control") {
            const Value table = section.valueOf("flags");
            for (const Value& row : table.items())
                learn(known.flags, row);
        } else if (section.name.starts_with("techclass_")) {
            learn(known.classes, section.valueOf(section.find("rule_name") ? "rule_name" : "name"));
        } else {
            learn(known.flags, section.valueOf("flags"));
            learn(known.classes, section.valueOf("class"));
        }
    }
    return known;
}

} // namespace

Declarations undeclaredIn(const Registry& registry, const content::Content& content)
{
    KnownNames known = namesKnownIn(registry);
    Declarations undeclared;
    for (const content::Skill& skill : content.skills) {
        learn(known.flags, skill.data[dataKey]["flags"], &undeclared.flags);
        learn(known.classes, skill.data[dataKey]["class"], &undeclared.classes);
    }
    return undeclared;
}

File newRuleset(const content::Content& content)
{
    std::string text = fmt::format("[datafile]\n"
                                   "description = \"{}\"\n"
                                   "options = \"+Freeciv-3.0-ruleset\"\n"
                                   "format_version = 10\n",
                                   escaped(content.mods.back().name, 0));
    const auto [flags, classes] = undeclaredIn({}, content);
    if (!flags.empty()) {
        text += "\n[control]\nflags =\n  { \"name\"\n";
        for (const std::string& flag : flags)
            text += fmt::format("    _(\"{}\")\n", escaped(flag, 0));
        text += "  }\n";
    }
    for (std::size_t index = 0; index < classes.size(); ++index)
        text += fmt::format("\n[techclass_{}]\nname = _(\"{}\")\n", index + 1, escaped(classes[index], 0));
    return {"techs.ruleset", std::move(text)};
}

} // namespace espalier::bridges::freeciv
