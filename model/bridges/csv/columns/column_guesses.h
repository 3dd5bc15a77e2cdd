#pragma once

#include "model/bridges/csv/sheet.h"

namespace espalier::bridges {

enum class Guessing : std::uint8_t {
    /// For a sheet that has the standard headings. Games may read its other columns from `data`, so they stay there
    /// unless its prerequisites make no sense without one of them. Ids and names may be copied from there.
    OnlyIfNeeded,
    Freely,
};

/// Finds columns for the fields that have none, by the words of their headings and by what their cells hold.
void guessColumns(Sheet& sheet, Guessing guessing);

} // namespace espalier::bridges
