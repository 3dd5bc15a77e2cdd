#pragma once

#include "model/bridges/puffish/reading/rewards.h"
#include "model/bridges/puffish/reading/text_components.h"
#include "model/content/entries.h"

namespace espalier::bridges::puffish {

/// An entry of `definitions.json` in Espalier's terms. The import makes a skill of it, and the export tells by it what
/// has been edited since.
struct Definition {
    std::string name;
    std::string description;
    int cost = 1;
    int minSpent = 0;
    int requiredSkills = 1;
    int requiredExclusions = 1;
    std::optional<content::Frame> frame;
    double size = 1;
    Rewards rewards;
};

Definition readDefinition(const content::Value& json, std::string_view id, const Texts& texts);

/// The keys of a definition that no field stands for, and that an import shows under `data.puffish` as they are.
inline constexpr std::array<std::string_view, 4> verbatimKeys{"extra_description", "required_points",
                                                              "required_exclusions", "required_mods"};

/// As Gson reads a whole number: from text too, and without any fraction. Held to what that field can be.
int wholeNumberOf(const content::Value& json, int byDefault, content::Kind kind, std::string_view field);

/// Nothing for the shapes that stand for the mod's usual frame.
content::Value frameFor(content::Frame frame);
/// Sizes are relative to the usual one of their category.
content::Size sizeClassOf(double size, double usualSize);
double sizeFor(content::Size size, double usualSize);

content::Value itemIcon(const std::string& item);
/// For `data.puffish.icon`: only the item's id, if that says it all.
content::Value shortIcon(const content::Value& icon);

} // namespace espalier::bridges::puffish
