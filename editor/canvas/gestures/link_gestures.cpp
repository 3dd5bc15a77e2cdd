#include "editor/canvas/gestures/link_gestures.h"

#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"

namespace espalier::editor {

PortGesture::PortGesture(CanvasView& view, const std::string& skill)
    : Gesture(view), m_draggedLink(view, {skill, {}, view.edits().usualLinkKind(skill)}, DraggedLink::LooseEnd::Child)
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
    } else if (view().treeScene()->skillsIn({pointer.inScene, pointer.inScene}).empty()) {
        m_newChild = vacancyAt(pointer.inScene);
        m_draggedLink.endAt(*m_newChild);
        view().setDragHint(tr("Let go to add a skill, or drop on one to link it"));
    } else {
        view().setDragHint({});
    }
}

painting::PlacedOutline PortGesture::vacancyAt(QPointF point) const
{
    const painting::TreeScene& treeScene = *view().treeScene();
    if (!treeScene.isWeb()) {
        const painting::Outline card;
        return {treeScene.toScene(treeScene.toSubGrid(point)) + card.edgeTowards(treeScene.growth()), card};
    }
    if (view().guide().applies()) {
        const auto [x, y] = view().guide().snapped(point);
        point = treeScene.toScene({x, y});
    }
    return {point, painting::Outline::of({content::Frame::Circle})};
}

void PortGesture::drop()
{
    if (m_draggedLink.hasTarget())
        view().edits().link(m_draggedLink.link());
    else if (m_newChild)
        view().edits().addChild(m_draggedLink.link().parent, m_draggedLink.link().kind, m_newChild->centre);
}

void PortGesture::paint(QPainter& painter) const
{
    if (m_newChild)
        paintVacancy(painter, *m_newChild, view().theme().accent);
    m_draggedLink.paint(painter);
}

LinkEndGesture::LinkEndGesture(CanvasView& view, const Hit& hit, const Pointer& start)
    : Gesture(view), m_link(hit.link),
      m_draggedLink(view, hit.link,
                    hit.part == Hit::Part::LinkStart ? DraggedLink::LooseEnd::Parent : DraggedLink::LooseEnd::Child)
{
    Selection& selection = view.document().selection();
    std::vector<edit::Link> links = start.extendsSelection() ? selection.links() : std::vector<edit::Link>();
    if (std::erase_if(links, [this](const edit::Link& link) { return isSameLink(link, m_link); }) == 0)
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

void paintVacancy(QPainter& painter, const painting::PlacedOutline& place, const QColor& color)
{
    QColor tint = color;
    tint.setAlpha(28);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, 1.5, Qt::DashLine));
    painter.setBrush(tint);
    painter.drawPath(place.outline.path().translated(place.centre));
    painter.restore();
}

} // namespace espalier::editor
