#pragma once

#include "model/bridges/freeciv/registry/registry.h"

#include <array>

namespace espalier::bridges::freeciv {

inline constexpr std::string_view technologyPrefix = "advance_";
inline constexpr std::array<std::string_view, 2> prerequisiteKeys{"req1", "req2"};
/// The key in `data` that holds a technology's settings, and in the mod's those of `[datafile]`.
inline constexpr std::string_view dataKey = "freeciv";
/// The id of the tag on technologies that the ruleset switches off.
inline constexpr std::string_view neverTag = "never";

/// What an `[advance_*]` section says, or is to say.
struct Technology {
    std::string id;       ///< of its skill, without the mod
    std::string name;     ///< without a qualifier
    std::string ruleName; ///< by which rulesets and saved games name it
    std::string help;     ///< with a blank line between paragraphs
    /// Rule names as written, without "None".
    std::vector<std::string> prerequisites;
    bool isNever = false;
    content::Value settings;          ///< all other entries, as `settingsOf` gives them
    const Section* section = nullptr; ///< null for a new one

    bool hasPrerequisite(std::string_view otherRuleName) const;
    /// Whether it has a `root_req` that no arrow shows.
    bool hasHiddenRoot() const;
};

/// In the order of the files. The ids depend on nothing but the files. A failure reads `file:line: message`.
Result<std::vector<Technology>> technologiesOf(const Registry& registry);

/// Whether the entry is one of Technology's own members.
bool isMemberKey(std::string_view key);
/// The other entries, each in one form, and without those that say what goes without saying.
content::Value settingsOf(std::span<const content::Member> entries);
/// What goes without saying; nothing if the entry is then left out.
content::Value defaultSetting(std::string_view key);
/// None if there is no such number that a skill can have.
std::optional<int> costIn(const content::Value& settings);

/// Without the `?tech:` that tells translators which of a word's meanings is meant.
std::string_view unqualified(std::string_view name);
/// The same for all spellings by which Freeciv finds a technology.
std::string nameKey(std::string_view name);
/// False for "None" and "Never".
bool namesTechnology(std::string_view name);

/// Finds technologies by rule name. Of namesakes it finds the first, as Freeciv does.
class NameIndex {
public:
    NameIndex() = default;
    explicit NameIndex(std::span<const Technology> technologies);

    void add(std::string_view name, int index) { m_indices.emplace(nameKey(name), index); }
    /// `content::none` if there is none.
    int find(std::string_view name) const;

private:
    std::map<std::string, int> m_indices;
};

} // namespace espalier::bridges::freeciv
