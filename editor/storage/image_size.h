#pragma once

#include <QByteArray>
#include <QSizeF>

#include <optional>

namespace espalier::storage {

/// The size in pixels that the header of a PNG, JPEG, GIF, BMP, WebP or SVG image declares: empty if it declares
/// none, and nothing if the bytes are no such image. Nothing is decoded, which QImageReader does not promise.
std::optional<QSizeF> declaredImageSize(const QByteArray& bytes);

} // namespace espalier::storage
