#pragma once

#include "model/bridges/csv/delimited/delimited.h"
#include "model/content/fields/fields.h"

namespace espalier::bridges {

struct SheetColumn {
    /// Why it is read as it is.
    enum class Basis : std::uint8_t { Heading, Guess, Choice };

    std::string heading;                   ///< as written; empty if it has none
    const content::Field* field = nullptr; ///< of a skill; null for a key of `data`
    std::string key;                       ///< within the field or `data`, such as the `level` of `needs.level`
    Basis basis = Basis::Heading;
    bool isLeftOut = false;
    std::string copyKey; ///< of `data`, if the column is kept there as well as in its field

    /// `cost`, `needs.level` or `data.speed`; empty if it is left out.
    std::string path() const;
};

struct SheetFault {
    int line = 1;
    std::string message;
};

/// The table of skills in a spreadsheet, without what stands above its header, empty rows and comments.
struct Sheet {
    char separator = ',';
    int headerLine = 1;
    std::vector<SheetColumn> columns;
    std::vector<Row> rows; ///< none is longer than the header
    std::vector<std::string> notes;
    /// Why no skills can be read. The columns and rows are then as far as they could be made out.
    std::optional<SheetFault> fault;

    bool hasColumn(std::string_view field) const;
    /// Of the first column for that field; empty if there is none.
    std::string_view cell(const Row& row, std::string_view field) const;
    /// As written, or `main`.
    std::string_view disciplineOf(const Row& row) const;
};

/// Trimmed, and empty beyond the row's end.
std::string_view cellAt(const Row& row, std::size_t column);

/// A field and a heading, as in ImportSource::columns.
using ColumnChoice = std::pair<std::string, std::string>;

/// Whether a sheet must have a column of prerequisites or neighbours. An update can do without.
enum class LinkColumn : std::uint8_t { Required, Optional };

/// Finds the separator and the header, and what each column means.
Sheet readSheet(std::string_view text, std::span<const ColumnChoice> choices, LinkColumn links);

} // namespace espalier::bridges
