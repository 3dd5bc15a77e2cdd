#include "editor/canvas/link_draft.h"

#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"
#include "qml/painting/label.h"

namespace espalier::editor {

LinkDraft::LinkDraft(CanvasView& view, edit::Link start, LooseEnd looseEnd)
    : m_view(view), m_start(std::move(start)), m_looseEnd(looseEnd), m_link(m_start)
{
}

void LinkDraft::moveTo(const Pointer& pointer)
{
    const painting::Figure& figure = *m_view.figure();
    const int skill = painting::cardAt(figure, pointer.inScene, m_view.camera().zoom());
    std::string target = skill == content::none ? std::string() : figure.skill(skill).id;
    if (target == m_start.parent || target == m_start.child)
        target.clear();

    (m_looseEnd == LooseEnd::Child ? m_link.child : m_link.parent) = target;
    m_link.anyOf = m_start.anyOf || pointer.modifiers & Qt::ShiftModifier;
    if (target != m_target)
        m_allowed =
            target.empty() ? Result<void>() : edit::canLink(m_view.document().content(), m_link.parent, m_link.child);
    m_target = std::move(target);
    m_ink = painting::Ink(std::vector{routeTo(pointer.inScene)});
}

painting::Stroke LinkDraft::routeTo(QPointF point) const
{
    const painting::Figure& figure = *m_view.figure();
    const int parent = figure.indexOf(m_link.parent);
    const int child = figure.indexOf(m_link.child);
    const QPointF end =
        child == content::none ? point : QPointF(figure.rect(child).center().x(), figure.rect(child).top());
    if (parent == content::none) {
        const qreal lane = end.y() - 2 * painting::unitSize.height();
        return {QPolygonF({point, {point.x(), lane}, {end.x(), lane}, end}), m_link.anyOf};
    }
    const picture::Arrow arrow{.anyOf = m_link.anyOf,
                               .points = picture::routeToPoint(figure.tree(), parent, painting::toSubGrid(end))};
    return painting::strokeOf(arrow, painting::unitSize);
}

QString LinkDraft::verdict() const
{
    if (!m_allowed) {
        const QString reason = QString::fromStdString(m_allowed.error().message);
        return reason.left(1).toUpper() + reason.mid(1);
    }
    const auto nameOf = [figure = m_view.figure()](const std::string& id) {
        const int skill = figure->indexOf(id);
        return painting::oneLine(skill == content::none ? id : figure->skill(skill).name);
    };
    const QString sentence = m_link.anyOf ? tr("“%1” will need “%2” or one of its other choices")
                                          : tr("“%1” will need “%2”. Hold Shift for “any of”");
    return sentence.arg(nameOf(m_link.child), nameOf(m_link.parent));
}

void LinkDraft::paint(QPainter& painter) const
{
    const painting::Figure& figure = *m_view.figure();
    const painting::Theme& theme = m_view.theme();
    const QColor color = m_allowed ? theme.accent : theme.error;
    if (const int target = figure.indexOf(m_target); target != content::none)
        painting::SkillPainter(painter, figure, theme).paint(target, figure.rect(target).topLeft(), {.edge = color});
    m_ink.paint(painter, m_view.camera().visible(), {color, color, 3});
}

} // namespace espalier::editor
