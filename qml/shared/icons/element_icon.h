#pragma once

#include "model/content/content.h"
#include "qml/shared/icons/icons.h"

namespace espalier::painting {

/// The element's icon, or else its look as an SVG. Equal looks share their bytes, so that caches of images know them.
/// `name` is the element's, in the player's language.
IconBytes iconOfElement(const content::Content& content, int element, std::string_view name);

} // namespace espalier::painting
