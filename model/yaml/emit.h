#pragma once

#include "model/content/value.h"

namespace espalier::yaml {

/// On one line, quoted only where it must be.
std::string emitFlow(const content::Value& value);

/// The same for a value that stands outside any brackets, where commas need no quotes.
std::string emitInline(const content::Value& value);

/// Text in that style of quotes; single ones only if they can hold it.
std::string emitQuoted(std::string_view text, char quote = '"');

/// Whether text can stand in a file as it is, with no escapes; line breaks apart.
bool isPrintable(std::string_view text);

/// An item of a block list, whose dash stands at `indent`: with a line for each key, or all on one.
std::string emitItem(const content::Value& value, int indent, bool onOneLine);

/// As a person would lay it out: a line for each key, and short lists on one line. Ends with a line break.
std::string emitBlock(const content::Value& value, int indent = 0);

} // namespace espalier::yaml
