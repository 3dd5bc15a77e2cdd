#pragma once

#include "model/bridges/format.h"

namespace espalier::bridges {

/// The files that the mod was imported from, with the lines changed that edits concern; else a new `techs.ruleset`.
Result<Exported> writeFreeciv(const pack::Shipment& shipment, std::string_view stem);

/// A `techs.ruleset`, with the files that it includes from its folder, as a new mod that keeps their text.
Result<Imported> readFreeciv(const ImportSource& source);

inline constexpr Format freecivFormat{
    .name = "freeciv",
    .title = "Freeciv Technologies",
    .write = writeFreeciv,
    .extension = "ruleset",
    .needsPicture = false,
    .read = readFreeciv,
    .patterns = "*.ruleset",
};

} // namespace espalier::bridges
