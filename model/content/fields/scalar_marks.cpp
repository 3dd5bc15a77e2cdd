#include "model/content/fields/scalar_marks.h"

#include "model/content/text.h"

#include <algorithm>

namespace espalier::content {
namespace {

constexpr std::string_view yamlSpace = " \t\r\n";

/// Walks through a text, and knows its line and column.
struct MarkedCursor {
    std::string_view rest;
    Mark mark;

    void step()
    {
        mark = rest.front() == '\n' ? Mark{mark.line + 1, 1} : Mark{mark.line, mark.column + 1};
        do
            rest.remove_prefix(1);
        while (!rest.empty() && continuesCharacter(rest.front()));
    }

    void skipLine()
    {
        rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
        mark = {mark.line + 1, 1};
    }

    bool seek(char wanted)
    {
        while (!rest.empty() && rest.front() != wanted)
            step();
        return !rest.empty();
    }
};

/// At the start of the entry's lines, else of its file; empty if that is too far to walk for each mistake.
MarkedCursor cursorAbove(const Written& written)
{
    constexpr std::size_t longestWalk = 1 << 17;
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    const SourceEntry& entry = *written.entry;
    std::string_view text = written.file ? written.file->text : std::string_view();
    if (entry.begin >= entry.end || entry.end > text.size()) {
        text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
        return {text.substr(0, longestWalk), {1 - entry.lineShift, 1}};
    }
    MarkedCursor cursor{text.substr(entry.begin, std::min<std::size_t>(entry.end - entry.begin, longestWalk))};
    // The entry's own mark is on the first line that holds more than its dash and comments.
    for (std::size_t start = 0; (start = cursor.rest.find_first_not_of("- \t\r")) != std::string_view::npos &&
                                (cursor.rest[start] == '\n' || cursor.rest[start] == '#');)
        cursor.skipLine();
    return {cursor.rest, {entry.value.mark().line, 1}};
}

} // namespace

Mark markWithin(const Written& written, const Value& scalar, std::size_t offset)
{
    const Mark start = scalar.mark();
    if (start.line == 0)
        return start;
    const Mark ifPlain{start.line, start.column + static_cast<int>(offset)};
    MarkedCursor cursor = cursorAbove(written);
    while (!cursor.rest.empty() && cursor.mark.line < start.line)
        cursor.skipLine();
    while (!cursor.rest.empty() && cursor.mark.line == start.line && cursor.mark.column < start.column)
        cursor.step();
    if (cursor.rest.empty() || cursor.mark != start)
        return ifPlain;
    if (cursor.rest.front() == '|' || cursor.rest.front() == '>')
        cursor.skipLine();

    const std::string_view text = scalar.text();
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (yamlSpace.find(text[at]) != std::string_view::npos || continuesCharacter(text[at]))
            continue;
        if (!cursor.seek(text[at]))
            return ifPlain;
        if (at >= offset)
            break;
        cursor.step();
    }
    return cursor.mark;
}

} // namespace espalier::content
