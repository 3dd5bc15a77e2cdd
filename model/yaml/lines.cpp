#include "model/yaml/lines.h"

#include <algorithm>

namespace espalier::yaml {

std::size_t textStart(std::string_view text)
{
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    return text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
}

std::size_t lineStart(std::string_view text, std::size_t position)
{
    return std::max(text.substr(0, position).find_last_of("\r\n") + 1, std::min(textStart(text), position));
}

std::size_t lineEnd(std::string_view text, std::size_t position)
{
    while (position < text.size() && text[position] != '\n' && text[position] != '\r')
        ++position;
    return position;
}

std::size_t nextLine(std::string_view text, std::size_t position)
{
    const std::size_t end = lineEnd(text, position);
    return std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size());
}

std::size_t skipSpaces(std::string_view text, std::size_t position)
{
    return std::min(text.find_first_not_of(" \t", position), text.size());
}

std::size_t nextToken(std::string_view text, std::size_t position)
{
    for (;; position = lineEnd(text, position)) {
        position = std::min(text.find_first_not_of(" \t\r\n", position), text.size());
        if (position == text.size() || text[position] != '#')
            return position;
    }
}

std::size_t skipProperties(std::string_view text, std::size_t position)
{
    while (position < text.size() && (text[position] == '&' || text[position] == '!'))
        position = nextToken(text, std::min(text.find_first_of(" \t\r\n[{", position), text.size()));
    return position;
}

bool startsLine(std::string_view text, std::size_t position)
{
    while (position > textStart(text) && (text[position - 1] == ' ' || text[position - 1] == '\t'))
        --position;
    return position <= textStart(text) || text[position - 1] == '\n' || text[position - 1] == '\r';
}

int columnOf(std::string_view text, std::size_t position)
{
    return static_cast<int>(position - lineStart(text, position));
}

int indentOf(std::string_view text, std::size_t position)
{
    return columnOf(text, skipSpaces(text, lineStart(text, position)));
}

} // namespace espalier::yaml
