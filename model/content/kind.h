#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace espalier::content {

/// What an entry is. Each kind has a section in a mod's files and its own set of ids.
enum class Kind : std::uint8_t { Mod, Discipline, Skill, Spellbar, Element, Rule, Spell, Test, Tag, Stat, Build };

inline constexpr std::array allKinds{Kind::Mod,     Kind::Discipline, Kind::Skill, Kind::Spellbar,
                                     Kind::Element, Kind::Rule,       Kind::Spell, Kind::Test,
                                     Kind::Tag,     Kind::Stat,       Kind::Build};
/// The kinds that patches, translations and references can name.
inline constexpr std::array namedKinds{Kind::Discipline, Kind::Skill, Kind::Element, Kind::Rule,
                                       Kind::Spell,      Kind::Tag,   Kind::Stat,    Kind::Build};

inline constexpr std::string_view patchesSection = "patches";
inline constexpr std::string_view translationsSection = "translations";

std::string_view nameOf(Kind kind);    ///< `skill`
std::string_view sectionOf(Kind kind); ///< `skills`
std::optional<Kind> kindNamed(std::string_view name);
std::optional<Kind> kindOfSection(std::string_view section);

/// Names an entry in a way that outlives an edit. A mod's id has no colon, and the spellbar's is empty.
struct Target {
    Kind kind = Kind::Skill;
    std::string id;

    auto operator<=>(const Target&) const = default;
};

} // namespace espalier::content
