#pragma once

#include "model/content/content.h"

namespace espalier::content {

struct Merging;

/// The key under which a translation keeps the original text that it was made from, once an edit has changed that.
inline constexpr std::string_view translatedFromKey = "translated_from";

/// Gives each entry the translations of its present text, once patches are applied. Later mods override earlier ones.
void readTranslations(Merging& merging);
/// For a skill that has taken its fields from `like`.
void inheritTranslations(Merging& merging, int skill);

/// An heir may be translated before it is known which options it takes.
void dropTranslationsOfMissingOptions(Skill& skill);

/// A tier, an option or a cast mode, as far as translating it goes.
struct NamedPart {
    std::string_view id;
    const std::string* name = nullptr;
    const std::string* description = nullptr; ///< null unless it is an option
};

/// The field that lists an entry's parts; empty if its kind has none.
std::string_view partsFieldOf(Kind kind);
std::vector<NamedPart> namedPartsOf(const Content& content, Kind kind, int index);

/// A Translation::field, taken apart. An entry's own name or description has no `list` and no `part`.
struct TextPath {
    std::string_view list;
    std::string_view part;
    std::string_view text = "name";

    static TextPath of(std::string_view field);
    std::string field() const;
};

/// The text that a Translation::field stands for; null if the entry has no such field.
const std::string* originalText(const Content& content, Kind kind, int index, std::string_view field);

/// The map of texts in an entry's written translation that holds a field, or the name that stands for one.
const Value& textsOfPart(const Value& texts, const TextPath& path);
/// What such texts say that a `name` or a `description` was translated from.
std::optional<std::string> translatedFrom(const Value& texts, std::string_view field);
/// A written section of translations, less the former wording that only its author needs.
Value withoutTranslatedFrom(const Value& languages);

} // namespace espalier::content
