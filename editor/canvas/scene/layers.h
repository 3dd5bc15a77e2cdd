#pragma once

#include "qml/shared/tree/tree_scene.h"

#include <QGraphicsItem>

namespace espalier::editor {

class CanvasView;

/// One item paints all skills, and one all arrows, so that a large tree is drawn in batches and an edit touches
/// no items. A layer holds no data; it paints what is exposed of the view's tree.
class Layer : public QGraphicsItem {
public:
    explicit Layer(CanvasView& view);

    /// The scene is larger than any tree, so that the camera is free.
    static constexpr QRectF everywhere{-8e7, -8e7, 1.6e8, 1.6e8};

    QRectF boundingRect() const override { return everywhere; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

protected:
    CanvasView& view() const { return m_view; }

private:
    virtual void paintScene(QPainter& painter, const painting::TreeScene& treeScene, const QRectF& exposed) = 0;

    CanvasView& m_view;
};

class BandLayer : public Layer {
    using Layer::Layer;
    void paintScene(QPainter& painter, const painting::TreeScene& treeScene, const QRectF& exposed) override;
};

/// The places where a skill may stand.
class SlotGridLayer : public Layer {
    using Layer::Layer;
    void paintScene(QPainter& painter, const painting::TreeScene& treeScene, const QRectF& exposed) override;
};

/// The lines along which an arrow may run.
class SubGridLayer : public Layer {
    using Layer::Layer;
    void paintScene(QPainter& painter, const painting::TreeScene& treeScene, const QRectF& exposed) override;
};

/// The pattern that the skills of a web snap to.
class GuideLayer : public Layer {
    using Layer::Layer;
    void paintScene(QPainter& painter, const painting::TreeScene& treeScene, const QRectF& exposed) override;
};

class ArrowLayer : public Layer {
    using Layer::Layer;
    void paintScene(QPainter& painter, const painting::TreeScene& treeScene, const QRectF& exposed) override;
};

class SkillLayer : public Layer {
    using Layer::Layer;
    void paintScene(QPainter& painter, const painting::TreeScene& treeScene, const QRectF& exposed) override;
};

/// The ranks that links ask for, and the lists that they form.
class NoteLayer : public Layer {
    using Layer::Layer;
    void paintScene(QPainter& painter, const painting::TreeScene& treeScene, const QRectF& exposed) override;
};

/// The plus beside the hovered and the current skill, and the ends of a selected link.
class HandleLayer : public Layer {
    using Layer::Layer;
    void paintScene(QPainter& painter, const painting::TreeScene& treeScene, const QRectF& exposed) override;
};

} // namespace espalier::editor
