#pragma once

#include <QColor>

class QPalette;

namespace espalier::painting {

/// The colours of a drawn tree. Hues come from Okabe and Ito's set for colour-blind readers, and whatever a hue
/// says is said by a shape as well.
struct Theme {
    QColor background;
    QColor band; ///< every other tier
    QColor grid;
    QColor card;
    QColor cardEdge;
    QColor text;
    QColor mutedText;
    QColor link;
    QColor markedLink; ///< the rarer of "all of" and "any of"
    QColor accent;     ///< the selection
    QColor needed;     ///< what the hovered skill needs
    QColor ledTo;      ///< what it leads to
    QColor error;
    QColor warning;
    QColor onColor; ///< lettering on any of the strong colours

    QColor ofMod(int mod) const;
    /// From cold at 0 to hot at 1. Lightness changes steadily along the way.
    static QColor ofHeat(qreal heat);

    static const Theme& light();
    static const Theme& dark();
    static const Theme& of(const QPalette& palette);
};

/// With that part of `other` in it.
QColor mixed(const QColor& color, const QColor& other, qreal part);

} // namespace espalier::painting
