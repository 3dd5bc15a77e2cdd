#pragma once

#include "model/bridges/freeciv/registry/registry.h"

namespace espalier::bridges::freeciv {

/// How many bytes at the start are valid UTF-8.
std::size_t validPrefixOf(std::string_view bytes);
/// As UTF-8. Freeciv passes bytes through, so old rulesets hold some Latin-1; those bytes are read as such.
std::string asText(std::string_view bytes);

/// The bytes that a string's body stands for. Only one in double quotes has escapes, but a backslash joins lines in
/// all.
std::string unescaped(std::string_view body, bool hasEscapes);
/// The body of a string in double quotes that starts at that column. Long text is wrapped, with LF.
std::string escaped(std::string_view text, std::size_t column);

struct Replacement {
    Range range;
    std::string text; ///< with line breaks as LF
};

/// What makes the body of a string in `file` stand for `text`, and leaves alone as much of both ends as it can.
Replacement respelling(std::string_view file, Range body, std::string_view text);

/// Where the line of that byte starts.
std::size_t startOfLine(std::string_view file, std::size_t position);

} // namespace espalier::bridges::freeciv
