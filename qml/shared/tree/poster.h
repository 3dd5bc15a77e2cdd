#pragma once

#include "model/content/result.h"
#include "qml/shared/theme.h"
#include "qml/shared/tree/tree_scene.h"

#include <QByteArray>
#include <QImage>

/// Whole trees as one image, side by side, each under its discipline's name.
namespace espalier::painting {

inline constexpr int mostPosterSkills = 20'000;

Result<QByteArray> posterAsSvg(std::span<const TreeScene> scenes, const Theme& theme);

/// A large poster is drawn smaller than `scale` asks, and refused once its names could no longer be read.
Result<QByteArray> posterAsPng(std::span<const TreeScene> scenes, const Theme& theme, qreal scale = 1);

/// For the screen, and as small as it must be to take little memory.
QImage posterPreview(std::span<const TreeScene> scenes, const Theme& theme);

} // namespace espalier::painting
