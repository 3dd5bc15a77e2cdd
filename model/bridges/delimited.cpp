#include "model/bridges/delimited.h"

#include <algorithm>

namespace espalier::bridges {

namespace {

bool isNegativeNumber(std::string_view text)
{
    return text.size() > 1 && text[0] == '-' && text[1] >= '0' && text[1] <= '9' &&
           text.find_first_not_of("0123456789.", 1) == std::string_view::npos;
}

/// Looks past apostrophes, so that text which already has one comes back with it.
bool needsApostrophe(std::string_view text)
{
    const std::size_t first = text.find_first_not_of("' \n");
    return first != std::string_view::npos &&
           std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos && !isNegativeNumber(text);
}

class CellReader {
public:
    CellReader(std::string_view text, char separator) : m_rest(text), m_stops{separator, '\r', '\n'} {}

    bool atEnd() const { return m_rest.empty(); }
    int line() const { return m_line; }

    Result<std::string> readCell()
    {
        std::string cell;
        const std::size_t first = m_rest.find_first_not_of(' ');
        if (first != std::string_view::npos && m_rest[first] == '"') {
            m_rest.remove_prefix(first + 1);
            if (const int opened = m_line; !readQuoted(cell))
                return fail("the quote that opens a cell on line " + std::to_string(opened) + " is never closed");
        }
        cell += take(m_rest.find_first_of(m_stops));
        if (cell.starts_with('\'') && needsApostrophe(std::string_view(cell).substr(1)))
            cell.erase(0, 1);
        return cell;
    }

    /// Steps over what follows a cell, and says whether the row goes on.
    bool readSeparator()
    {
        if (m_rest.starts_with(m_stops.front())) {
            take(1);
            return true;
        }
        take(m_rest.starts_with("\r\n") ? 2 : 1);
        ++m_line;
        return false;
    }

private:
    std::string_view take(std::size_t count)
    {
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    bool readQuoted(std::string& cell)
    {
        while (true) {
            cell += take(m_rest.find('"'));
            if (take(1).empty())
                return false;
            if (!m_rest.starts_with('"'))
                break;
            cell += take(1);
        }
        m_line += static_cast<int>(std::ranges::count(cell, '\n'));
        return true;
    }

    std::string_view m_rest;
    std::string m_stops;
    int m_line = 1;
};

void appendCell(std::string& out, std::string_view cell, char separator)
{
    // Outside tab-separated text any of the usual separators may be the one that a reader's spreadsheet splits at.
    const bool quoted = cell.find_first_of(separator == '\t' ? "\"\r\n\t" : "\"\r\n\t,;") != std::string_view::npos;
    if (quoted)
        out += '"';
    if (needsApostrophe(cell))
        out += '\'';
    for (const char c : cell)
        out.append(c == '"' ? 2 : 1, c);
    if (quoted)
        out += '"';
}

} // namespace

Result<std::vector<Row>> readDelimited(std::string_view text, char separator)
{
    std::vector<Row> rows;
    CellReader reader(text, separator);
    while (!reader.atEnd()) {
        Row& row = rows.emplace_back(Row{.line = reader.line()});
        do {
            auto cell = reader.readCell();
            if (!cell)
                return tl::unexpected(cell.error());
            row.cells.push_back(std::move(*cell));
        } while (reader.readSeparator());
    }
    return rows;
}

std::string writeDelimited(std::span<const Cells> rows, char separator)
{
    std::string out;
    for (const Cells& row : rows) {
        for (const std::string& cell : row) {
            if (&cell != row.data())
                out += separator;
            appendCell(out, cell, separator);
        }
        out += "\r\n";
    }
    return out;
}

} // namespace espalier::bridges
