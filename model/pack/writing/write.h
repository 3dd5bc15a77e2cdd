#pragma once

#include "model/pack/names.h"
#include "model/picture/picture.h"

#include <functional>

namespace espalier::pack {

/// Turns an icon file into a PNG of `iconSide` pixels; empty if it cannot be drawn.
using Rasteriser = std::function<std::string(const std::shared_ptr<const std::string>& icon)>;

/// What to export, to a pack or to any other target.
struct Shipment {
    const content::Content& content;
    const picture::Picture& picture;
    /// All diagnostics of the content. Any error refuses the export.
    std::span<const content::Diagnostic> problems;
    /// The mods that a pack holds, by index in `content.mods`; empty for all. Other targets take the merged content.
    std::vector<int> mods;
    Rasteriser rasterise;
    StopToken stop;                ///< cuts the export short; its result must then be dropped
    std::string_view templateText; ///< for a target that fills one in

    bool holds(int mod) const;
    /// Fails with the first error, if there is one.
    Result<void> refuseErrors() const;
};

/// The bytes of a pack. They do not depend on where the mods lie, nor on the time.
Result<std::string> write(const Shipment& shipment);

} // namespace espalier::pack
