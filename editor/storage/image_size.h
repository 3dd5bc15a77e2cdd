#pragma once

#include <QByteArray>
#include <QSizeF>

namespace espalier::storage {

/// The size in pixels that the header of a PNG, JPEG, GIF, BMP, WebP or SVG image declares; invalid if there is none.
/// Nothing is decoded, which QImageReader does not promise.
QSizeF declaredImageSize(const QByteArray& bytes);

} // namespace espalier::storage
