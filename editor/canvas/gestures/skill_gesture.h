#pragma once

#include "editor/canvas/gestures/dragged_link.h"
#include "editor/canvas/gestures/landing.h"
#include "editor/canvas/scene/hit.h"

namespace espalier::editor {

/// Selects a skill. Dragged onto another, it links them; dragged anywhere else, it pins the selection there.
class SkillGesture : public Gesture {
public:
    SkillGesture(CanvasView& view, const Hit& hit, const Pointer& start);

    void click() override;
    void drag(const Pointer& pointer) override;
    void drop() override;
    void paint(QPainter& painter) const override;
    Qt::CursorShape cursor() const override;

private:
    /// Null if the skill has gone meanwhile. It is good for the present picture alone.
    std::unique_ptr<Landing> landing() const;

    Hit m_hit;
    Pointer m_start;
    bool m_wasSelected = false;
    QPointF m_offset;
    DraggedLink m_draggedLink;
};

} // namespace espalier::editor
