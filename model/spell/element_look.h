#pragma once

#include "model/content/content.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace espalier::spell {

/// How an element is drawn, the same in the editor and in a game. Without an icon it is its `letters` in white, on a
/// disc of `ground` with a rim of `color`. Colours are 0xRRGGBB.
struct ElementLook {
    std::uint32_t color = 0; ///< Its own, or else one that follows from its id.
    std::uint32_t ground = 0;
    std::string letters;

    bool operator==(const ElementLook&) const = default;
};

/// `name` is the element's, in the player's language.
ElementLook lookOf(const content::Element& element, std::string_view name);

std::string svgOfLook(const ElementLook& look);

} // namespace espalier::spell
