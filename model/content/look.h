#pragma once

#include "model/content/content.h"

namespace espalier::content {

/// How a skill is drawn, the same in every view and for the game.
struct Look {
    Frame frame = Frame::Card;
    Size size = Size::Normal;
    std::string_view color; ///< `#rrggbb` in the content, or empty

    bool operator==(const Look&) const = default;
};

/// Each part is the skill's own, else that of its first tag that has one. A web's skills are circles by default.
Look lookOf(const Content& content, int skill);

/// As mods write them.
inline constexpr std::array<std::string_view, 5> frameNames{"card", "circle", "square", "diamond", "hexagon"};
inline constexpr std::array<std::string_view, 3> sizeNames{"small", "normal", "large"};

} // namespace espalier::content
