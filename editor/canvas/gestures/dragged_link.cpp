#include "editor/canvas/gestures/dragged_link.h"

#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"
#include "qml/shared/text/label.h"

namespace espalier::editor {

DraggedLink::DraggedLink(CanvasView& view, edit::Link start, LooseEnd looseEnd)
    : m_view(view), m_start(std::move(start)), m_looseEnd(looseEnd), m_link(m_start)
{
}

void DraggedLink::moveTo(const Pointer& pointer)
{
    const painting::TreeScene& treeScene = *m_view.treeScene();
    const int skill = painting::skillAt(treeScene, pointer.inScene, m_view.camera().zoom());
    std::string target = skill == content::none ? std::string() : treeScene.skill(skill).id;
    if (target == m_start.parent || target == m_start.child)
        target.clear();

    (m_looseEnd == LooseEnd::Child ? m_link.child : m_link.parent) = target;
    m_link.kind = pointer.modifiers.testFlag(Qt::ShiftModifier) ? edit::LinkKind::RequiresAny : m_start.kind;
    if (target != m_target)
        m_allowed =
            target.empty() ? Result<void>() : edit::canLink(m_view.document().content(), m_link.parent, m_link.child);
    m_target = std::move(target);
    m_ink = painting::Ink(std::vector{routeTo(pointer.inScene)});
}

painting::Stroke DraggedLink::routeTo(QPointF point) const
{
    const painting::TreeScene& treeScene = *m_view.treeScene();
    const int parent = treeScene.indexOf(m_link.parent);
    const int child = treeScene.indexOf(m_link.child);
    const QPointF end =
        child == content::none ? point : QPointF(treeScene.rect(child).center().x(), treeScene.rect(child).top());
    if (parent == content::none) {
        const qreal lane = end.y() - 2 * treeScene.unit().height();
        return {QPolygonF({point, {point.x(), lane}, {end.x(), lane}, end}), m_link.kind,
                m_link.kind == edit::LinkKind::RequiresAny};
    }
    painting::Stroke stroke{.kind = m_link.kind, .isMarked = m_link.kind == edit::LinkKind::RequiresAny};
    for (const picture::Point bend : picture::routeToPoint(treeScene.tree(), parent, treeScene.toSubGrid(end)))
        stroke.points.append(treeScene.toScene(bend));
    return stroke;
}

QString DraggedLink::verdict() const
{
    if (!m_allowed) {
        const QString reason = QString::fromStdString(m_allowed.error().message);
        return reason.left(1).toUpper() + reason.mid(1);
    }
    const auto nameOf = [treeScene = m_view.treeScene()](const std::string& id) {
        const int skill = treeScene->indexOf(id);
        return painting::oneLine(skill == content::none ? id : treeScene->skill(skill).name);
    };
    const QString sentence = m_link.kind == edit::LinkKind::RequiresAny
                                 ? tr("“%1” will need “%2” or one of its other choices")
                                 : tr("“%1” will need “%2”. Hold Shift for “any of”");
    return sentence.arg(nameOf(m_link.child), nameOf(m_link.parent));
}

void DraggedLink::paint(QPainter& painter) const
{
    const painting::TreeScene& treeScene = *m_view.treeScene();
    const painting::Theme& theme = m_view.theme();
    const QColor color = m_allowed ? theme.accent : theme.error;
    if (const int target = treeScene.indexOf(m_target); target != content::none)
        painting::SkillPainter(painter, treeScene, theme)
            .paint(target, treeScene.rect(target).topLeft(), {.edge = color});
    m_ink.paint(painter, m_view.camera().visible(), {color, color, 3});
}

} // namespace espalier::editor
