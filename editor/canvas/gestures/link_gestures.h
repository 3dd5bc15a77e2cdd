#pragma once

#include "editor/canvas/gestures/dragged_link.h"
#include "editor/canvas/scene/hit.h"

namespace espalier::editor {

/// From the plus beside a skill: onto another skill links them, and anywhere else makes a linked child.
class PortGesture : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(PortGesture)

public:
    PortGesture(CanvasView& view, const std::string& skill);

    void click() override;
    void drag(const Pointer& pointer) override;
    void drop() override;
    void paint(QPainter& painter) const override;
    Qt::CursorShape cursor() const override { return m_draggedLink.cursor(); }

private:
    painting::PlacedOutline vacancyAt(QPointF point) const;

    DraggedLink m_draggedLink;
    std::optional<painting::PlacedOutline> m_newChild;
};

/// Selects a link, and moves the end that is dragged to another skill.
class LinkEndGesture : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(LinkEndGesture)

public:
    LinkEndGesture(CanvasView& view, const Hit& hit, const Pointer& start);

    void drag(const Pointer& pointer) override;
    void drop() override;
    void paint(QPainter& painter) const override { m_draggedLink.paint(painter); }
    Qt::CursorShape cursor() const override { return m_draggedLink.cursor(); }

private:
    edit::Link m_link;
    DraggedLink m_draggedLink;
};

/// The dashed outline of where a skill would stand.
void paintVacancy(QPainter& painter, const painting::PlacedOutline& place, const QColor& color);

} // namespace espalier::editor
