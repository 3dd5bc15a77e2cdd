#include "editor/canvas/gestures/skill_gesture.h"

#include "editor/canvas/canvas_view.h"

namespace espalier::editor {

SkillGesture::SkillGesture(CanvasView& view, const Hit& hit, const Pointer& start)
    : Gesture(view), m_hit(hit), m_start(start),
      m_draggedLink(view, {hit.skill, {}, view.edits().usualLinkKind(hit.skill)}, DraggedLink::LooseEnd::Child)
{
    std::vector<std::string> ids = view.edits().selectedSkills();
    m_wasSelected = std::erase(ids, hit.skill) > 0;
    if (!m_wasSelected && !start.extendsSelection())
        ids.clear();
    ids.push_back(hit.skill);
    view.edits().select(ids);
}

void SkillGesture::click()
{
    TreeEdits& edits = view().edits();
    if (!m_start.extendsSelection()) {
        edits.select({m_hit.skill});
        if (m_hit.part == Hit::Part::Pin)
            edits.unpin({m_hit.skill});
    } else if (m_wasSelected) {
        std::vector<std::string> ids = edits.selectedSkills();
        std::erase(ids, m_hit.skill);
        edits.select(ids);
    }
}

std::unique_ptr<Landing> SkillGesture::landing() const
{
    const int held = view().treeScene()->indexOf(m_hit.skill);
    return held == content::none ? nullptr : Landing::make(view(), held, m_offset);
}

void SkillGesture::drag(const Pointer& pointer)
{
    m_offset = pointer.inScene - m_start.inScene;
    // The skills of a web that move together are no targets, unless Shift asks for a link.
    const bool movesTogether = view().guide().applies() && !pointer.extendsSelection();
    m_draggedLink.moveTo(pointer, movesTogether ? view().edits().selectedSkills() : std::vector<std::string>());
    if (m_draggedLink.hasTarget())
        view().setDragHint(m_draggedLink.verdict());
    else if (const auto place = landing())
        view().setDragHint(place->hint());
}

void SkillGesture::drop()
{
    if (m_draggedLink.hasTarget())
        view().edits().link(m_draggedLink.link());
    else if (const auto place = landing())
        place->commit();
}

void SkillGesture::paint(QPainter& painter) const
{
    if (m_draggedLink.hasTarget()) {
        m_draggedLink.paint(painter);
    } else if (const auto place = landing()) {
        place->paint(painter);
        const painting::TreeScene& treeScene = *view().treeScene();
        const int held = treeScene.indexOf(m_hit.skill);
        painter.setOpacity(0.8);
        painting::SkillPainter(painter, treeScene, view().theme())
            .paint(held, treeScene.rect(held).topLeft() + m_offset);
    }
}

Qt::CursorShape SkillGesture::cursor() const
{
    return m_draggedLink.hasTarget() ? m_draggedLink.cursor() : Qt::ClosedHandCursor;
}

} // namespace espalier::editor
