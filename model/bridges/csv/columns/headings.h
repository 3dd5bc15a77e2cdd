#pragma once

#include "model/bridges/csv/sheet.h"

/// What a column's heading alone says of it.
namespace espalier::bridges {

/// In a ColumnChoice, in place of a field.
inline constexpr std::string_view leftOutChoice = "none";

/// A field if the heading is one of that field's standard names, and otherwise a key of `data`.
SheetColumn columnFor(std::string_view heading);

/// Under the key that its heading gives.
void keepAsData(SheetColumn& column);

/// Reads the column as a field, as a path such as `needs.level` or `data.speed`, as `data`, or as `none`.
Result<void> assign(SheetColumn& column, std::string_view path, SheetColumn::Basis basis);

/// The index of the column with that heading in any letter case, or with that number, written `#3`.
std::optional<std::size_t> findColumn(const Sheet& sheet, std::string_view heading);

/// A column that only its heading gave a chosen field becomes data.
Result<void> applyChoices(Sheet& sheet, std::span<const ColumnChoice> choices);

/// Of `Skill` and `Name`, the one that spells the field keeps it. Fails on other columns that mean the same.
Result<void> settleTwinColumns(Sheet& sheet);

} // namespace espalier::bridges
