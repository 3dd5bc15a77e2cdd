#include "model/bridges/csv/other_rows.h"

#include "model/bridges/csv/delimited/cell_text.h"
#include "model/content/slug.h"
#include "model/content/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace espalier::bridges {
namespace {

/// The row's first column, not counting the empty ones that some sheets keep as a margin.
std::size_t firstColumn(const Sheet& sheet, const Row& row)
{
    std::size_t at = 0;
    while (at + 1 < std::min(row.cells.size(), sheet.columns.size()) && row.cells[at].empty() &&
           sheet.columns[at].heading.empty())
        ++at;
    return at;
}

/// `#12` or `#fire`, as opposed to `# A remark`.
bool isHashTag(std::string_view cell)
{
    return cell.starts_with('#') && !cell.starts_with("# ");
}

bool isColourCode(std::string_view cell)
{
    return (cell.size() == 4 || cell.size() == 7 || cell.size() == 9) && cell.starts_with('#') &&
           cell.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

/// Whether a row that starts with `#` is a skill all the same, such as `#1 Fan` or one with a colour in front.
bool startsWithValue(const Sheet& sheet, const Row& row, bool columnHoldsTags)
{
    const std::size_t at = firstColumn(sheet, row);
    const std::string_view cell = row.cells[at];
    if (!isHashTag(cell) || cell.size() < 2 || at + 1 == row.cells.size())
        return false;
    if (const content::Field* field = sheet.columns[at].field; field && field->sinceFormat == 1)
        return field->name == "name" && cell[1] >= '0' && cell[1] <= '9';
    return columnHoldsTags || isColourCode(cell);
}

} // namespace

bool startsComment(std::string_view cell)
{
    return cell.starts_with('#') || cell.starts_with("//");
}

void dropComments(Sheet& sheet)
{
    const auto firstCell = [&](const Row& row) -> std::string_view { return row.cells[firstColumn(sheet, row)]; };
    // Where every row starts like `#12` or `#ff8800`, that is what the column holds.
    if (std::ranges::all_of(sheet.rows, isHashTag, firstCell))
        return;
    const bool columnHoldsTags = std::ranges::all_of(
        sheet.rows, [](std::string_view cell) { return cell.empty() || startsComment(cell); }, firstCell);
    std::vector<int> lines;
    const auto isComment = [&](const Row& row) {
        return startsComment(firstCell(row)) && !startsWithValue(sheet, row, columnHoldsTags);
    };
    for (const Row& row : sheet.rows) {
        if (isComment(row))
            lines.push_back(row.line);
    }
    if (std::erase_if(sheet.rows, isComment) > 0)
        sheet.notes.push_back(
            fmt::format("these lines start with # or // and are left out as comments: {}", fmt::join(lines, ", ")));
}

void dropTotals(Sheet& sheet)
{
    if (sheet.rows.empty())
        return;
    const Row& last = sheet.rows.back();
    const auto first = std::ranges::find_if_not(last.cells, &std::string::empty);
    const std::string label = first == last.cells.end() ? std::string() : content::slugOf(*first).words;
    constexpr std::array<std::string_view, 4> labels{"total", "totals", "grand_total", "sum"};
    if (std::ranges::find(labels, label) == labels.end() || !sheet.cell(last, "requires").empty() ||
        !sheet.cell(last, "discipline").empty())
        return;
    sheet.notes.push_back(fmt::format("line {} is taken for a row of totals and left out", last.line));
    sheet.rows.pop_back();
}

void dropTypeRow(Sheet& sheet)
{
    const auto isType = [](const std::string& cell) {
        const std::string lower = content::lowered(cell);
        return isAmong(lower.substr(0, lower.find_first_of("[<(")),
                       "int int32 int64 integer uint long float double number bool boolean string str list array enum");
    };
    if (sheet.rows.empty() || sheet.rows.front().cells.size() < 3 ||
        !std::ranges::all_of(sheet.rows.front().cells, isType))
        return;
    sheet.notes.push_back(fmt::format("line {} is taken for a row of types and left out", sheet.rows.front().line));
    sheet.rows.erase(sheet.rows.begin());
}

} // namespace espalier::bridges
