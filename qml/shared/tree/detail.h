#pragma once

#include <QtGlobal>

#include <cstdint>

namespace espalier::painting {

/// What a skill shows, from afar to close by. Names grow as the rest drops away, so that they stay readable.
enum class Detail : std::uint8_t { Block, Icon, Name, IconAndName, Everything };

constexpr Detail detailAt(qreal zoom)
{
    if (zoom >= 0.6)
        return Detail::Everything;
    if (zoom >= 0.44)
        return Detail::IconAndName;
    if (zoom >= 0.28)
        return Detail::Name;
    return zoom >= 0.15 ? Detail::Icon : Detail::Block;
}

/// How much larger numerals and signs are drawn than close by.
constexpr qreal markScaleAt(Detail detail)
{
    if (detail == Detail::Everything)
        return 1;
    return detail == Detail::IconAndName ? 1.3 : 1.9;
}

} // namespace espalier::painting
