#include "qml/shared/theme.h"

#include <QPalette>

#include <algorithm>
#include <array>
#include <cmath>

namespace espalier::painting {

const Theme& Theme::light()
{
    static const Theme theme{
        .background = QColor(0xf4f5f7),
        .band = QColor(0xe9ecf1),
        .grid = QColor(0xd5dae2),
        .card = QColor(0xffffff),
        .cardEdge = QColor(0xb9c1cd),
        .text = QColor(0x1d2430),
        .mutedText = QColor(0x566173),
        .link = QColor(0x77849a),
        .markedLink = QColor(0xb0508a),
        .accent = QColor(0x0072b2),
        .needed = QColor(0xb87500),
        .ledTo = QColor(0x008663),
        .error = QColor(0xc43e00),
        .warning = QColor(0xa36d00),
        .onColor = QColor(0xffffff),
    };
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{
        .background = QColor(0x171a20),
        .band = QColor(0x1e222a),
        .grid = QColor(0x2e3440),
        .card = QColor(0x2b313d),
        .cardEdge = QColor(0x4c566a),
        .text = QColor(0xe9edf4),
        .mutedText = QColor(0xa5b0c2),
        .link = QColor(0x7d8aa1),
        .markedLink = QColor(0xdd8fbb),
        .accent = QColor(0x56b4e9),
        .needed = QColor(0xf0ad1f),
        .ledTo = QColor(0x2cc79b),
        .error = QColor(0xff7a45),
        .warning = QColor(0xf0d442),
        .onColor = QColor(0x12151a),
    };
    return theme;
}

const Theme& Theme::of(const QPalette& palette)
{
    return palette.window().color().lightness() < 128 ? dark() : light();
}

QColor Theme::ofMod(int mod) const
{
    const std::array colors{mutedText, ledTo, markedLink, needed, accent};
    return colors[mod % colors.size()];
}

QColor Theme::ofHeat(qreal heat)
{
    // Each shade is a shape in the cache, so there are only so many.
    constexpr qreal shades = 32;
    static constexpr std::array<QRgb, 4> stops{0x3550a1, 0x9a4fa3, 0xe8704a, 0xf7d13d};
    const qreal along = std::round(std::clamp(heat, 0.0, 1.0) * shades) / shades * (stops.size() - 1);
    const auto stop = std::min(static_cast<std::size_t>(along), stops.size() - 2);
    return mixed(stops[stop], stops[stop + 1], along - static_cast<qreal>(stop));
}

QColor mixed(const QColor& color, const QColor& other, qreal part)
{
    const auto mix = [part](int from, int to) { return qRound(std::lerp(from, to, part)); };
    return {mix(color.red(), other.red()), mix(color.green(), other.green()), mix(color.blue(), other.blue())};
}

} // namespace espalier::painting
