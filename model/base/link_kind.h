#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace espalier {

/// The field that makes a link. The content, the layout, the arrows and the edits all carry this one type.
enum class LinkKind : std::uint8_t { Requires, RequiresAny, Excludes, Neighbour };

struct LinkTraits {
    LinkKind kind;
    std::string_view field;
    bool isTwoWay;    ///< written on either skill or on both, and so part of no cycle and no tier
    bool helpsUnlock; ///< owning the skill at one end helps to unlock the other
    bool isWayIn;     ///< the player picks among such links; any other that helps is needed
};

inline constexpr std::array linkKinds{
    LinkTraits{LinkKind::Requires, "requires", false, true, false},
    LinkTraits{LinkKind::RequiresAny, "requires_any", false, true, true},
    LinkTraits{LinkKind::Excludes, "excludes", true, false, false},
    LinkTraits{LinkKind::Neighbour, "neighbours", true, true, true},
};

constexpr const LinkTraits& traitsOf(LinkKind kind)
{
    return linkKinds[static_cast<std::size_t>(kind)];
}

constexpr std::string_view fieldNameOf(LinkKind kind)
{
    return traitsOf(kind).field;
}

constexpr bool isTwoWay(LinkKind kind)
{
    return traitsOf(kind).isTwoWay;
}

} // namespace espalier
