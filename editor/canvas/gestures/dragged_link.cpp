#include "editor/canvas/gestures/dragged_link.h"

#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"
#include "qml/shared/text/label.h"

#include <algorithm>

namespace espalier::editor {

DraggedLink::DraggedLink(CanvasView& view, edit::Link start, LooseEnd looseEnd)
    : m_view(view), m_start(std::move(start)), m_looseEnd(looseEnd), m_link(m_start)
{
}

void DraggedLink::moveTo(const Pointer& pointer, std::span<const std::string> passedOver)
{
    const painting::TreeScene& treeScene = *m_view.treeScene();
    int skill = painting::skillAt(treeScene, pointer.inScene, m_view.camera().zoom());
    // The names of a web lie where skills are placed.
    if (skill != content::none && treeScene.isWeb() && !treeScene.rect(skill).contains(pointer.inScene))
        skill = content::none;
    std::string target = skill == content::none ? std::string() : treeScene.skill(skill).id;
    if (target == m_start.parent || target == m_start.child || std::ranges::count(passedOver, target) > 0)
        target.clear();

    const edit::Link before = m_link;
    (m_looseEnd == LooseEnd::Child ? m_link.child : m_link.parent) = target;
    m_link.kind = m_start.kind;
    if (pointer.modifiers.testFlag(Qt::ShiftModifier))
        m_link.kind = isTwoWay(m_start.kind) ? edit::LinkKind::Requires : edit::LinkKind::RequiresAny;
    if (m_link != before)
        m_allowed = target.empty()
                        ? Result<void>()
                        : edit::canLink(m_view.document().content(), m_link.parent, m_link.child, m_link.kind);
    m_target = std::move(target);
    endAt({pointer.inScene, {content::Frame::Circle, {1, 1}}});
}

void DraggedLink::endAt(const painting::PlacedOutline& vacancy)
{
    m_ink = painting::Ink(std::vector{routeTo(vacancy)});
}

painting::Stroke DraggedLink::routeTo(const painting::PlacedOutline& loose) const
{
    const painting::TreeScene& treeScene = *m_view.treeScene();
    const int parent = treeScene.indexOf(m_link.parent);
    const int child = treeScene.indexOf(m_link.child);
    const painting::PlacedOutline from = parent == content::none ? loose : treeScene.reachOf(parent);
    const painting::PlacedOutline to = child == content::none ? loose : treeScene.reachOf(child);
    painting::Stroke stroke{QPolygonF{from.centre, to.centre}, m_link.kind, m_link.kind == edit::LinkKind::RequiresAny};
    if (treeScene.isWeb() || treeScene.discipline().lines == Lines::Straight || parent == content::none) {
        painting::fitToFrames(stroke.points, from, to);
        return stroke;
    }
    const QPointF end = child == content::none ? to.centre + to.outline.edgeTowards(-treeScene.growth()) : to.centre;
    stroke.points.clear();
    for (const picture::Point bend : picture::routeToPoint(treeScene.tree(), parent, treeScene.toSubGrid(end)))
        stroke.points.append(treeScene.toScene(bend));
    painting::fitToFrames(stroke.points, from, child == content::none ? painting::PlacedOutline() : to);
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
    QString sentence = tr("“%1” will need “%2” or one of its other choices");
    if (isTwoWay(m_link.kind))
        sentence = tr("“%2” and “%1” will be neighbours. Hold Shift for one way");
    else if (m_link.kind == edit::LinkKind::Requires)
        sentence =
            isTwoWay(m_start.kind) ? tr("“%1” will need “%2”") : tr("“%1” will need “%2”. Hold Shift for “any of”");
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
