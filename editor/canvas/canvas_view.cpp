#include "editor/canvas/canvas_view.h"

#include "editor/canvas/changes/change_layers.h"
#include "editor/canvas/scene/layers.h"
#include "editor/canvas/tools/keyboard_tool.h"
#include "editor/canvas/tools/pointer_tool.h"
#include "editor/canvas/tools/tip_tool.h"
#include "editor/canvas/tools/zoom_tool.h"
#include "editor/document/document.h"

#include <QResizeEvent>

#include <algorithm>
#include <utility>

namespace espalier::editor {

CanvasView::CanvasView(Document& document, QWidget* parent)
    : QGraphicsView(parent), m_document(document), m_scene(Layer::everywhere), m_camera(*this),
      m_tree(document, m_camera), m_highlights(document, m_tree), m_guide(document, m_tree),
      m_edits(document, m_tree, m_guide), m_webEdits(*this), m_slotGrid(new SlotGridLayer(*this)),
      m_subGrid(new SubGridLayer(*this))
{
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    for (QGraphicsItem* layer : std::initializer_list<QGraphicsItem*>{
             new BandLayer(*this), m_subGrid, m_slotGrid, new GuideLayer(*this), new ChangeGlowLayer(*this),
             new ArrowLayer(*this), new SkillLayer(*this), new NoteLayer(*this), new ChangeSignLayer(*this),
             new HandleLayer(*this)})
        m_scene.addItem(layer);
    m_slotGrid->hide();
    m_subGrid->hide();
    setScene(&m_scene);

    setAccessibleName(tr("Skill tree"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(FullViewportUpdate);
    setInteractive(false);
    viewport()->setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->grabGesture(Qt::PinchGesture);

    m_tools.push_back(std::make_unique<PointerTool>(*this));
    m_tools.push_back(std::make_unique<ZoomTool>(*this));
    m_tools.push_back(std::make_unique<KeyboardTool>(*this));
    m_tools.push_back(std::make_unique<TipTool>(*this));

    const auto repaint = [this] { viewport()->update(); };
    connect(&m_tree, &ShownTree::glided, this, repaint);
    connect(&m_highlights, &Highlights::changed, this, repaint);
    connect(&m_changeMarks, &ChangeMarks::changed, this, repaint);
    connect(&m_guide, &WebGuide::changed, this, repaint);
}

CanvasView::~CanvasView()
{
    // Child widgets and late events must not meet members that are already gone.
    m_tools.clear();
    qDeleteAll(viewport()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    setScene(nullptr);
}

Hit CanvasView::hitAt(QPointF position) const
{
    if (!treeScene())
        return {};
    Hit hit = editor::hitAt(*treeScene(), m_camera.toScene(position), m_camera.zoom(), m_document.selection().links());
    // The picture may be an edit behind, as when the press that ends a naming gives the skill a new id.
    if (const auto skill =
            hit.skill.empty() ? std::nullopt : m_document.presentTargetOf({content::Kind::Skill, hit.skill}))
        hit.skill = skill->id;
    return hit;
}

void CanvasView::setSlotGridVisible(bool visible)
{
    m_slotGrid->setVisible(visible);
}

void CanvasView::setSubGridVisible(bool visible)
{
    m_subGrid->setVisible(visible);
}

void CanvasView::setDragHint(const QString& hint)
{
    if (std::exchange(m_dragHint, hint) != hint)
        Q_EMIT dragHintChanged();
}

bool CanvasView::offerToTools(QEvent& event)
{
    const bool handled = std::ranges::any_of(m_tools, [&event](const auto& tool) { return tool->handle(event); });
    if (handled)
        event.accept();
    return handled;
}

bool CanvasView::event(QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    // These come to the view, and all that the pointer does to its viewport.
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
    case QEvent::FocusOut:
        if (offerToTools(*event))
            return true;
        break;
    case QEvent::ContextMenu:
        if (static_cast<QContextMenuEvent*>(event)->reason() == QContextMenuEvent::Keyboard) {
            const int skill = treeScene() ? treeScene()->indexOf(m_edits.currentSkill()) : content::none;
            const QPoint middle = viewport()->rect().center();
            const QPoint at = skill == content::none ? middle : mapFromScene(treeScene()->rect(skill).center());
            Q_EMIT menuRequested(viewport()->mapToGlobal(viewport()->rect().contains(at) ? at : middle));
            return true;
        }
        break;
    default:
        break;
    }
    return QGraphicsView::event(event);
}

bool CanvasView::viewportEvent(QEvent* event)
{
    return offerToTools(*event) || QGraphicsView::viewportEvent(event);
}

void CanvasView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    m_tree.viewResized(event->oldSize());
}

void CanvasView::paintEvent(QPaintEvent* event)
{
    QGraphicsView::paintEvent(event);
    Q_EMIT painted();
}

void CanvasView::drawBackground(QPainter* painter, const QRectF& /*exposed*/)
{
    painter->setWorldMatrixEnabled(false);
    painter->fillRect(viewport()->rect(), theme().background);
    painter->setWorldMatrixEnabled(true);
}

void CanvasView::drawForeground(QPainter* painter, const QRectF& /*exposed*/)
{
    for (const auto& tool : m_tools)
        tool->paint(*painter);
}

} // namespace espalier::editor
