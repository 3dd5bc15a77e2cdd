#pragma once

#include <string_view>

/// Finding one's way in a YAML text, by byte offsets. Any of LF, CRLF and CR ends a line.
namespace espalier::yaml {

/// Where the text starts, after a byte order mark.
std::size_t textStart(std::string_view text);

std::size_t lineStart(std::string_view text, std::size_t position);
/// Before the line break.
std::size_t lineEnd(std::string_view text, std::size_t position);
/// After the line break.
std::size_t nextLine(std::string_view text, std::size_t position);

std::size_t skipSpaces(std::string_view text, std::size_t position);
/// Skips spaces, line breaks and comments.
std::size_t nextToken(std::string_view text, std::size_t position);
/// Skips a node's anchor and tag as well.
std::size_t skipProperties(std::string_view text, std::size_t position);

bool startsLine(std::string_view text, std::size_t position);
int columnOf(std::string_view text, std::size_t position);
int indentOf(std::string_view text, std::size_t position);

} // namespace espalier::yaml
