#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

/// The punctuation that people type into cells, in any script.
namespace espalier::bridges {

inline constexpr std::string_view asciiDigits = "0123456789";

/// Not empty, and nothing but ASCII digits.
bool isAllDigits(std::string_view text);

/// The pieces between any of the `gaps`, without empty ones.
std::vector<std::string_view> wordsIn(std::string_view text, std::string_view gaps = " ");

/// Whether it is one of the words that the list holds between spaces.
bool isAmong(std::string_view word, std::string_view list);

std::string withReplaced(std::string_view text, std::initializer_list<std::string_view> marks,
                         std::string_view replacement);

/// With ASCII for the full-width forms that East Asian keyboards type, such as `１．５`. Their comma stays, since it
/// parts a list and never a number.
std::string withNarrowForms(std::string_view text);

/// An item of a list without the quotes or brackets around it, and without a full stop or a footnote's mark after it.
std::string_view withoutDecoration(std::string_view item);
/// Unreal writes a list as `(Oars,Sails)`.
std::string_view withoutEnclosingBrackets(std::string_view list);

/// Where an item of a list ends, and where the next one starts.
struct ListBreak {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// The next comma, semicolon, bar or line break; both ends are the text's size if there is none.
ListBreak findListBreak(std::string_view text, std::size_t from);

/// With a comma and a space for each of those but the ASCII comma, which may be part of a number.
std::string withPlainListBreaks(std::string_view text);

} // namespace espalier::bridges
