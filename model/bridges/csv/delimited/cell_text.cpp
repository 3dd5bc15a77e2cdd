#include "model/bridges/csv/delimited/cell_text.h"

#include <algorithm>

namespace espalier::bridges {

namespace {

/// The length of the mark that the text starts with; 0 if none.
std::size_t leadingMark(std::string_view text, std::initializer_list<std::string_view> marks)
{
    const auto* found = std::ranges::find_if(marks, [&](std::string_view mark) { return text.starts_with(mark); });
    return found == marks.end() ? 0 : found->size();
}

// After ASCII come the full-width, ideographic, half-width, small and Arabic forms.
const std::initializer_list<std::string_view> otherListBreaks{
    ";", "|", "\n", "\uFF0C", "\uFF1B", "\uFF5C", "\u3001", "\uFF64", "\uFE50", "\uFE51", "\uFE54", "\u060C", "\u061B"};

} // namespace

bool isAllDigits(std::string_view text)
{
    return !text.empty() && text.find_first_not_of(asciiDigits) == std::string_view::npos;
}

std::vector<std::string_view> wordsIn(std::string_view text, std::string_view gaps)
{
    std::vector<std::string_view> words;
    for (std::size_t start = text.find_first_not_of(gaps); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(gaps, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(gaps, end);
    }
    return words;
}

bool isAmong(std::string_view word, std::string_view list)
{
    if (word.empty() || word.find(' ') != std::string_view::npos)
        return false;
    for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' '))
            return true;
    }
    return false;
}

std::string withReplaced(std::string_view text, std::initializer_list<std::string_view> marks,
                         std::string_view replacement)
{
    std::string result;
    while (!text.empty()) {
        const std::size_t length = leadingMark(text, marks);
        result += length > 0 ? replacement : text.substr(0, 1);
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return result;
}

std::string withNarrowForms(std::string_view text)
{
    std::string narrow;
    while (!text.empty()) {
        // U+FF01 to U+FF5E mirror ASCII from `!` on, and each takes three bytes.
        const std::string_view form = text.substr(0, 3);
        const bool isWide = form.size() == 3 && form >= "\uFF01" && form <= "\uFF5E" && form != "\uFF0C";
        narrow += isWide ? static_cast<char>(' ' + ((form[1] & 1) << 6) + (form[2] & 0x3F)) : text.front();
        text.remove_prefix(isWide ? form.size() : 1);
    }
    return narrow;
}

std::string_view withoutDecoration(std::string_view item)
{
    item.remove_prefix(std::min(item.find_first_not_of(" \t\r\n[{\"'"), item.size()));
    return item.substr(0, item.find_last_not_of(" \t\r\n]}\"'.*") + 1);
}

std::string_view withoutEnclosingBrackets(std::string_view list)
{
    const bool isEnclosed = list.starts_with('(') && list.find(')') == list.size() - 1;
    return isEnclosed ? list.substr(1, list.size() - 2) : list;
}

ListBreak findListBreak(std::string_view text, std::size_t from)
{
    for (std::size_t at = from; at < text.size(); ++at) {
        if (const std::size_t length = text[at] == ',' ? 1 : leadingMark(text.substr(at), otherListBreaks))
            return {at, at + length};
    }
    return {text.size(), text.size()};
}

std::string withPlainListBreaks(std::string_view text)
{
    std::string plain;
    while (!text.empty()) {
        const std::size_t length = leadingMark(text, otherListBreaks);
        if (length == 0)
            plain += text.front();
        else if (!plain.empty() && !plain.ends_with(", "))
            plain += plain.ends_with(',') ? " " : ", ";
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return plain;
}

} // namespace espalier::bridges
