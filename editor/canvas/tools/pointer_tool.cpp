#include "editor/canvas/tools/pointer_tool.h"

#include "editor/canvas/gestures/band_gesture.h"
#include "editor/canvas/gestures/link_gestures.h"
#include "editor/canvas/gestures/pan_gesture.h"
#include "editor/canvas/gestures/skill_gesture.h"
#include "editor/document/document.h"
#include "qml/shared/text/label.h"

#include <QApplication>
#include <QMouseEvent>

#include <algorithm>

namespace espalier::editor {
namespace {

/// Beside the pointer and within the viewport, which are the painter's coordinates.
void paintCallout(QPainter& painter, const QString& text, QPointF pointer, const QRect& room, const QColor& color,
                  const QColor& textColor)
{
    constexpr int flags = Qt::TextWordWrap;
    painter.setFont(painting::fontOf(12));
    QRect box = painter.fontMetrics().boundingRect(QRect(0, 0, 340, 0), flags, text);
    const QRect inside = room.adjusted(12, 10, -12, -10);
    box.moveBottomLeft(pointer.toPoint() + QPoint(24, -48));
    box.moveLeft(std::max(inside.left(), std::min(box.left(), inside.right() - box.width())));
    box.moveTop(std::max(inside.top(), std::min(box.top(), inside.bottom() - box.height())));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(box.adjusted(-8, -5, 8, 5), 6, 6);
    painter.setPen(textColor);
    painter.drawText(box.adjusted(0, 0, 2, 0), flags, text);
}

} // namespace

PointerTool::PointerTool(CanvasView& view) : Tool(view)
{
    m_edgeTimer.setInterval(16);
    QObject::connect(&m_edgeTimer, &QTimer::timeout, &m_edgeTimer, [this] { scrollAtEdge(); });
    QObject::connect(&view.tree(), &ShownTree::disciplineChanged, &m_edgeTimer, [this] { takeGesture(); });
    // What was under the pointer may have moved away; it is looked up again when the pointer moves.
    QObject::connect(&view.camera(), &Camera::moved, &m_edgeTimer, [&view] { view.highlights().setHovered({}); });
    QObject::connect(&view.tree(), &ShownTree::treeSceneChanged, &m_edgeTimer, [this, &view] {
        view.highlights().setHovered({});
        if (!view.treeScene() || view.treeScene()->count() == 0)
            takeGesture();
    });
}

bool PointerTool::handle(QEvent& event)
{
    const auto track = [&]() -> const QMouseEvent& {
        const auto& mouse = static_cast<QMouseEvent&>(event);
        m_position = mouse.position();
        m_modifiers = mouse.modifiers();
        m_isInside = true;
        return mouse;
    };
    switch (event.type()) {
    case QEvent::MouseButtonPress:
        press(track().button());
        return true;
    case QEvent::MouseMove:
        track();
        move();
        return true;
    case QEvent::MouseButtonRelease:
        release(track().button());
        return true;
    case QEvent::MouseButtonDblClick:
        doubleClick(track().button());
        return true;
    case QEvent::ContextMenu:
        openMenu(static_cast<QContextMenuEvent&>(event));
        return true;
    case QEvent::ShortcutOverride:
        return m_gesture != nullptr;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return takeKey(static_cast<QKeyEvent&>(event));
    case QEvent::Leave:
        m_isInside = false;
        hover();
        return false;
    case QEvent::FocusOut:
        m_spaceHeld = false;
        takeGesture();
        return false;
    default:
        return false;
    }
}

Pointer PointerTool::pointer() const
{
    return {m_position, view().camera().toScene(m_position), m_modifiers};
}

void PointerTool::press(Qt::MouseButton button)
{
    if (takeGesture())
        return;
    view().setFocus(Qt::MouseFocusReason);
    view().camera().finishGlide();
    view().tree().finishGlide();
    m_gesture = gestureFor(button);
    m_button = button;
    m_pressedAt = m_position;
}

std::unique_ptr<Gesture> PointerTool::gestureFor(Qt::MouseButton button) const
{
    if (button == Qt::MiddleButton || (button == Qt::LeftButton && m_spaceHeld))
        return std::make_unique<PanGesture>(view(), pointer());
    if (button != Qt::LeftButton)
        return nullptr;
    const Hit hit = view().hitAt(m_position);
    if (hit.isLink())
        return std::make_unique<LinkEndGesture>(view(), hit, pointer());
    if (hit.part == Hit::Part::Port)
        return std::make_unique<PortGesture>(view(), hit.skill);
    if (hit.part == Hit::Part::Nothing)
        return std::make_unique<BandGesture>(view(), pointer());
    return std::make_unique<SkillGesture>(view(), hit, pointer());
}

void PointerTool::move()
{
    if (!m_gesture) {
        hover();
        return;
    }
    if (!m_isDragging && (m_position - m_pressedAt).manhattanLength() < QApplication::startDragDistance())
        return;
    if (!std::exchange(m_isDragging, true) && m_gesture->scrollsAtEdge())
        m_edgeTimer.start();
    view().highlights().setHovered({});
    m_gesture->drag(pointer());
    view().viewport()->setCursor(m_gesture->cursor());
    view().viewport()->update();
}

void PointerTool::release(Qt::MouseButton button)
{
    if (!m_gesture || button != m_button)
        return;
    move();
    const bool dragged = m_isDragging;
    const std::unique_ptr<Gesture> gesture = takeGesture();
    if (dragged)
        gesture->drop();
    else
        gesture->click();
    hover();
}

std::unique_ptr<Gesture> PointerTool::takeGesture()
{
    m_isDragging = false;
    m_edgeTimer.stop();
    view().setDragHint({});
    view().viewport()->unsetCursor();
    if (m_gesture)
        view().viewport()->update();
    return std::move(m_gesture);
}

void PointerTool::doubleClick(Qt::MouseButton button)
{
    if (button != Qt::LeftButton || m_spaceHeld) {
        press(button);
        return;
    }
    takeGesture();
    TreeEdits& edits = view().edits();
    const Hit hit = view().hitAt(m_position);
    if (hit.isLink()) {
        view().document().selection().set({}, {hit.link});
        edits.switchSelectedLinks();
    } else if (hit.part == Hit::Part::Skill) {
        edits.askForName({content::Kind::Skill, hit.skill});
    } else if (hit.part == Hit::Part::Nothing) {
        edits.addSkill(pointer().inScene);
    }
}

void PointerTool::openMenu(const QContextMenuEvent& event)
{
    takeGesture();
    const Hit hit = view().hitAt(event.pos());
    Selection& selection = view().document().selection();
    const content::Target target{content::Kind::Skill, hit.skill};
    if (hit.isLink() &&
        std::ranges::none_of(selection.links(), [&](const edit::Link& link) { return isSameLink(link, hit.link); }))
        selection.set({}, {hit.link});
    else if (!hit.isLink() && std::ranges::count(selection.entries(), target) == 0)
        view().edits().select({hit.skill});
    Q_EMIT view().menuRequested(event.globalPos());
    if (hit.part == Hit::Part::Nothing && event.reason() == QContextMenuEvent::Mouse)
        view().edits().aimAt(view().camera().toScene(event.pos()), QApplication::activePopupWidget());
}

bool PointerTool::takeKey(const QKeyEvent& key)
{
    const bool isDown = key.type() == QEvent::KeyPress;
    if (key.key() == Qt::Key_Space) {
        if (!key.isAutoRepeat()) {
            m_spaceHeld = isDown;
            hover();
        }
        return true;
    }
    if (!m_gesture)
        return false;
    if (key.key() == Qt::Key_Escape) {
        takeGesture();
    } else if (key.key() == Qt::Key_Shift) {
        m_modifiers.setFlag(Qt::ShiftModifier, isDown);
        move();
    }
    return true;
}

void PointerTool::hover()
{
    if (m_gesture)
        return;
    const Hit hit = m_isInside && !m_spaceHeld ? view().hitAt(m_position) : Hit();
    view().highlights().setHovered(hit);
    const bool isButton = hit.part == Hit::Part::Port || hit.part == Hit::Part::Pin || hit.isLink();
    const Qt::CursorShape usual = isButton ? Qt::PointingHandCursor : Qt::ArrowCursor;
    view().viewport()->setCursor(m_spaceHeld ? Qt::OpenHandCursor : usual);
}

void PointerTool::scrollAtEdge()
{
    const auto push = [](qreal position, qreal size) {
        constexpr qreal edge = 12;
        constexpr qreal fastest = 24;
        return std::clamp((std::clamp(position, std::min(edge, size - edge), size - edge) - position) / 2, -fastest,
                          fastest);
    };
    const QPointF pixels(push(m_position.x(), view().viewport()->width()),
                         push(m_position.y(), view().viewport()->height()));
    if (!pixels.isNull()) {
        view().camera().panBy(pixels);
        move();
    }
}

void PointerTool::paint(QPainter& painter) const
{
    if (!m_isDragging)
        return;
    painter.save();
    m_gesture->paint(painter);
    painter.restore();
    if (view().dragHint().isEmpty())
        return;
    const painting::Theme& theme = view().theme();
    const bool isRefused = m_gesture->cursor() == Qt::ForbiddenCursor;
    painter.save();
    painter.setWorldMatrixEnabled(false);
    paintCallout(painter, view().dragHint(), m_position, view().viewport()->rect(),
                 isRefused ? theme.error : theme.text, theme.onColor);
    painter.restore();
}

} // namespace espalier::editor
