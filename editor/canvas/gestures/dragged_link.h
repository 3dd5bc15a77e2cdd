#pragma once

#include "editor/canvas/gestures/gesture.h"
#include "model/edit/skills/link_edits.h"
#include "qml/shared/tree/ink.h"
#include "qml/shared/tree/link_strokes.h"

#include <QCoreApplication>

namespace espalier::editor {

/// A link with one end on a skill and the other at the pointer: routed live, and judged before it is dropped.
class DraggedLink {
    Q_DECLARE_TR_FUNCTIONS(DraggedLink)

public:
    enum class LooseEnd : std::uint8_t { Parent, Child };

    /// The loose end of `start` is where the drag began; being back there is no target.
    DraggedLink(CanvasView& view, edit::Link start, LooseEnd looseEnd);

    void moveTo(const Pointer& pointer, std::span<const std::string> passedOver = {});
    /// To where a new skill would stand, in place of the pointer.
    void endAt(const painting::PlacedOutline& vacancy);

    /// Whether the pointer is over a skill to link. The link may still be refused.
    bool hasTarget() const { return !m_target.empty(); }
    const edit::Link& link() const { return m_link; }
    /// What the link would mean, or why it is refused.
    QString verdict() const;
    Qt::CursorShape cursor() const { return m_allowed ? Qt::CrossCursor : Qt::ForbiddenCursor; }

    void paint(QPainter& painter) const;

private:
    painting::Stroke routeTo(const painting::PlacedOutline& loose) const;

    CanvasView& m_view;
    edit::Link m_start;
    LooseEnd m_looseEnd;
    edit::Link m_link;
    std::string m_target;
    Result<void> m_allowed;
    painting::Ink m_ink;
};

} // namespace espalier::editor
