#include "model/bridges/csv/columns/headings.h"

#include "model/bridges/csv/rows/row_ids.h"
#include "model/content/slug.h"
#include "model/content/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace espalier::bridges {

using content::FieldType;
using content::inQuotes;

namespace {

constexpr std::string_view dataPrefix = "data.";

/// A heading that is added here changes how existing sheets import. Others belong in heading_hints.cpp.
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

std::string_view withoutNumber(std::string_view slug)
{
    return slug.substr(0, slug.find_last_not_of("0123456789_") + 1);
}

} // namespace

SheetColumn columnFor(std::string_view heading)
{
    SheetColumn column{.heading = std::string(content::trimmed(heading))};
    const std::string name = content::slugOf(column.heading).words;
    // "Requires 1" and "Requires 2" are both lists of prerequisites.
    std::string_view stem = withoutNumber(name);
    if (const auto* other =
            std::ranges::find(otherHeadings, stem, &std::pair<std::string_view, std::string_view>::first);
        other != otherHeadings.end())
        stem = other->second;
    const content::Field* field = content::findField(content::Kind::Skill, stem);
    const bool numbered = withoutNumber(name) != name;
    if (field && field->name == stem && field->type != FieldType::Data &&
        (!numbered || field->type == FieldType::Prerequisites))
        column.field = field;
    else
        keepAsData(column);
    return column;
}

void keepAsData(SheetColumn& column)
{
    const auto [name, isWhole] = content::slugOf(column.heading);
    column.field = nullptr;
    column.isLeftOut = column.heading.empty();
    if (content::lowered(column.heading).starts_with(dataPrefix))
        column.key = column.heading.substr(dataPrefix.size());
    else
        column.key = name.empty() || (!isWhole && withoutNumber(name).empty()) ? column.heading : name;
}

Result<void> assign(SheetColumn& column, std::string_view path, SheetColumn::Basis basis)
{
    path = content::trimmed(path);
    const content::Field* field = content::findField(content::Kind::Skill, path);
    const std::string_view key = content::splitPath(path).second;
    const bool isLeftOut = content::equalIgnoringCase(path, leftOutChoice);
    const bool isData = field && field->type == FieldType::Data;
    const bool takesKey = isData || (field && (field->type == FieldType::Needs || field->type == FieldType::Cost));
    if (!isLeftOut && (!field || (!key.empty() && !takesKey)))
        return fail(fmt::format("a column cannot be read as {}; choose a field of a skill, such as id, name, requires, "
                                "needs.level or data.KEY, or {}",
                                inQuotes(path), leftOutChoice));
    keepAsData(column);
    column.basis = basis;
    if (isData && key.empty())
        return {};
    column.isLeftOut = isLeftOut;
    column.field = isData ? nullptr : field;
    column.key = isData ? std::string(key) : content::lowered(key);
    return {};
}

std::optional<std::size_t> findColumn(const Sheet& sheet, std::string_view heading)
{
    const auto number =
        heading.starts_with('#') ? content::Value::ofPlain(std::string(heading.substr(1))).toInteger() : std::nullopt;
    if (number && *number >= 1 && *number <= std::ssize(sheet.columns))
        return *number - 1;
    auto found = std::ranges::find(sheet.columns, heading, &SheetColumn::heading);
    if (found == sheet.columns.end())
        found = std::ranges::find(sheet.columns, lookUpKey(heading),
                                  [](const SheetColumn& column) { return lookUpKey(column.heading); });
    if (found == sheet.columns.end())
        return std::nullopt;
    return found - sheet.columns.begin();
}

Result<void> applyChoices(Sheet& sheet, std::span<const ColumnChoice> choices)
{
    std::set<const content::Field*> chosen;
    for (const auto& [path, heading] : choices) {
        const auto at = findColumn(sheet, heading);
        if (!at)
            return fail(fmt::format("no column has the heading {}", inQuotes(heading)));
        SheetColumn& column = sheet.columns[*at];
        if (column.basis == SheetColumn::Basis::Choice)
            return fail(fmt::format("the column {} is chosen twice", inQuotes(heading)));
        if (auto assigned = assign(column, path, SheetColumn::Basis::Choice); !assigned)
            return assigned;
        if (column.field && column.key.empty())
            chosen.insert(column.field);
    }
    for (SheetColumn& column : sheet.columns) {
        if (column.basis == SheetColumn::Basis::Heading && chosen.contains(column.field))
            keepAsData(column);
    }
    return {};
}

Result<void> settleTwinColumns(Sheet& sheet)
{
    const auto mayRepeat = [](const SheetColumn& column) {
        return column.isLeftOut || (column.field && column.field->type == FieldType::Prerequisites);
    };
    const auto spellsField = [](const SheetColumn& column) {
        return column.field && content::slugOf(column.heading).words == column.field->name;
    };
    std::set<const content::Field*> spelt;
    for (const SheetColumn& column : sheet.columns) {
        if (spellsField(column))
            spelt.insert(column.field);
    }
    std::set<std::string> seen;
    for (SheetColumn& column : sheet.columns) {
        if (mayRepeat(column))
            continue;
        if (column.basis == SheetColumn::Basis::Heading && spelt.contains(column.field) && !spellsField(column))
            keepAsData(column);
        if (!seen.insert(column.path()).second)
            return fail(fmt::format("two columns stand for {}; rename one", inQuotes(column.path())));
    }
    return {};
}

} // namespace espalier::bridges
