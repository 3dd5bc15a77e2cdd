#pragma once

#include "model/bridges/format.h"

namespace espalier::bridges {

/// A page that plays the mods: the shipment's template, with a title and a pack filled in.
Result<Exported> writeWebPage(const pack::Shipment& shipment, std::string_view stem);

inline constexpr Format webFormat{
    .name = "web",
    .title = "Playable web page",
    .write = writeWebPage,
    .extension = "html",
    .drawsIcons = true,
    .templateName = "web.html",
};

} // namespace espalier::bridges
