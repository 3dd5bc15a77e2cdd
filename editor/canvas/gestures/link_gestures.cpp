#include "editor/canvas/gestures/link_gestures.h"

#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"

namespace espalier::editor {

PortGesture::PortGesture(CanvasView& view, const std::string& skill)
    : Gesture(view), m_draggedLink(view, {skill}, DraggedLink::LooseEnd::Child)
{
}

void PortGesture::click()
{
    view().edits().addChild(m_draggedLink.link().parent);
}

void PortGesture::drag(const Pointer& pointer)
{
    m_draggedLink.moveTo(pointer);
    m_newChild.reset();
    if (m_draggedLink.hasTarget()) {
        view().setDragHint(m_draggedLink.verdict());
    } else if (painting::skillAt(*view().treeScene(), pointer.inScene, view().camera().zoom()) == content::none) {
        m_newChild = view().treeScene()->toScene(view().treeScene()->toSubGrid(pointer.inScene));
        view().setDragHint(tr("Let go to add a skill, or drop on one to link it"));
    } else {
        view().setDragHint({});
    }
}

void PortGesture::drop()
{
    if (m_draggedLink.hasTarget())
        view().edits().link(m_draggedLink.link());
    else if (m_newChild)
        view().edits().addChild(m_draggedLink.link().parent, m_draggedLink.link().kind);
}

void PortGesture::paint(QPainter& painter) const
{
    if (m_newChild)
        paintVacancy(painter, *m_newChild - QPointF(painting::cardSize.width() / 2, 0), view().theme().accent);
    m_draggedLink.paint(painter);
}

LinkEndGesture::LinkEndGesture(CanvasView& view, const Hit& hit, const Pointer& start)
    : Gesture(view), m_link(hit.link),
      m_draggedLink(view, hit.link,
                    hit.part == Hit::Part::LinkStart ? DraggedLink::LooseEnd::Parent : DraggedLink::LooseEnd::Child)
{
    Selection& selection = view.document().selection();
    std::vector<edit::Link> links = start.extendsSelection() ? selection.links() : std::vector<edit::Link>();
    if (std::erase(links, m_link) == 0)
        links.push_back(m_link);
    selection.set({}, std::move(links));
}

void LinkEndGesture::drag(const Pointer& pointer)
{
    m_draggedLink.moveTo(pointer);
    view().setDragHint(m_draggedLink.hasTarget() ? m_draggedLink.verdict() : tr("Drop this end on another skill"));
}

void LinkEndGesture::drop()
{
    if (m_draggedLink.hasTarget())
        view().edits().moveLink(m_link, m_draggedLink.link());
}

void paintVacancy(QPainter& painter, QPointF topLeft, const QColor& color)
{
    QColor tint = color;
    tint.setAlpha(28);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, 1.5, Qt::DashLine));
    painter.setBrush(tint);
    painter.drawRoundedRect(QRectF(topLeft, painting::cardSize), painting::cardRadius, painting::cardRadius);
    painter.restore();
}

} // namespace espalier::editor
