#pragma once

#include "model/content/value.h"

#include <map>

namespace espalier::bridges::puffish {

/// A language file: texts by translation key.
using Texts = std::map<std::string, std::string, std::less<>>;

/// The words of one of Minecraft's text components, without colours and the glyphs of custom fonts. A translation key
/// that `texts` lacks gives its fallback or nothing.
std::string wordsOf(const content::Value& component, const Texts& texts);

/// The same on one line, or else words made from the id.
std::string titleOf(const content::Value& component, const Texts& texts, std::string_view id);

/// `attack_speed` as "Attack speed".
std::string wordsOfId(std::string_view id);

/// Appends every translation key within a value.
void addTranslationKeys(const content::Value& value, std::vector<std::string>& keys);

} // namespace espalier::bridges::puffish
