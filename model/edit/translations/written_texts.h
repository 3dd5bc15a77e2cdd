#pragma once

#include "model/edit/entry_edits.h"

/// One entry's texts in one language, as a mod writes them. A text alone is the name.
namespace espalier::edit {

/// `field` is as in content::Translation.
bool hasText(const Value& texts, std::string_view field);
/// Nothing if no text is left.
Value withText(const Value& texts, const Translated& translated);
std::vector<Translated> textsIn(const std::string& language, const Target& target, const Value& texts);

} // namespace espalier::edit
