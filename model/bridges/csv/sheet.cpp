#include "model/bridges/csv/sheet.h"

#include "model/bridges/csv/later_columns.h"
#include "model/content/limits.h"
#include "model/content/slug.h"
#include "model/content/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace espalier::bridges {

namespace {

constexpr int lastHeaderLine = 100;

constexpr std::array<std::pair<std::string_view, std::string_view>, 12> otherHeadings{{
    {"skill_id", "id"},
    {"skill_name", "name"},
    {"skill", "name"},
    {"prerequisite", "requires"},
    {"prerequisites", "requires"},
    {"prereqs", "requires"},
    {"parent", "requires"},
    {"parents", "requires"},
    {"requiresany", "requires_any"},
    {"anycount", "any_count"},
    {"neighbors", "neighbours"},
    {"minspent", "min_spent"},
}};

SheetColumn columnFor(std::string_view heading)
{
    constexpr std::string_view dataPrefix = "data.";
    SheetColumn column{std::string(content::trimmed(heading))};
    if (content::lowered(column.heading).starts_with(dataPrefix)) {
        column.dataKey = column.heading.substr(dataPrefix.size());
        return column;
    }
    const auto [name, isWhole] = content::slugOf(column.heading);
    // "Requires 1" and "Requires 2" are both lists of prerequisites.
    std::string_view stem = std::string_view(name).substr(0, name.find_last_not_of("0123456789_") + 1);
    if (const auto* other =
            std::ranges::find(otherHeadings, stem, &std::pair<std::string_view, std::string_view>::first);
        other != otherHeadings.end())
        stem = other->second;
    const content::Field* field = content::findField(content::Kind::Skill, stem);
    const bool numbered = !name.empty() && name.back() >= '0' && name.back() <= '9';
    if (field && field->name == stem && field->type != content::FieldType::Data &&
        (!numbered || field->type == content::FieldType::Prerequisites))
        column.field = field;
    else
        column.dataKey = name.empty() || (!isWhole && stem.empty()) ? column.heading : name;
    return column;
}

bool hasField(const std::vector<SheetColumn>& columns, std::string_view name)
{
    return std::ranges::any_of(columns,
                               [&](const SheetColumn& column) { return column.field && column.field->name == name; });
}

bool startsComment(std::string_view cell)
{
    return cell.starts_with('#') || cell.starts_with("//");
}

struct Header {
    RowReader reader; ///< at the row after it
    Row row;
    Sheet sheet;

    /// The candidate with the lowest rank is the header.
    std::pair<bool, int> rank() const { return {startsComment(row.cells.front()), row.line}; }
};

/// A comment such as `# name,requires` serves as the header only if no ordinary row does.
std::optional<Header> findHeader(std::string_view text, char separator)
{
    std::optional<Header> header;
    for (RowReader reader(text, separator); !reader.atEnd() && reader.line() <= lastHeaderLine;) {
        auto row = reader.readRow();
        if (!row)
            break;
        Sheet sheet{separator};
        std::ranges::transform(row->cells, std::back_inserter(sheet.columns), columnFor);
        if (!(hasField(sheet.columns, "requires") || hasField(sheet.columns, "neighbours")) ||
            !(hasField(sheet.columns, "id") || hasField(sheet.columns, "name")))
            continue;
        if (!startsComment(row->cells.front()))
            return Header{reader, std::move(*row), std::move(sheet)};
        if (!header)
            header = Header{reader, std::move(*row), std::move(sheet)};
    }
    return header;
}

Result<void> refuseTwinColumns(const Sheet& sheet)
{
    std::set<std::string> seen;
    for (const SheetColumn& column : sheet.columns) {
        if (column.heading.empty() || (column.field && column.field->type == content::FieldType::Prerequisites))
            continue;
        const std::string meaning = column.field ? std::string(column.field->name) : "data." + column.dataKey;
        if (!seen.insert(meaning).second)
            return fail(fmt::format("two columns stand for {}; rename one", content::inQuotes(meaning)));
    }
    return {};
}

void dropEmptyEnd(Cells& cells)
{
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
    cells.shrink_to_fit();
}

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
    const std::string label = content::slugOf(*std::ranges::find_if_not(last.cells, &std::string::empty)).words;
    constexpr std::array<std::string_view, 4> labels{"total", "totals", "grand_total", "sum"};
    if (std::ranges::find(labels, label) == labels.end() || !sheet.cell(last, "requires").empty() ||
        !sheet.cell(last, "discipline").empty())
        return;
    sheet.notes.push_back(fmt::format("line {} is taken for a row of totals and left out", last.line));
    sheet.rows.pop_back();
}

} // namespace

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

Result<Sheet> readSheet(std::string_view text, const std::string& path)
{
    const auto failAt = [&](int line, const std::string& message) {
        return fail(fmt::format("{}:{}: {}", path, line, message));
    };
    std::optional<Header> header;
    for (const char separator : {',', ';', '\t'}) {
        if (auto found = findHeader(text, separator); found && (!header || found->rank() < header->rank()))
            header = std::move(found);
    }
    if (!header)
        return failAt(1, "no header found: a row must name an 'id' or 'name' column and a 'requires' column, "
                         "with commas, semicolons or tabs between them");
    auto& [reader, headings, sheet] = *header;
    if (const auto distinct = refuseTwinColumns(sheet); !distinct)
        return failAt(headings.line, distinct.error().message);

    dropEmptyEnd(headings.cells);
    while (!reader.atEnd()) {
        auto row = reader.readRow();
        if (!row)
            return failAt(reader.line(), row.error().message);
        dropEmptyEnd(row->cells);
        if (row->cells.empty() || row->cells == headings.cells || row->cells == Cells{"```"})
            continue;
        if (std::ssize(sheet.rows) == limits::entries)
            return failAt(row->line, fmt::format("a mod holds at most {} entries", limits::entries));
        sheet.rows.push_back(std::move(*row));
    }
    dropComments(sheet);
    for (const Row& row : sheet.rows) {
        if (row.cells.size() > sheet.columns.size())
            return failAt(row.line, fmt::format("the row has {} cells and the header {}; put a cell that holds the "
                                                "separator in double quotes",
                                                row.cells.size(), sheet.columns.size()));
    }
    dropTotals(sheet);
    keepOtherMeaningsAsData(sheet);
    return std::move(sheet);
}

} // namespace espalier::bridges
