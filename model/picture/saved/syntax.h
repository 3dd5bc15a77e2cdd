#pragma once

#include "model/layout/graph.h"

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>

/// Each of these takes a part off the front of a saved arrangement's text.
namespace espalier::picture {

inline std::string_view takeUntil(std::string_view& text, std::string_view separators)
{
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(separators)));
    const std::string_view taken = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(taken.size());
    return taken;
}

inline std::string_view takeLine(std::string_view& text)
{
    return takeUntil(text, "\r\n");
}

inline std::string_view takeWord(std::string_view& line)
{
    return takeUntil(line, " \t");
}

/// A word, or one half of `row:position`.
inline std::string_view takeNumeral(std::string_view& line)
{
    return takeUntil(line, " \t:");
}

/// `none` for anything that is no number or is negative.
inline int numberOf(std::string_view numeral)
{
    int number = layout::none;
    std::from_chars(numeral.data(), numeral.data() + numeral.size(), number);
    return std::max(number, layout::none);
}

/// Nothing for anything but a whole number, which may be negative.
inline std::optional<int> takeCoordinate(std::string_view& line)
{
    const std::string_view word = takeWord(line);
    int number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

/// The first words of the lines that place something: a skill in a grid, a skill in a web, and a link.
inline bool isEntryKind(std::string_view word)
{
    return word == "skill" || word == "centre" || word == "link";
}

inline int takeNumber(std::string_view& line)
{
    return numberOf(takeNumeral(line));
}

} // namespace espalier::picture
