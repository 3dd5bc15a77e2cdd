#pragma once

#include "editor/canvas/scene/layers.h"

namespace espalier::editor {

/// Beneath the tree: a glow along each link that is new or changed, a dashed line for each that is gone, and a ring
/// around each skill that differs.
class ChangeGlowLayer : public Layer {
    using Layer::Layer;
    void paintScene(QPainter& painter, const painting::TreeScene& treeScene, const QRectF& exposed) override;
};

/// Above the tree: the sign of each of those changes.
class ChangeSignLayer : public Layer {
    using Layer::Layer;
    void paintScene(QPainter& painter, const painting::TreeScene& treeScene, const QRectF& exposed) override;
};

} // namespace espalier::editor
