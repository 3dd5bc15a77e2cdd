#pragma once

#include "model/content/result.h"

#include <QByteArray>

namespace espalier::painting {

/// The SVG written again with only the elements that draw, and with no reference to anything outside it. Fails if
/// following its references would loop, or would make it larger than an icon has reason to be.
Result<QByteArray> safeSvg(const QByteArray& svg);

} // namespace espalier::painting
