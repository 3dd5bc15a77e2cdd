#pragma once

#include "editor/canvas/hit.h"
#include "editor/canvas/link_draft.h"

namespace espalier::editor {

/// From the plus under a skill: onto another skill links them, and anywhere else makes a linked child.
class PortGesture : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(PortGesture)

public:
    PortGesture(CanvasView& view, const std::string& skill);

    void click() override;
    void drag(const Pointer& pointer) override;
    void drop() override;
    void paint(QPainter& painter) const override;
    Qt::CursorShape cursor() const override { return m_draft.cursor(); }

private:
    LinkDraft m_draft;
    std::optional<QPointF> m_newChild; ///< the middle of its top
};

/// Selects a link, and moves the end that is dragged to another skill.
class LinkEndGesture : public Gesture {
    Q_DECLARE_TR_FUNCTIONS(LinkEndGesture)

public:
    LinkEndGesture(CanvasView& view, const Hit& hit, const Pointer& start);

    void drag(const Pointer& pointer) override;
    void drop() override;
    void paint(QPainter& painter) const override { m_draft.paint(painter); }
    Qt::CursorShape cursor() const override { return m_draft.cursor(); }

private:
    edit::Link m_link;
    LinkDraft m_draft;
};

/// The dashed outline of where a skill would stand.
void paintVacancy(QPainter& painter, QPointF topLeft, const QColor& color);

} // namespace espalier::editor
