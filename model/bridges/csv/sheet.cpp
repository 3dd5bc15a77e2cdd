#include "model/bridges/csv/sheet.h"

#include "model/bridges/csv/columns/column_guesses.h"
#include "model/bridges/csv/columns/heading_hints.h"
#include "model/bridges/csv/columns/headings.h"
#include "model/bridges/csv/columns/other_meanings.h"
#include "model/bridges/csv/delimited/cell_text.h"
#include "model/bridges/csv/other_rows.h"
#include "model/bridges/csv/sheet_report.h"
#include "model/content/limits.h"
#include "model/content/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace espalier::bridges {

namespace {

constexpr int lastHeaderLine = 100;

/// How much a row looks like the header.
enum class Likeness : std::uint8_t { Standard, Hinted, Partial, None };

bool hasStandardHeader(const Sheet& sheet)
{
    return (sheet.hasColumn("requires") || sheet.hasColumn("neighbours")) &&
           (sheet.hasColumn("id") || sheet.hasColumn("name"));
}

Likeness likenessOf(const Sheet& sheet)
{
    if (hasStandardHeader(sheet))
        return Likeness::Standard;
    bool namesRows = false;
    bool linksRows = false;
    for (const SheetColumn& column : sheet.columns) {
        const std::string_view path = column.field ? column.field->name : hintOf(column.heading).path;
        namesRows = namesRows || isAmong(path, "id name");
        linksRows = linksRows || isAmong(path, "requires requires_any neighbours");
    }
    if (namesRows && linksRows)
        return Likeness::Hinted;
    return (namesRows || linksRows) && sheet.columns.size() > 1 ? Likeness::Partial : Likeness::None;
}

struct Header {
    RowReader reader; ///< at the row after it
    Cells cells;
    Sheet sheet;
    /// The candidate with the lowest rank is the header.
    std::tuple<std::ptrdiff_t, Likeness, bool, std::ptrdiff_t, int> rank;
};

Header headerAt(const RowReader& reader, Row row, char separator, std::span<const ColumnChoice> choices)
{
    Sheet sheet{.separator = separator, .headerLine = row.line};
    std::ranges::transform(row.cells, std::back_inserter(sheet.columns), columnFor);
    const auto lacking = std::ranges::count_if(choices, [&](const ColumnChoice& one) {
        return !one.second.starts_with('#') && !findColumn(sheet, one.second);
    });
    const Likeness likeness = likenessOf(sheet);
    // A comment such as `# name,requires` serves as the header only if no ordinary row does.
    const bool isComment = startsComment(row.cells.front());
    const auto width = likeness >= Likeness::Partial ? std::ssize(row.cells) : 0;
    return {reader, std::move(row.cells), std::move(sheet), {lacking, likeness, isComment, -width, row.line}};
}

std::optional<Header> findHeader(std::string_view text, std::span<const ColumnChoice> choices)
{
    constexpr decltype(Header::rank) flawless{0, Likeness::Standard, false, 0, lastHeaderLine};
    std::optional<Header> best;
    for (const char separator : {',', ';', '\t', '|'}) {
        for (RowReader reader(text, separator); !reader.atEnd() && reader.line() <= lastHeaderLine;) {
            if (best && best->rank <= flawless && reader.line() >= best->sheet.headerLine)
                break;
            auto row = reader.readRow();
            if (!row)
                break;
            if (Header header = headerAt(reader, std::move(*row), separator, choices);
                !best || header.rank < best->rank)
                best = std::move(header);
        }
    }
    return best;
}

void dropEmptyEnd(Cells& cells)
{
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
    cells.shrink_to_fit();
}

void noteFault(Sheet& sheet, int line, std::string message)
{
    if (!sheet.fault)
        sheet.fault = {line, std::move(message)};
}

void readRows(Sheet& sheet, RowReader reader, Cells headings)
{
    dropEmptyEnd(headings);
    while (!reader.atEnd()) {
        auto row = reader.readRow();
        if (!row)
            return noteFault(sheet, reader.line(), row.error().message);
        dropEmptyEnd(row->cells);
        if (row->cells.empty() || row->cells == headings || row->cells == Cells{"```"})
            continue;
        if (std::ssize(sheet.rows) == limits::entries)
            return noteFault(sheet, row->line, fmt::format("a mod holds at most {} entries", limits::entries));
        sheet.rows.push_back(std::move(*row));
    }
}

void refuseLongRows(Sheet& sheet)
{
    for (Row& row : sheet.rows) {
        if (row.cells.size() <= sheet.columns.size())
            continue;
        noteFault(sheet, row.line,
                  fmt::format("the row has {} cells and the header {}; put a cell that holds the separator in double "
                              "quotes",
                              row.cells.size(), sheet.columns.size()));
        row.cells.resize(sheet.columns.size());
    }
}

Result<void> requireColumns(const Sheet& sheet, LinkColumn links)
{
    std::vector<std::string_view> missing;
    if (!sheet.hasColumn("id") && !sheet.hasColumn("name"))
        missing.emplace_back("the skills' 'id' or 'name'");
    if (links == LinkColumn::Required && !sheet.hasColumn("requires") && !sheet.hasColumn("requires_any") &&
        !sheet.hasColumn("neighbours"))
        missing.emplace_back("what a skill 'requires'");
    if (missing.empty())
        return {};
    std::vector<std::string> headings;
    for (const SheetColumn& column : sheet.columns) {
        if (!column.heading.empty())
            headings.push_back(content::inQuotes(column.heading));
    }
    return fail(fmt::format("no header names a column for {}; rename a column, or choose it in the editor or with "
                            "--column FIELD=HEADING. The headings are: {}",
                            fmt::join(missing, ", nor for "), abridgedList(headings)));
}

} // namespace

std::string SheetColumn::path() const
{
    if (isLeftOut)
        return {};
    if (!field)
        return "data." + key;
    return std::string(field->name) + (key.empty() ? "" : '.' + key);
}

bool Sheet::hasColumn(std::string_view field) const
{
    return std::ranges::any_of(columns,
                               [&](const SheetColumn& column) { return column.field && column.field->name == field; });
}

std::string_view Sheet::cell(const Row& row, std::string_view field) const
{
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
        if (columns[index].field && columns[index].field->name == field)
            return row.cells[index];
    }
    return {};
}

std::string_view Sheet::disciplineOf(const Row& row) const
{
    const std::string_view written = content::trimmed(cell(row, "discipline"));
    return written.empty() ? "main" : written;
}

std::string_view cellAt(const Row& row, std::size_t column)
{
    return column < row.cells.size() ? content::trimmed(row.cells[column]) : std::string_view();
}

Sheet readSheet(std::string_view text, std::span<const ColumnChoice> choices, LinkColumn links)
{
    std::optional<Header> header = findHeader(text, choices);
    if (!header)
        return {.fault = SheetFault{1, "no header found: the sheet is empty, or its first row cannot be read"}};
    Sheet sheet = std::move(header->sheet);
    const bool isStandard = hasStandardHeader(sheet);
    Result<void> columns = applyChoices(sheet, choices).and_then([&] { return settleTwinColumns(sheet); });

    readRows(sheet, header->reader, std::move(header->cells));
    dropComments(sheet);
    refuseLongRows(sheet);
    dropTypeRow(sheet);
    guessColumns(sheet, isStandard ? Guessing::OnlyIfNeeded : Guessing::Freely);
    dropTotals(sheet);
    keepOtherMeaningsAsData(sheet);

    // With the wrong header, any fault in the rows would only mislead.
    columns = columns.and_then([&] { return requireColumns(sheet, links); });
    if (!columns)
        sheet.fault = {sheet.headerLine, columns.error().message};
    return sheet;
}

} // namespace espalier::bridges
